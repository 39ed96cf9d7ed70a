import fc from 'fast-check';
import { is, parse } from 'valibot';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/game/direction.ts';
import { MAX_TICKS } from '../../src/game/rules.ts';
import { playBack, resultOf } from '../../src/game/run.ts';
import { ResultSchema, RunSchema } from '../../src/game/run-schema.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { LEVELS } from '../../src/modes/levels.ts';
import { MAZES } from '../../src/modes/mazes.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { DEFAULT_SETUP, MODES, rulesOf } from '../../src/modes/setup.ts';

const RUN = { rules: openBoard(10, 10), seed: 1, turns: '1u2r', ticks: 3 };
const withRules = (changes) => ({ ...RUN, rules: { ...RUN.rules, ...changes } });
const snakeAt = (head, length, heading) => ({ start: { head, length, heading } });

test('every mode, maze and level passes unchanged', () => {
  const setups = [
    ...Object.keys(MODES).map((mode) => ({ mode, twists: TWIST_NAMES })),
    ...Object.keys(MAZES).map((layout) => ({ mode: 'maze', layout })),
    ...LEVELS.map((_, index) => ({ mode: 'campaign', level: index + 1 })),
  ];
  for (const setup of setups) {
    const run = { ...RUN, rules: rulesOf({ ...DEFAULT_SETUP, ...setup }) };
    expect(parse(RunSchema, run)).toEqual(run);
  }
});

test.each([
  ['a side too short', { columns: 4 }],
  ['a side too long', { rows: 65 }],
  ['half a column', { columns: 10.5 }],
  ['a wall off the board', { walls: [100] }],
  ['a wall twice', { walls: [3, 3] }],
  ['a wall under the tail', { walls: [50] }],
  ['a head off the board', snakeAt(100, 1, 'right')],
  ['a tail off the board', snakeAt(51, 3, 'right')],
  ['a snake that wraps onto itself', { wrap: true, ...snakeAt(51, 11, 'right') }],
  ['an endless snake', snakeAt(51, 1e12, 'right')],
  ['a long snake with no heading', snakeAt(55, 2, null)],
  ['no apples', { apples: 0 }],
  ['a score that is not a number', { appleScore: Number.NaN }],
  ['a tick of no time', { tickMs: 0 }],
  ['a negative quota', { quota: -1 }],
  ['an unknown twist', { twists: ['constructor'] }],
  ['a twist twice', { twists: ['zen', 'zen'] }],
])('rules with %s fail', (_, changes) => {
  expect(is(RunSchema, withRules(changes))).toBe(false);
});

test.each([
  'u',
  '1',
  '0u',
  '01u',
  '1x',
  '1U',
  '1uu',
  '-1u',
  '1u 1r',
  '4u',
  `${'9'.repeat(400)}u`,
  7,
])('bad turns fail (case %#)', (turns) => expect(is(RunSchema, { ...RUN, turns })).toBe(false));

test.each([null, 'run', [], {}, { ...RUN, seed: 2 ** 32 }, { ...RUN, ticks: MAX_TICKS + 1 }])(
  'what is not a run fails (case %#)',
  (value) => expect(is(RunSchema, value)).toBe(false),
);

test('megabytes of turns are checked to the end', () => {
  const run = { ...RUN, turns: '1u1r'.repeat(MAX_TICKS / 2), ticks: MAX_TICKS };
  expect(is(RunSchema, run)).toBe(true);
  expect(is(RunSchema, { ...run, turns: `${run.turns}!` })).toBe(false);
});

test('any run that passes can be played, and its result passes too', () => {
  const anyRules = fc.record({
    columns: fc.constant(5),
    rows: fc.constant(5),
    wrap: fc.boolean(),
    walls: fc.subarray([...Array(25).keys()]),
    start: fc.record({
      head: fc.nat(24),
      length: fc.integer({ min: 1, max: 5 }),
      heading: fc.constantFrom(...DIRECTIONS, null),
    }),
    apples: fc.integer({ min: 1, max: 16 }),
    tickMs: fc.integer({ min: 20, max: 99 }),
    twists: fc.subarray(TWIST_NAMES),
    assist: fc.boolean(),
  });
  const anyTurns = fc.array(fc.constantFrom('1u', '1r', '1d', '1l'), {
    minLength: 40,
    maxLength: 60,
  });
  const plays = fc.property(anyRules, anyTurns, fc.nat(), (rules, turns, seed) => {
    const run = { ...withRules(rules), seed, turns: turns.join(''), ticks: 60 };
    fc.pre(is(RunSchema, run));
    const result = resultOf(playBack(run));
    expect(parse(ResultSchema, result)).toEqual(result);
  });
  fc.assert(plays, { seed: 1976, numRuns: 300 });
});

test.each([
  { score: -1 },
  { length: 0 },
  { elapsed: Infinity },
  { splits: ['1'] },
  { ending: 'x' },
])('a result with %o fails', (changes) =>
  expect(is(ResultSchema, { ...resultOf(playBack(RUN)), ...changes })).toBe(false),
);
