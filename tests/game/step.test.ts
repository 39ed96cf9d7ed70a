import { expect, test } from 'vitest';
import { resultOf } from '../../src/game/run.ts';
import { cloneGame } from '../../src/game/state.ts';
import { createGame } from '../../src/game/step.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { followCycle } from '../support/bot.ts';
import { gameFrom, picture, play } from '../support/pictures.ts';
import { playRun } from '../support/recorder.ts';

test('the body follows the head round a corner', () => {
  const game = gameFrom(`
    . . . .
    > > @ .`);
  expect(play(game, 'up', 'left').picture).toBe(
    picture(`
      . @ < .
      . . ^ .`),
  );
});

test('an apple adds one to length and score', () => {
  const game = gameFrom('> @ * .');
  expect(play(game, 'right')).toEqual({ outcome: 'alive', picture: '> > @ .', events: ['apple'] });
  expect(resultOf(game)).toMatchObject({ score: 1, length: 3, apples: 1 });
});

test('a reversal goes straight on', () => {
  expect(play(gameFrom('> @ . .'), 'left').picture).toBe('. > @ .');
});

test.each(['up', 'right', 'down'] as const)('the edge kills going %s', (direction) => {
  const game = gameFrom('. > @');
  expect(play(game, direction)).toEqual({ outcome: 'wall', picture: '. > @', events: ['crash'] });
  expect(game.heading).toBe(direction);
});

test('a wall within the board kills', () => {
  expect(play(gameFrom('> @ # .'), 'right').outcome).toBe('wall');
});

test('each edge of a wrapping board leads to the other side', () => {
  const game = gameFrom(
    `
    . > @
    . . .
    . . .`,
    { wrap: true },
  );
  expect(play(game, 'right', 'up').picture).toBe(
    picture(`
      ^ . .
      . . .
      @ . .`),
  );
  expect(play(game, 'left', 'down').picture).toBe(
    picture(`
      . . @
      . . .
      . . v`),
  );
});

test('the body kills', () => {
  const game = gameFrom(`
    . v < .
    . @ ^ .
    . . ^ .`);
  expect(play(game, 'right').outcome).toBe('self');
});

test('the head may enter the cell that the tail is leaving', () => {
  const game = gameFrom(`
    . v < .
    . @ ^ .`);
  expect(play(game, 'right', 'up', 'left', 'down', 'right')).toMatchObject({
    outcome: 'alive',
    picture: picture(`
      . v < .
      . > @ .`),
  });
});

test('the tail stays put for an apple, and moves again on the next tick', () => {
  const game = gameFrom(`
    . @ < .
    . * ^ .`);
  expect(play(game, 'down', 'right').outcome).toBe('alive');
});

test('the last free cell wins', () => {
  const game = gameFrom(`
    > > v
    * @ <`);
  expect(play(game, 'left')).toMatchObject({ outcome: 'filled', events: ['apple', 'win'] });
});

test('walls need not be filled', () => {
  expect(play(gameFrom('# > @ * #'), 'right').outcome).toBe('filled');
});

test('a quota wins', () => {
  const game = gameFrom('> @ * * .', { quota: 2 });
  expect(play(game, 'right').outcome).toBe('alive');
  expect(play(game, 'right').outcome).toBe('quota');
});

test.each([1, 3, 5])('a perfect player fills the whole board, with %i apples', (apples) => {
  const { game } = playRun(openBoard(10, 12, { apples }), 7, followCycle);
  expect(resultOf(game)).toMatchObject({ ending: 'filled', length: 120, score: 117 });
  expect(game.food).toEqual([]);
});

test('the time is noted at 25, 50 and 100 apples', () => {
  const timeAt = (apples: number) =>
    playRun(openBoard(10, 12), 7, followCycle, (game) => game.eaten === apples).game;
  expect(timeAt(110).splits).toEqual([25, 50, 100].map((apples) => timeAt(apples).elapsed));
});

test('assist stretches time and nothing else', () => {
  const [plain, assisted] = [false, true].map(
    (assist) => playRun(openBoard(6, 6, { assist }), 3, followCycle).game,
  );
  expect(assisted.elapsed).toBe(1.5 * plain.elapsed);
  expect(assisted.snake).toEqual(plain.snake);
});

test('a clone shares nothing that a step changes', () => {
  const begin = () => createGame(openBoard(12, 6, { apples: 30, twists: ['blocks', 'winged'] }), 1);
  const game = begin();
  const clone = cloneGame(game);
  expect(play(game, 'right', 'up', 'right', 'right', 'down', 'down').events).toContain('apple');
  expect(clone).toEqual(begin());
});
