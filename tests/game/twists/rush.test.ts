import { expect, test } from 'vitest';
import { gameFrom, play } from '../../support/pictures.ts';

test.each([
  [165, [161, 161, 157, 153]],
  [66, [62, 62, 60, 60]],
  [40, [40, 40, 40, 40]],
])('from %i ms, each apple takes 4 ms off a tick, down to 60', (tickMs, paces) => {
  const game = gameFrom('> @ * . * * .', { twists: ['rush'], tickMs });
  const paceAfterStep = () => {
    play(game, 'right');
    return game.tickMs;
  };
  expect(paces.map(paceAfterStep)).toEqual(paces);
});

test('other food leaves the pace alone', () => {
  const game = gameFrom('> @ b x .', { twists: ['poison', 'bonus', 'rush'], tickMs: 100 });
  expect(play(game, 'right', 'right').events).toEqual(['bonus', 'poison']);
  expect(game.tickMs).toBe(100);
});
