import { expect, test } from 'vitest';
import { createGame } from '../../src/game/step.ts';
import { setupOf } from '../../src/modes/address.ts';
import { DEFAULT_SETUP, rulesOf } from '../../src/modes/setup.ts';
import { pictureOf } from '../support/pictures.ts';

test('the default is classic, medium, normal and one apple', () => {
  const expected = { columns: 14, rows: 18, wrap: false, tickMs: 165, apples: 1, twists: [] };
  expect(rulesOf(DEFAULT_SETUP)).toMatchObject(expected);
});

test.each([
  ['mode=wrap', { wrap: true }],
  ['size=small', { columns: 10, rows: 12 }],
  ['size=large', { columns: 20, rows: 26 }],
  ['speed=slow', { tickMs: 230 }],
  ['speed=fast', { tickMs: 115 }],
  ['speed=turbo', { tickMs: 75 }],
  ['apples=5', { apples: 5 }],
])('%s gives %j', (address, rules) => {
  expect(rulesOf(setupOf(address))).toMatchObject(rules);
});

test('the order in which twists were chosen makes no difference', () => {
  expect(rulesOf({ ...DEFAULT_SETUP, twists: ['zen', 'flip'] }).twists).toEqual(['flip', 'zen']);
});

test.each(['small', 'medium', 'large'])('a %s snake starts on the middle row', (size) => {
  const rules = { ...rulesOf(setupOf(`size=${size}`)), apples: 0 };
  expect(pictureOf(createGame(rules, 1)).split('\n')[rules.rows / 2]).toMatch(/^[. ]*> > @[. ]+$/);
});
