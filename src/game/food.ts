/** Finding room for food, and putting apples there. */

import { pickCell } from './random.ts';
import { type Food, type Game, isFloor } from './state.ts';

export const foodAt = (game: Game, cell: number) => game.food.find((food) => food.cell === cell);

export const applesOf = (game: Game) => game.food.filter((food) => food.kind === 'apple');

/** Whether a cell is floor with no snake on it. */
export const isClear = (game: Game, cell: number) => isFloor(game, cell) && !game.occupants[cell];

/** Whether a cell holds nothing at all. */
export const isEmpty = (game: Game, cell: number) => isClear(game, cell) && !foodAt(game, cell);

export function removeFood(game: Game, isGone: (food: Food) => boolean): void {
  if (game.food.some(isGone)) game.food = game.food.filter((food) => !isGone(food));
}

/** Places the run's next apple, if there is room. Other food gives up its cell. */
export function placeApple(game: Game, serving = game.served): Food | undefined {
  if (game.snake.length + applesOf(game).length >= game.floorCells) return undefined;
  const fits = (cell: number) => isClear(game, cell) && foodAt(game, cell)?.kind !== 'apple';
  const cell = pickCell(game, 'apple', game.served++, fits) as number;
  const apple: Food = { kind: 'apple', cell, since: game.tick, serving };
  removeFood(game, (food) => food.cell === cell);
  game.food.push(apple);
  return apple;
}
