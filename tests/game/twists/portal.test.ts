import { expect, test } from 'vitest';
import { applesOf } from '../../../src/game/food.ts';
import { createGame } from '../../../src/game/step.ts';
import { partnerOf } from '../../../src/game/twists/portal.ts';
import { openBoard } from '../../../src/modes/mode.ts';
import { gameFrom, picture, play } from '../../support/pictures.ts';

const twists = ['portal' as const];

test('the head comes out at the other apple, facing the same way, and the body follows', () => {
  const game = gameFrom(
    `
    > @ 1 . .
    . 1 . . .`,
    { twists },
  );
  expect(play(game, 'right')).toMatchObject({
    events: ['apple', 'portal'],
    picture: picture(`
      > > . . .
      . @ . . .`),
  });
  expect([game.score, game.stance]).toEqual([1, 'dazed']);
  expect(play(game, 'right', 'right').picture).toBe(
    picture(`
      . . . . .
      . > > @ .`),
  );
});

test('each pair keeps to itself', () => {
  expect(play(gameFrom('> @ 2 1 . 2 . 1', { twists }), 'right').picture).toBe('> > . * . @ . *');
});

test.each([1, 3, 5])('%i apples are as many pairs', (apples) => {
  const game = createGame(openBoard(10, 12, { apples, twists }), 1);
  expect(applesOf(game).filter((apple) => partnerOf(game, apple))).toHaveLength(2 * apples);
});

test('one free cell gets a plain apple, which wins', () => {
  const game = gameFrom(
    `
    > > v
    1 1 @`,
    { twists, apples: 1 },
  );
  expect(play(game, 'left').picture).toBe(
    picture(`
      > > v
      @ * <`),
  );
  expect(play(game, 'up', 'right', 'right', 'down', 'left').outcome).toBe('filled');
});

test('a boxed-in exit leaves the head where it ate, and the beat is still held', () => {
  const game = gameFrom(
    `
    . 1 # . .
    > > > @ 1`,
    { twists },
  );
  expect(play(game, 'right')).toMatchObject({
    events: ['apple'],
    picture: picture(`
      . . # . .
      > > > > @`),
  });
  expect(game.stance).toBe('dazed');
});
