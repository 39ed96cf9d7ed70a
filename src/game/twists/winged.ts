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
    const cell = shifted(walledIn, apple.cell, x * turnX, y * turnY);
    if (isEmpty(game, cell)) {
      apple.flewFrom = apple.cell;
      apple.cell = cell;
      apple.drift = [x * turnX, y * turnY];
      return;
    }
  }
}

export const winged: Twist = {
  summary: 'Apples drift and bounce',
  onTick(game) {
    // An apple rests on every other tick, and while the head is close, so it can always be caught.
    if (game.tick % 2 > 0) return;
    const apples = applesOf(game);
    const near = apples.filter(({ cell }) => gapBetween(game.rules, game.snake[0].cell, cell) <= 2);
    for (const apple of apples) {
      // A portal's far end rests with the near one, or the way out would move at the last moment.
      const isCornered = near.some(({ serving }) => serving === apple.serving);
      if (!isCornered && apple.since < game.tick) fly(game, apple);
    }
  },
};
