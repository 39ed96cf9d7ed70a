import { expect, test } from 'vitest';
import { gameFrom, picture, play } from '../../support/pictures.ts';

const twists = ['zen' as const];

test('a wall only stops the snake until it is steered clear', () => {
  const game = gameFrom(
    `
    > > @
    . . .`,
    { twists },
  );
  expect(play(game, 'right', 'up')).toEqual({
    outcome: 'alive',
    events: ['bump', 'bump'],
    picture: picture(`
      > > @
      . . .`),
  });
  expect([game.heading, game.stance]).toEqual(['right', 'stopped']);
  expect(play(game, 'down').picture).toBe(
    picture(`
      . > v
      . . @`),
  );
});

test('a boxed-in snake sheds its tail until a way opens, and keeps its score', () => {
  const board = `
    @ < .
    > ^ .
    ^ < <`;
  const game = Object.assign(gameFrom(board, { twists }), { score: 4 });
  expect(play(game, 'left', 'left', 'left', 'left')).toMatchObject({
    events: ['shed', 'shed', 'shed', 'bump'],
    picture: picture(`
      @ < .
      > ^ .
      . . .`),
  });
  expect([play(game, 'down').events, game.score]).toEqual([[], 4]);
});

test('a full board still wins', () => {
  expect(play(gameFrom('> @ *', { twists }), 'right').outcome).toBe('filled');
});
