import { expect, test } from 'vitest';
import { playBack } from '../../src/game/run.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { setupOf } from '../../src/modes/address.ts';
import { furthestOpen, levelOf, starsFor } from '../../src/modes/campaign.ts';
import * as levels from '../../src/modes/levels/all.ts';
import { LEVELS } from '../../src/modes/levels.ts';
import { rulesOf, seedOf } from '../../src/modes/setup.ts';
import solutions from '../fixtures/campaign.json';
import { boardFlaws } from '../game/floor.ts';

const NUMBERS = LEVELS.map((_, at) => at + 1);
const setupFor = (level: number) => setupOf(`mode=campaign&level=${level}`);

function solved(level: number) {
  const { turns, ticks } = solutions[level - 1];
  return playBack({ rules: rulesOf(setupFor(level)), seed: seedOf(setupFor(level)), turns, ticks });
}

test('there are twenty levels or more, each with its own name, in the order of their numbers', () => {
  expect(LEVELS.length).toBeGreaterThanOrEqual(20);
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(LEVELS.length);
  expect(Object.keys(levels).map((name) => Number(name.replace('level', '')))).toEqual(NUMBERS);
});

test.each(NUMBERS)('level %i is a fair board', (number) => {
  const rules = rulesOf(setupFor(number));
  const rows = new RegExp(`^(\\s+[.#^>v<]{${rules.columns}})+$`);
  expect(levelOf(number).picture).toMatch(rows);
  expect(boardFlaws(rules)).toEqual([]);
});

test.each(NUMBERS)('a recorded run earns three stars on level %i, with slack', (number) => {
  const game = solved(number);
  const level = levelOf(number);
  expect([game.ending, starsFor(level, game.tick)]).toEqual(['quota', 3]);
  expect(level.par / game.tick).toBeGreaterThanOrEqual(1.2);
  expect(level.par / game.tick).toBeLessThan(1.7);
});

test('every twist is taught alone before it is mixed', () => {
  const firstMet = TWIST_NAMES.map(
    (twist) => LEVELS.find(({ rules }) => rules.twists?.includes(twist))?.rules.twists,
  );
  expect(firstMet).toEqual(TWIST_NAMES.map((twist) => [twist]));
});

test('each five levels are longer and quicker than the five before', () => {
  const games = NUMBERS.map(solved);
  const totals = (measure) =>
    [0, 5, 10, 15].map((from) =>
      games.slice(from, from + 5).reduce((sum, game) => sum + measure(game), 0),
    );
  for (const rising of [totals((game) => game.tick), totals((game) => 1 / game.tickMs)]) {
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  }
  expect(Math.min(...games.map((game) => game.tickMs))).toBeGreaterThan(90);
});

test('par earns three stars, half as much again two, and any finish one', () => {
  const level = { ...levelOf(1), par: 40 };
  expect([40, 41, 60, 61, 999].map((moves) => starsFor(level, moves))).toEqual([3, 2, 2, 1, 1]);
});

test('finishing a level opens the next', () => {
  expect([{}, { 1: 1 }, { 1: 3, 2: 1 }].map(furthestOpen)).toEqual([1, 2, 3]);
  expect(furthestOpen({ [LEVELS.length]: 1 })).toBe(LEVELS.length);
});
