import { expect, test } from 'vitest';
import { gameFrom, picture, play } from '../../support/pictures.ts';

function flying(text: string, changes = {}) {
  const game = gameFrom(text, { twists: ['winged'], ...changes });
  for (const food of game.food) food.drift = [1, 1];
  return game;
}

test('an apple drifts diagonally on every other tick', () => {
  const game = flying(`
    @ . . . . * . .
    . . . . . . . .`);
  expect(play(game, 'right').picture).toBe(
    picture(`
      . @ . . . * . .
      . . . . . . . .`),
  );
  expect(play(game, 'right').picture).toBe(
    picture(`
      . . @ . . . . .
      . . . . . . * .`),
  );
});

test.each([false, true])('it bounces off an edge, where wrap is %s', (wrap) => {
  const board = `
    . . . . . . . .
    . @ . . . . . *
    . . . . . . . .`;
  expect(play(flying(board, { wrap }), 'right', 'right').picture).toBe(
    picture(`
      . . . . . . . .
      . . . @ . . . .
      . . . . . . * .`),
  );
});

test('it bounces off walls and other food', () => {
  const game = flying(`
    @ . . . . . . . .
    . . . . . . * . .
    . . . . . x . # .`);
  expect(play(game, 'right', 'right').picture).toBe(
    picture(`
      . . @ . . . . * .
      . . . . . . . . .
      . . . . . x . # .`),
  );
});

test('with nowhere to go it stays', () => {
  expect(play(flying('@ . . . . . *'), 'right', 'right').picture).toBe('. . @ . . . *');
});

test('it rests within two cells of the head, so it can be caught', () => {
  const game = flying(`
    @ . . . * .
    . . . . . .`);
  expect(play(game, 'right', 'right', 'right', 'right').events).toEqual(['apple']);
});

test('the far end of a portal rests with the near one', () => {
  const board = `
    @ . . . 1 . . 1 . .
    . . . . . . . . . .`;
  const game = flying(board, { twists: ['portal', 'winged'] });
  expect(play(game, 'right', 'right', 'right', 'right').picture).toBe(
    picture(`
      . . . > . . . @ . .
      . . . . . . . . . .`),
  );
});
