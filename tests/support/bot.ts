/** Players for tests and benchmarks. Each sees only what a person would: the board as it is. */

import { neighbour, pointOf, walkingDistances } from '../../src/game/board.ts';
import { DIRECTIONS, type Direction } from '../../src/game/direction.ts';
import { applesOf, foodAt } from '../../src/game/food.ts';
import { isOpen, obstacleAt, tailOf } from '../../src/game/snake.ts';
import type { Game } from '../../src/game/state.ts';

export type Player = (game: Game) => Direction;

const FAR = 10_000;

/** Lower is better: the walk to the nearest apple, unless the move eats poison or leads into a trap. */
function costOf(game: Game, direction: Direction): number {
  const target = neighbour(game.rules, game.snake[0].cell, direction);
  const walks = walkingDistances(game.rules, target, (cell) => !obstacleAt(game, cell));
  const isTrap = walks.size < game.snake.length && !walks.has(tailOf(game).cell);
  if (isTrap) return 3 * FAR - walks.size;
  const walk = Math.min(FAR, ...applesOf(game).map((apple) => walks.get(apple.cell) ?? FAR));
  const penalty = foodAt(game, target)?.kind === 'poison' ? FAR : 0;
  // With no apple in reach, the long way round to the tail gives the body time to clear.
  return penalty + (walk < FAR ? walk : FAR - (walks.get(tailOf(game).cell) ?? 0));
}

/** The open directions with their costs, best first. Going straight on wins a tie. */
export function rankDirections(game: Game) {
  return DIRECTIONS.filter((direction) => isOpen(game, direction))
    .map((direction) => ({ direction, cost: costOf(game, direction) }))
    .sort(
      (a, b) =>
        a.cost - b.cost || +(b.direction === game.heading) - +(a.direction === game.heading),
    );
}

/** A decent player: heads for the nearest apple, and keeps out of pockets smaller than itself. */
export const chooseDirection: Player = (game) =>
  rankDirections(game)[0]?.direction ?? game.heading ?? 'up';

/**
 * A perfect, slow player for a board without walls and with an even number of rows. It sweeps the
 * rows and returns along column 0, turning whichever way suits a snake that starts facing right.
 */
export const followCycle: Player = (game) => {
  const { columns, rows, start } = game.rules;
  const [x, row] = pointOf(game.rules, game.snake[0].cell);
  const isMirrored = pointOf(game.rules, start.head)[1] % 2 === 1;
  const y = isMirrored ? rows - 1 - row : row;
  const [onward, back] = isMirrored ? (['up', 'down'] as const) : (['down', 'up'] as const);
  if (x === 0) return y === 0 ? 'right' : back;
  if (y % 2 === 0) return x === columns - 1 ? onward : 'right';
  return x === 1 && y < rows - 1 ? onward : 'left';
};
