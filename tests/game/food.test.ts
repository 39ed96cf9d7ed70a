import { expect, test } from 'vitest';
import { placeApple } from '../../src/game/food.ts';
import { createGame } from '../../src/game/step.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { gameFrom, picture, play } from '../support/pictures.ts';

/** Pearson's statistic for each degree of freedom: near 1 when every cell is as likely. */
function unevenness(cells: number[], choices: number) {
  const counts = new Map();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  expect(counts.size).toBe(choices);
  const expected = cells.length / choices;
  const terms = [...counts.values()].map((count) => (count - expected) ** 2 / expected);
  return terms.reduce((sum, term) => sum + term) / (choices - 1);
}

function servings(game, count: number) {
  return Array.from({ length: count }, () => {
    game.food = [];
    return placeApple(game)?.cell as number;
  });
}

test('first apples fall evenly over the seeds, on the last row and column too', () => {
  const rules = openBoard(10, 12);
  const cells = Array.from({ length: 6000 }, (_, seed) => createGame(rules, seed).food[0].cell);
  expect(unevenness(cells, 117)).toBeLessThan(1.4);
});

test('the apples of one seed fall evenly, and one says nothing of the next', () => {
  const cells = servings(createGame(openBoard(16, 16), 42), 12_000);
  expect(unevenness(cells, 253)).toBeLessThan(1.3);
  const columnPairs = cells.slice(1).map((cell, at) => (cell % 16) * 16 + (cells[at] % 16));
  expect(unevenness(columnPairs, 256)).toBeLessThan(1.3);
});

test('apples fall evenly on the last free cells of a crowded board', () => {
  const free = [0, 1, 2, 19, 200, 380, 399];
  const game = createGame(openBoard(20, 20), 5);
  for (const cell of game.walls.keys()) game.walls[cell] = free.includes(cell) ? 0 : 1;
  const cells = servings(game, 2100);
  expect(new Set(cells)).toEqual(new Set(free));
  expect(unevenness(cells, free.length)).toBeLessThan(3);
});

test('with fewer free cells than apples, there are fewer apples', () => {
  const game = gameFrom(
    `
    > > > v
    . . * @`,
    { apples: 5 },
  );
  expect(play(game, 'left').picture).toBe(
    picture(`
      > > > v
      * * @ <`),
  );
});
