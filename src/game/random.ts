/**
 * Seeded chance without state. Each draw is named by its purpose and a number, so the tenth
 * apple of a seed has the same place however the snake has moved: two racers meet the same apples.
 */

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Game } from './state.ts';

/** Draws a whole number from 0 up to, but not including, `count`. */
export type Dice = (count: number) => number;

export function diceFor(seed: number, purpose: string, number: number): Dice {
  let key = seed;
  for (const character of `${purpose}${number}`) {
    key = Math.imul(key ^ (key >>> 15) ^ character.charCodeAt(0), 0x9e3779b1);
  }
  const generator = xoroshiro128plus(key);
  // A fresh generator's first outputs follow its seed closely.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

/** Draws from the whole board, which racers share, before the list of fitting cells, which they do not. */
const SHARED_DRAWS = 48;

/** One of the cells that fit, each as likely as any other. */
export function pickCell(
  game: Game,
  purpose: string,
  number: number,
  fits: (cell: number) => boolean,
): number | undefined {
  const dice = diceFor(game.seed, purpose, number);
  for (let draw = 0; draw < SHARED_DRAWS; draw++) {
    const cell = dice(game.walls.length);
    if (fits(cell)) return cell;
  }
  const fitting = [...game.walls.keys()].filter(fits);
  return fitting.length > 0 ? fitting[dice(fitting.length)] : undefined;
}
