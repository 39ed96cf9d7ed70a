/** Random boards, players and runs for property tests. */

import fc from 'fast-check';
import { DIRECTIONS, type Direction } from '../../src/game/direction.ts';
import { diceFor } from '../../src/game/random.ts';
import { MAX_SEED } from '../../src/game/rules.ts';
import { isOpen } from '../../src/game/snake.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { LEVELS } from '../../src/modes/levels.ts';
import { MAZES } from '../../src/modes/mazes.ts';
import { APPLE_COUNTS, openBoard, SPEEDS } from '../../src/modes/mode.ts';
import { DEFAULT_SETUP, MODES, type ModeName, rulesOf } from '../../src/modes/setup.ts';
import { chooseDirection, type Player } from './bot.ts';
import { recordRun } from './recorder.ts';

/** The same cases on every machine, so that a failure can be repeated. */
export const seeded = (numRuns: number) => ({ seed: 20_270_105, numRuns });

export const anySeed = fc.noBias(fc.integer({ min: 0, max: MAX_SEED }));
export const anyTwists = fc.subarray(TWIST_NAMES);

export const anySetup = fc
  .record({
    mode: fc.constantFrom(...(Object.keys(MODES) as ModeName[])),
    size: fc.constantFrom('small' as const, 'medium' as const),
    speed: fc.constantFrom(...(Object.keys(SPEEDS) as (keyof typeof SPEEDS)[])),
    apples: fc.constantFrom(...APPLE_COUNTS),
    twists: anyTwists,
    layout: fc.constantFrom(...Object.keys(MAZES)),
    level: fc.integer({ min: 1, max: LEVELS.length }),
    assist: fc.boolean(),
  })
  .map((choices) => ({ ...DEFAULT_SETUP, ...choices }));

/** Boards so small that a short game crowds them. */
export const smallRules = fc
  .record({
    columns: fc.integer({ min: 5, max: 10 }),
    rows: fc.integer({ min: 5, max: 10 }),
    wrap: fc.boolean(),
    apples: fc.constantFrom(...APPLE_COUNTS),
    tailIsFatal: fc.boolean(),
    twists: anyTwists,
  })
  .map(({ columns, rows, ...changes }) => openBoard(columns, rows, changes));

export const anyRules = fc.oneof(smallRules, anySetup.map(rulesOf));

/** Plays well, but makes a random safe move one time in five and a blind one now and then. */
export function erraticPlayer(seed: number): Player {
  const dice = diceFor(seed, 'player', 0);
  return (game) => {
    const roll = dice(200);
    if (roll >= 40) return chooseDirection(game);
    const choices = DIRECTIONS.filter((direction) => roll === 0 || isOpen(game, direction));
    return choices[dice(choices.length || 1)] ?? (game.heading as Direction);
  };
}

export const anyRun = fc
  .tuple(anyRules, anySeed, fc.integer({ min: 1, max: 80 }))
  .map(([rules, seed, ticks]) =>
    recordRun(rules, seed, erraticPlayer(seed), (game) => game.tick >= ticks),
  );
