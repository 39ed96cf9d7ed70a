import { gapBetween, shifted } from '../board.ts';
import { isClear, isEmpty } from '../food.ts';
import { pickCell } from '../random.ts';
import { tailOf } from '../snake.ts';
import type { Game } from '../state.ts';
import type { Twist } from './twist.ts';

const CLEARANCE = 3;
const NEAR = [-1, 0, 1];

/**
 * With no wall, edge or snake in the eight cells around it, a block can be passed on either side.
 * So it seals nothing off, makes no dead end, and never plugs a lane between two parts of the body.
 */
const standsFree = (game: Game, cell: number) =>
  NEAR.every((dx) => NEAR.every((dy) => isClear(game, shifted(game.rules, cell, dx, dy))));

export const blocks: Twist = {
  summary: 'Every second apple leaves a wall',
  onEat: {
    apple(game) {
      if (game.eaten % 2 > 0) return;
      // A flip comes next, and may make the tail the head.
      const heads = [game.snake[0], ...(game.rules.twists.includes('flip') ? [tailOf(game)] : [])];
      const fits = (cell: number) =>
        isEmpty(game, cell) &&
        standsFree(game, cell) &&
        heads.every((head) => gapBetween(game.rules, head.cell, cell) > CLEARANCE);
      const cell = pickCell(game, 'block', game.eaten, fits);
      if (cell === undefined) return;
      game.walls[cell] = 1;
      game.floorCells--;
      game.events.push({ kind: 'block', cell });
    },
  },
};
