/** The views of a bot's run, with everything that a session or a replay can put in one. */

import { DIRECTIONS } from '../../../src/game/direction.ts';
import type { Rules } from '../../../src/game/rules.ts';
import { isOpen, isReversal } from '../../../src/game/snake.ts';
import type { Game, GameEvent } from '../../../src/game/state.ts';
import { createGame, step } from '../../../src/game/step.ts';
import type { TurnMark, View } from '../../../src/render/view.ts';
import { chooseDirection } from '../../support/bot.ts';

export interface Script {
  rules: Rules;
  seed: number;
  /** After this many, the bot looks for something to crash into. */
  ticks: number;
}

export interface Moment {
  view: View;
  events: GameEvent[];
  time: number;
}

const TICK_MS = 160;
const RECKLESS_TICKS = 20;
const MARK_TICKS = 6;

/** The frames of successive ticks. A tick with none is one that a slow phone skipped. */
const PROGRESS = [[0, 0.5, 1], [0.13, 0.81, 1.12], [0.37], [], [0.06, 0.94], [1], [1]];

/** The bot wants only apples, so creatures, and at times poison, are shown to it as apples. */
function greedily(game: Game) {
  const wanted = game.food.filter(
    ({ kind }) => kind === 'bonus' || (kind === 'poison' && game.score % 4 === 3),
  );
  const food = wanted.map((it) => ({ ...it, kind: 'apple' as const }));
  return chooseDirection(food.length > 0 ? { ...game, food } : game);
}

const recklessly = (game: Game) =>
  DIRECTIONS.find((way) => !isOpen(game, way) && !isReversal(game, way)) ?? game.heading ?? 'up';

export function* momentsOf({ rules, seed, ticks }: Script): Generator<Moment> {
  const game = createGame(rules, seed);
  const rival = createGame(rules, seed + 1);
  const steer = () => (game.tick < ticks ? greedily(game) : recklessly(game));
  const events: GameEvent[] = [];
  let marks: TurnMark[] = [];

  function moment(facing: View['facing'], progress: number, ticksLater = progress): Moment {
    // The ghost leaves part of the way through, as it does when its own run was shorter.
    const ghost = game.tick < 0.6 * ticks && rival.tick === game.tick ? rival : undefined;
    const time = (game.tick + ticksLater) * TICK_MS;
    return { view: { game, facing, progress, ghost, marks }, events: events.splice(0), time };
  }

  yield moment(game.heading, 1);
  for (let direction = steer(); !game.ending && game.tick < ticks + RECKLESS_TICKS; ) {
    const { tick, heading, snake } = game;
    marks = marks.filter((mark) => mark.tick > tick - MARK_TICKS);
    if (direction !== heading) marks.push({ tick, cell: snake[0].cell, direction });
    step(game, direction);
    if (!rival.ending) step(rival, chooseDirection(rival));
    events.push(...game.events);
    direction = steer();
    for (const progress of game.ending ? [] : (PROGRESS[tick % PROGRESS.length] ?? [])) {
      const isTurning = progress > 0.6 && isOpen(game, direction);
      yield moment(isTurning ? direction : game.heading, progress);
    }
  }
  // The last burst plays out over a still board.
  for (const ticksLater of [1.2, 2, 3.5, 5]) yield moment(game.heading, 1, ticksLater);
}
