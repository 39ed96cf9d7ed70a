/** Challenges for the tests of sharing, and a way to ask why one was refused. */

import fc from 'fast-check';
import { DIRECTIONS } from '../../src/game/direction.ts';
import { MAX_SEED } from '../../src/game/rules.ts';
import { inOrder, TWIST_NAMES } from '../../src/game/twists/table.ts';
import { LEVELS } from '../../src/modes/levels.ts';
import { MAZES } from '../../src/modes/mazes.ts';
import { APPLE_COUNTS, SIZES, SPEEDS } from '../../src/modes/mode.ts';
import { DEFAULT_SETUP, MODES, rulesOf, type Setup, seedOf } from '../../src/modes/setup.ts';
import type { Challenge } from '../../src/sharing/code.ts';
import { Refusal } from '../../src/sharing/refusal.ts';
import { recordRun } from '../support/recorder.ts';

export const SEEDED = { seed: 1976, numRuns: 200 };

/** A run with no turns on the setup's own board. */
export function challengeOf(changes: Partial<Setup> = {}, run = {}, rules = {}): Challenge {
  const setup = { ...DEFAULT_SETUP, ...changes };
  const seed = seedOf(setup) ?? 0;
  return {
    setup,
    run: { rules: { ...rulesOf(setup), ...rules }, seed, turns: '', ticks: 0, ...run },
  };
}

export function botChallenge(apples: number, changes: Partial<Setup> = {}): Challenge {
  const { setup, run } = challengeOf(changes);
  return { setup, run: recordRun(run.rules, run.seed, undefined, (game) => game.eaten >= apples) };
}

/** The kind of refusal. Any other error fails the test. */
export function faultOf(attempt: () => unknown) {
  try {
    attempt();
    return 'none';
  } catch (error) {
    if (error instanceof Refusal) return error.fault;
    throw error;
  }
}

const keyOf = (table: object) => fc.constantFrom(...Object.keys(table));
const anySeed = fc.integer({ min: 0, max: MAX_SEED });

export const anySetup = fc.record({
  mode: keyOf(MODES),
  size: keyOf(SIZES),
  speed: keyOf(SPEEDS),
  apples: fc.constantFrom(...APPLE_COUNTS),
  twists: fc.subarray(TWIST_NAMES).map(inOrder),
  layout: keyOf(MAZES),
  level: fc.integer({ min: 1, max: LEVELS.length }),
  date: fc.nat(100_000).map((day) => new Date(Date.UTC(2000, 0, 1 + day)).toJSON().slice(0, 10)),
  assist: fc.boolean(),
  seed: fc.option(anySeed, { nil: undefined }),
}) as fc.Arbitrary<Setup>;

const anyGap = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 3000 }));

/** Turns in any order, with repeats and reversals, whether or not a snake could live through them. */
export const anyChallenge = fc
  .tuple(
    anySetup,
    anySeed,
    fc.array(fc.tuple(anyGap, fc.constantFrom(...DIRECTIONS)), { maxLength: 80, size: 'max' }),
    fc.nat(50),
  )
  .map(([setup, seed, turns, lastTicks]) =>
    challengeOf(setup, {
      seed: seedOf(setup) ?? seed,
      turns: turns.map(([gap, direction]) => gap + direction.charAt(0)).join(''),
      ticks: turns.reduce((sum, [gap]) => sum + gap, lastTicks),
    }),
  );
