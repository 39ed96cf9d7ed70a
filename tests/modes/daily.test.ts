import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createGame } from '../../src/game/step.ts';
import { DEFAULT_SETUP, rulesOf, seedOf } from '../../src/modes/setup.ts';
import { boardFlaws } from '../game/floor.ts';

/** From a year before the release, which the calendar can reach, to ten years after. */
const days = Array.from({ length: 4018 }, (_, day) => {
  const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
  const setup = { ...DEFAULT_SETUP, mode: 'daily' as const, date };
  return { date, rules: rulesOf(setup), seed: seedOf(setup) as number };
});

test('every board has room to start, every free cell in reach, and no dead end', () => {
  expect(days.at(-1)?.date).toBe('2036-12-31');
  const flaws = days.flatMap(({ date, rules }) => boardFlaws(rules).map((flaw) => [date, flaw]));
  expect(flaws).toEqual([]);
});

test('every board has walls, a twist and a way to lose, at a pace that a newcomer can play', () => {
  const odd = days.filter(
    ({ rules: { walls, twists, tickMs } }) =>
      walls.length < 8 ||
      new Set(walls).size < walls.length ||
      twists.length < 1 ||
      twists.length > 2 ||
      twists.includes('zen') ||
      tickMs < 135,
  );
  expect(odd.map(({ date }) => date)).toEqual([]);
});

test('any seven days in a row have seven layouts and seven twists, and no seed comes twice', () => {
  const dull = days.slice(6).filter((_, from) => {
    const week = days.slice(from, from + 7).map(({ rules }) => rules);
    const layouts = new Set(week.map(({ walls }) => walls.join()));
    return layouts.size < 7 || new Set(week.flatMap(({ twists }) => twists)).size < 7;
  });
  expect(dull.map(({ date }) => date)).toEqual([]);
  expect(new Set(days.map(({ seed }) => seed)).size).toBe(days.length);
});

// If this fails, undo the change: players have scores and links on these boards.
test("a date's board never changes", () => {
  const digest = createHash('sha256');
  for (const { rules, seed } of days) {
    const { columns, rows, wrap, walls, start, apples, appleScore, quota, tickMs, twists } = rules;
    const food = createGame(rules, seed).food.map(({ cell }) => cell);
    const board = [columns, rows, wrap, walls, start.head, start.length, start.heading];
    const play = [apples, appleScore, quota, tickMs, rules.tailIsFatal, twists, seed, food];
    digest.update(JSON.stringify([board, play]));
  }
  expect(digest.digest('hex')).toBe(
    '3847c6fdd71907ae92fedd1c5b1be4d9845351771dace98bab0f172a5de6f066',
  );
});
