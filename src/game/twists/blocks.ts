import { gapBetween, neighbour, shifted } from '../board.ts';
import { DELTA, DIRECTIONS, rotate } from '../direction.ts';
import { isEmpty } from '../food.ts';
import { pickCell } from '../random.ts';
import { tailOf } from '../snake.ts';
import { type Game, isFloor } from '../state.ts';
import type { Twist } from './twist.ts';

const CLEARANCE = 3;

export const exitsOf = (game: Game, cell: number) =>
  DIRECTIONS.filter((direction) => isFloor(game, neighbour(game.rules, cell, direction)));

/** Whether the floor beside a cell stays joined around it, so a wall there cannot part the board. */
function canBeWalkedAround(game: Game, cell: number): boolean {
  const exits = exitsOf(game, cell);
  const joins = exits.filter((exit) => {
    const next = rotate(exit, 1);
    const corner = shifted(game.rules, neighbour(game.rules, cell, exit), ...DELTA[next]);
    return exits.includes(next) && isFloor(game, corner);
  });
  return exits.length - joins.length <= 1;
}

/** Each neighbour loses one exit, and needs two left to be passed through. */
const leavesNoDeadEnd = (game: Game, cell: number) =>
  exitsOf(game, cell).every((exit) => exitsOf(game, neighbour(game.rules, cell, exit)).length > 2);

export const blocks: Twist = {
  summary: 'Every second apple leaves a wall',
  onEat: {
    apple(game) {
      if (game.eaten % 2 > 0) return;
      // A flip comes next, and may make the tail the head.
      const heads = [game.snake[0], ...(game.rules.twists.includes('flip') ? [tailOf(game)] : [])];
      const fits = (cell: number) =>
        isEmpty(game, cell) &&
        heads.every((head) => gapBetween(game.rules, head.cell, cell) > CLEARANCE) &&
        canBeWalkedAround(game, cell) &&
        leavesNoDeadEnd(game, cell);
      const cell = pickCell(game, 'block', game.eaten, fits);
      if (cell === undefined) return;
      game.walls[cell] = 1;
      game.floorCells--;
      game.events.push({ kind: 'block', cell });
    },
  },
};
