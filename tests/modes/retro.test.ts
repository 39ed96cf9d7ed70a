import { expect, test } from 'vitest';
import { pointOf } from '../../src/game/board.ts';
import { DIRECTIONS } from '../../src/game/direction.ts';
import { createGame } from '../../src/game/step.ts';
import { setupOf } from '../../src/modes/address.ts';
import { rulesOf } from '../../src/modes/setup.ts';
import { drive } from '../engine/session-driver.ts';
import { gameFrom, picture, pictureOf, play } from '../support/pictures.ts';
import { playRun } from '../support/recorder.ts';

const rulesFor = (mode: string) => rulesOf(setupOf(`mode=${mode}`));
const begin = (mode: string) => createGame({ ...rulesFor(mode), apples: 0 }, 1);
const RETRO = ['wireframe', 'nibbles', 'tiny', 'passage', 'tiles'];

/** The top left of the board. */
const corner = (game, columns: number, rows: number) =>
  pictureOf(game)
    .split('\n', rows)
    .map((row) => row.slice(0, 2 * columns - 1))
    .join('\n');

test.each([
  ['wireframe', '50x50', true, '25,25', 'right', 40],
  ['nibbles', '30x30', false, '5,5 4,5 3,5', 'right', 140],
  ['tiny', '10x10', false, '0,0', 'right', 200],
  ['passage', '32x24', true, '0,1 0,0', 'down', 165],
  ['tiles', '25x25', false, '12,12', null, 110],
])('%s is %s, wrap %s, at %s facing %s, %i ms a cell', (mode, ...row) => {
  const { rules, snake, heading, tickMs } = begin(mode);
  const cells = snake.map(({ cell }) => pointOf(rules, cell)).join(' ');
  expect([`${rules.columns}x${rules.rows}`, rules.wrap, cells, heading, tickMs]).toEqual(row);
});

test.each(RETRO)('%s has one apple, grows by one and scores one', (mode) => {
  const rules = rulesFor(mode);
  const { game } = playRun(rules, 5, undefined, ({ eaten }) => eaten === 1);
  expect([game.food.length, game.score, game.snake.length]).toEqual([1, 1, rules.start.length + 1]);
});

test.each(RETRO)('%s ignores options, but for the speed of passage', (mode) => {
  const changes = mode === 'passage' ? { tickMs: 75 } : {};
  expect(rulesFor(`${mode}&size=large&speed=turbo&apples=5&twists=zen`)).toEqual({
    ...rulesFor(mode),
    ...changes,
  });
});

test.each([
  ['wireframe', 'alive'],
  ['nibbles', 'self'],
  ['tiny', 'self'],
  ['passage', 'alive'],
  ['tiles', 'alive'],
])('in %s, entering the cell that the tail is leaving ends %s', (mode, outcome) => {
  const board = `
    . v < .
    . @ ^ .`;
  const game = gameFrom(board, { tailIsFatal: rulesFor(mode).tailIsFatal });
  expect(play(game, 'right').outcome).toBe(outcome);
});

test.each([
  ['wireframe', 'up right down left'],
  ['nibbles', 'up right down'],
  ['tiny', 'right down'],
  ['passage', 'right down left'],
  ['tiles', 'up right down left'],
])('%s waits, and is started by %s', (mode, ways) => {
  const starts = DIRECTIONS.filter((direction) => {
    const page = drive({ rules: rulesFor(mode), seed: 1, turns: '', ticks: 0 }).until(500);
    return page.turn(direction).game.tick === 1 && page.game.heading === direction;
  });
  expect(starts.join(' ')).toBe(ways);
});

test('a one-cell snake cannot reverse once moving', () => {
  const game = begin('tiny');
  play(game, 'right', 'left');
  expect(corner(game, 4, 1)).toBe('. . @ .');
});

test('passage starts down the left edge, which leads to the right one', () => {
  const game = begin('passage');
  expect(corner(game, 2, 3)).toBe(
    picture(`
      v .
      @ .
      . .`),
  );
  play(game, 'left');
  expect(pointOf(game.rules, game.snake[0].cell)).toEqual([31, 1]);
});

test.each([
  ['nibbles', 25],
  ['tiny', 10],
  ['tiles', 13],
])('%s meets the right wall on move %i', (mode, tick) => {
  const { game } = playRun(begin(mode).rules, 1, () => 'right');
  expect([game.ending, game.tick]).toEqual(['wall', tick]);
});

test('wireframe comes round to where it began', () => {
  const game = begin('wireframe');
  expect(play(game, ...Array(50).fill('left')).picture).toBe(pictureOf(begin('wireframe')));
});
