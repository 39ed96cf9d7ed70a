import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../src/game/step.ts';
import { addressOf, keyOf, readAddress, setupOf } from '../../src/modes/address.ts';
import { DEFAULT_SETUP, describeSetup, rulesOf, seedOf } from '../../src/modes/setup.ts';
import { anySetup, seeded } from '../support/arbitraries.ts';

const FULL = 'mode=wrap&size=small&speed=fast&apples=3&twists=portal,rush&seed=42';

test('an address names a setup, and the setup gives it back', () => {
  const { setup, problems } = readAddress(`#${FULL}`);
  expect([addressOf(setup), seedOf(setup), problems]).toEqual([FULL, 42, []]);
  expect(describeSetup(setup).join()).toBe('Wrap,small,fast,3 apples,portal,rush,seed 42');
});

test('left-out parts take their defaults', () => {
  expect(readAddress('')).toEqual({ setup: DEFAULT_SETUP, problems: [] });
});

test.each([
  ['mode', 'constructor'],
  ['size', 'huge'],
  ['speed', ''],
  ['apples', '2'],
  ['twists', 'lava'],
  ['layout', '__proto__'],
  ['level', '0'],
  ['level', '999'],
  ['date', '2027-02-30'],
  ['seed', '-1'],
  ['seed', '4294967296'],
  ['colour', 'red'],
])('a bad %s, “%s”, is named and takes its default', (name, text) => {
  expect(readAddress(`${name}=${text}`)).toEqual({
    setup: DEFAULT_SETUP,
    problems: [expect.stringContaining(name)],
  });
});

test('twists on a mode that takes none are named', () => {
  expect(readAddress('mode=tiny&twists=zen').problems).toEqual([expect.stringContaining('Tiny')]);
});

test('any text gives a playable board', () => {
  const name = fc.constantFrom('mode', 'size', 'apples', 'twists', 'layout', 'level', 'date', '%');
  const value = fc.oneof(fc.string(), fc.constantFrom('maze', 'daily', 'campaign', '5', 'zen,'));
  const property = fc.property(fc.array(fc.tuple(name, value)), (parts) => {
    const rules = rulesOf(setupOf(parts.map((part) => part.join('=')).join('&')));
    expect(createGame(rules, 1).food.length).toBeGreaterThan(0);
  });
  fc.assert(property, seeded(200));
});

test('a key holds all that decides the rules, and no seed', () => {
  const property = fc.property(anySetup, (setup) => {
    expect(rulesOf(setupOf(keyOf(setup)))).toEqual(rulesOf(setup));
    expect(keyOf({ ...setup, seed: 7 })).toBe(keyOf(setup));
  });
  fc.assert(property, seeded(100));
});

test.each([
  ['mode=tiny&speed=turbo', 'mode=tiny'],
  ['mode=maze&twists=bonus', 'mode=maze'],
  ['twists=zen,flip', 'twists=flip,zen'],
])('%s and %s share their bests', (one, other) => {
  expect(keyOf(setupOf(one))).toBe(keyOf(setupOf(other)));
});
