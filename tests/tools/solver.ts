/** Finds a short run to a board's quota. Unlike a player, it learns where later apples fall. */

import { walkingDistances } from '../../src/game/board.ts';
import { DIRECTIONS, type Direction } from '../../src/game/direction.ts';
import { applesOf } from '../../src/game/food.ts';
import type { Rules } from '../../src/game/rules.ts';
import type { Run } from '../../src/game/run.ts';
import { isOpen, tailOf } from '../../src/game/snake.ts';
import { cloneGame, type Game, isFloor, isWin } from '../../src/game/state.ts';
import { createGame, step } from '../../src/game/step.ts';
import { recordRun } from '../support/recorder.ts';

/** Lines of play kept for each count of apples, and how many counts behind the leader are kept. */
const WIDTH = 40;
const LAG = 2;
const GIVE_UP_TICKS = 2000;

interface Line {
  game: Game;
  moves: Direction[];
  turns: number;
  /** The walk to the nearest apple. */
  walk: number;
}

const keyOf = (game: Game) =>
  `${game.eaten} ${game.heading} ${[game.snake[0], tailOf(game), ...game.food].map(({ cell }) => cell)}`;

/** A beam search, one tick at a time, so the first line to finish is the shortest one seen. */
export function solve(rules: Rules, seed: number): Run {
  const start = createGame(rules, seed);
  const walks = [...start.walls.keys()].map((cell) =>
    walkingDistances(rules, cell, (at) => isFloor(start, at)),
  );

  function extend(line: Line, direction: Direction): Line {
    const game = cloneGame(line.game);
    step(game, direction);
    const fromHead = walks[game.snake[0].cell];
    return {
      game,
      moves: [...line.moves, direction],
      turns: line.turns + (direction === line.game.heading ? 0 : 1),
      walk: Math.min(...applesOf(game).map(({ cell }) => fromHead.get(cell) as number)),
    };
  }

  let beam: Line[] = [{ game: start, moves: [], turns: 0, walk: 0 }];
  for (let tick = 0; tick < GIVE_UP_TICKS && beam.length > 0; tick++) {
    const lines = beam
      .flatMap((line) =>
        DIRECTIONS.filter((way) => isOpen(line.game, way)).map((way) => extend(line, way)),
      )
      .sort((a, b) => b.game.eaten - a.game.eaten || a.walk - b.walk || a.turns - b.turns);
    const winner = lines.find(({ game }) => isWin(game.ending));
    if (winner) return recordRun(rules, seed, (game) => winner.moves[game.tick]);
    const seen = new Set<string>();
    const kept = Array(LAG + 1).fill(0);
    beam = lines.filter(({ game }) => {
      const isNew = seen.size < seen.add(keyOf(game)).size;
      return isNew && kept[lines[0].game.eaten - game.eaten]++ < WIDTH;
    });
  }
  throw new Error('Found no way to the quota.');
}
