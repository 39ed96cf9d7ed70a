import { gapBetween, shifted } from '../board.ts';
import { applesOf, isEmpty } from '../food.ts';
import { diceFor } from '../random.ts';
import type { Food, Game } from '../state.ts';
import type { Twist } from './twist.ts';

/** Straight on, then off a side, off a floor or ceiling, and back the way it came. */
const BOUNCES = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

function fly(game: Game, apple: Food): void {
  apple.drift ??= BOUNCES[diceFor(game.seed, 'drift', apple.serving)(BOUNCES.length)];
  const [x, y] = apple.drift as readonly [number, number];
  // Apples bounce off wrapping edges too, so that the eye can follow them.
  const walledIn = { columns: game.rules.columns, rows: game.rules.rows, wrap: false };
  for (const [turnX, turnY] of BOUNCES) {
    const drift = [x * turnX, y * turnY] as const;
    const cell = shifted(walledIn, apple.cell, ...drift);
    if (isEmpty(game, cell)) {
      Object.assign(apple, { flewFrom: apple.cell, cell, drift });
      return;
    }
  }
}

export const winged: Twist = {
  summary: 'Apples drift and bounce',
  onTick(game) {
    // An apple rests on every other tick, and while the head is close, so it can always be caught.
    if (game.tick % 2 > 0) return;
    for (const apple of applesOf(game)) {
      const isCornered = gapBetween(game.rules, game.snake[0].cell, apple.cell) <= 2;
      if (!isCornered && apple.since < game.tick) fly(game, apple);
    }
  },
};
