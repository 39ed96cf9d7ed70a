import { expect, test } from 'vitest';
import { createGame } from '../../../src/game/step.ts';
import { openBoard } from '../../../src/modes/mode.ts';
import { gameFrom, play } from '../../support/pictures.ts';

const twists = ['poison' as const];

test('there is one from the start', () => {
  const { food } = createGame(openBoard(10, 12, { twists }), 1);
  expect(food.map(({ kind }) => kind)).toEqual(['apple', 'poison']);
});

test('it costs two segments and two apples of score, and grows again over two cells away', () => {
  const game = Object.assign(gameFrom('# > > > @ x', { twists, appleScore: 3 }), { score: 10 });
  expect(play(game, 'right')).toEqual({
    outcome: 'alive',
    events: ['poison'],
    picture: expect.stringMatching(/^# (x \.|\. x) \. > @$/),
  });
  expect(game.score).toBe(4);
});

test('it never takes length below 1 or score below 0', () => {
  const game = Object.assign(gameFrom('> @ x', { twists }), { score: 1 });
  expect(play(game, 'right')).toMatchObject({ outcome: 'alive', picture: '. . @' });
  expect([game.score, game.events[0].points]).toEqual([0, -1]);
});

test('each apple moves it', () => {
  expect(play(gameFrom('> @ * x . .', { twists }), 'right').picture).toBe('> > @ . . x');
});

test('it never appears between meals', () => {
  const game = gameFrom('> @ . . . . . .', { twists });
  expect(play(game, 'right', 'right').picture).toBe('. . > @ . . . .');
});

test('it gives up its cell to an apple', () => {
  const game = gameFrom('x > > @ *', { twists, apples: 1 });
  expect(play(game, 'right').picture).toBe('* > > > @');
});
