import { expect, test } from 'vitest';
import { gameFrom, play } from '../../support/pictures.ts';

const twists = ['bonus' as const];
const after = (eaten: number, text: string, changes = {}) =>
  Object.assign(gameFrom(text, { twists, ...changes }), { eaten });

test.each([
  [3, '> > @ .'],
  [4, '> > @ b'],
  [5, '> > @ .'],
  [9, '> > @ b'],
])('after %i apples, one more gives %s', (eaten, board) => {
  expect(play(after(eaten, '> @ * .'), 'right').picture).toBe(board);
});

test('it appears only where the head can walk, and stays twenty ticks beyond that walk', () => {
  const game = after(4, '. . . # > > @ * .');
  expect(play(game, 'right').picture).toBe('. . . # > > > @ b');
  expect(game.food[0].until).toBe(game.tick + 1 + 20);
});

test.each([
  ['@ b . . . . . . .', 7],
  ['@ . . . b . . . .', 4],
  ['@ . . . . . . b .', 1],
  ['@ . . . . . . . b', 0],
])('it is worth more the sooner it is caught, and adds no length: %s', (board, points) => {
  const game = gameFrom(board, { twists, appleScore: 2 });
  expect(play(game, ...Array(8).fill('right')).picture).toBe('. . . . . . . . @');
  expect(game.score).toBe(2 * points);
});

test('it gives up its cell to an apple', () => {
  expect(play(after(0, '> @ * b', { apples: 1 }), 'right').picture).toBe('> > @ *');
});
