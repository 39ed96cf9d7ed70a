/** Where the snake may go, and how its body follows. */

import { neighbour } from './board.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from './direction.ts';
import { type Game, isFloor, type Segment } from './state.ts';

export const tailOf = (game: Game) => game.snake[game.snake.length - 1] as Segment;

/** How many segments lie between this one and the front; the head is at 0. */
export const placeOf = (game: Game, segment: Segment) => game.snake[0].rank - segment.rank;

/** A one-cell snake that has yet to move has no behind. */
export function isReversal(game: Game, direction: Direction): boolean {
  return OPPOSITE[direction] === game.heading && (game.tick > 0 || game.snake.length > 1);
}

export function obstacleAt(game: Game, cell: number): 'wall' | 'self' | undefined {
  if (!isFloor(game, cell)) return 'wall';
  const occupant = game.occupants[cell];
  const isLeaving = occupant === tailOf(game) && !game.rules.tailIsFatal;
  return occupant && !isLeaving ? 'self' : undefined;
}

export function isOpen(game: Game, direction: Direction): boolean {
  const target = neighbour(game.rules, game.snake[0].cell, direction);
  return !isReversal(game, direction) && !obstacleAt(game, target);
}

export const hasWayOut = (game: Game) => DIRECTIONS.some((direction) => isOpen(game, direction));

export function addHead(game: Game, cell: number, direction: Direction, full: boolean): void {
  const neck = game.snake[0];
  const head = { cell, entered: direction, left: direction, rank: neck.rank + 1, full };
  neck.left = direction;
  game.snake.unshift(head);
  game.occupants[cell] = head;
}

/** Takes the last segment off, unless it is the head. */
export function dropTail(game: Game): Segment | undefined {
  if (game.snake.length === 1) return undefined;
  const tail = game.snake.pop() as Segment;
  // The head may already have taken this cell.
  if (game.occupants[tail.cell] === tail) game.occupants[tail.cell] = undefined;
  return tail;
}
