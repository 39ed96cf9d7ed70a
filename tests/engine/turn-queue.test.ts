import { expect, test } from 'vitest';
import { withTurn } from '../../src/engine/turn-queue.ts';
import { gameFrom } from '../support/pictures.ts';

const queueAfter = (game, turns: string) =>
  turns
    .split(' ')
    .reduce((queue, turn) => withTurn(game, queue, turn), [])
    .join(' ');

test.each([
  ['two quick turns are both kept', 'up left', 'up left'],
  ['a fourth turn is dropped', 'up left down right', 'up left down'],
  ['the heading is dropped', 'right', ''],
  ['a reversal is dropped', 'left', ''],
  ['a repeat of the last turn is dropped', 'up up', 'up'],
  ['a reversal of the last turn is dropped', 'up down', 'up'],
  ['the old heading counts again after a turn', 'up right', 'up right'],
])('%s', (_, turns, queue) => {
  const game = gameFrom(`
    . . . .
    > > @ .
    . . . .`);
  expect(queueAfter(game, turns)).toBe(queue);
});

test.each(['down', 'right'])('a turn into a wall can be taken back by going %s', (rescue) => {
  const game = gameFrom(`
    > > @ .
    . . . .`);
  expect(queueAfter(game, `up ${rescue}`)).toBe(rescue);
});
