import { expect, test } from 'vitest';
import { gameFrom, picture, play } from '../../support/pictures.ts';

const twists = ['flip' as const];

test('head and tail swap at an apple, and the new head faces away from the body', () => {
  const game = gameFrom(
    `
    . . . .
    . v . .
    . > @ *`,
    { twists },
  );
  expect(play(game, 'right')).toMatchObject({
    events: ['apple', 'flip'],
    picture: picture(`
      . . . .
      . @ . .
      . ^ < <`),
  });
  expect([game.heading, game.stance]).toEqual(['up', 'dazed']);
  expect(play(game, 'down').picture).toBe(
    picture(`
      . @ . .
      . ^ . .
      . ^ < .`),
  );
});

test('a second apple swaps them back', () => {
  const game = gameFrom('* > @ * .', { twists });
  expect(play(game, 'right', 'left', 'right').picture).toBe('. > > > @');
});

test('a one-cell snake flips as it becomes two', () => {
  expect(play(gameFrom('. @ * .', { twists }), 'right').picture).toBe('. @ < .');
});

test('a boxed-in tail stays the tail, and the beat is still held', () => {
  const game = gameFrom('> @ * .', { twists });
  expect(play(game, 'right')).toMatchObject({ events: ['apple'], picture: '> > @ .' });
  expect([game.heading, game.stance]).toEqual(['right', 'dazed']);
});

test('with portals, the old head jumps and then becomes the tail', () => {
  const game = gameFrom('. > @ 1 . 1 .', { twists: ['flip', 'portal'] });
  expect(play(game, 'right')).toMatchObject({
    events: ['apple', 'portal', 'flip'],
    picture: '. @ < . . < .',
  });
  expect(play(game, 'left').picture).toBe('@ < < . . . .');
});
