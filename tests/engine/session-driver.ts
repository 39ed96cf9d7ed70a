/** Stands in for the page: sends a session frames and input on a clock of its own. */

import { Session } from '../../src/engine/session.ts';
import { pointOf } from '../../src/game/board.ts';
import type { Direction } from '../../src/game/direction.ts';
import type { Rules } from '../../src/game/rules.ts';
import type { Run } from '../../src/game/run.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { gameFrom } from '../support/pictures.ts';

export const TICK = 200;

/** A new run with no apples, whose head is at 5,6 of 20x12 and faces right. */
export const newRun = (changes: Partial<Rules> = {}, seed = 1): Run => ({
  rules: openBoard(20, 12, { apples: 0, tickMs: TICK, ...changes }),
  seed,
  turns: '',
  ticks: 0,
});

export function drive(run = newRun(), rival?: Run) {
  const session = new Session(run, rival);
  const page = {
    session,
    game: session.game,
    now: 0,
    turns: run.turns,
    events: [] as string[],
    phase: () => session.status().phase,
    head: () => pointOf(run.rules, session.game.snake[0].cell).join(),
    run: (): Run => ({ ...run, turns: page.turns, ticks: session.game.tick }),
    frame(time: number) {
      const news = session.advance(time);
      page.now = time;
      page.turns += news.newTurns;
      page.events.push(...news.events.map((event) => event.kind));
      return page;
    },
    /** Shows frames at an even pace, the last one at `time`. */
    until(time: number, frameMs = 10) {
      while (page.now < time) page.frame(Math.min(time, page.now + frameMs));
      return page;
    },
    wait: (ms: number) => page.until(page.now + ms),
    turn(direction: Direction, time = page.now) {
      session.obey({ type: 'turn', direction, time });
      return page;
    },
    send(type: 'pause' | 'resume' | 'end') {
      session.obey({ type, time: page.now });
      return page;
    },
  };
  return page;
}

export function drivePicture(text: string, changes: Partial<Rules> = {}) {
  const game = gameFrom(text, { tickMs: TICK, ...changes });
  const page = drive({ ...newRun(), rules: game.rules });
  Object.assign(page.game, game);
  return page;
}
