import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeSetup } from '../../src/modes/setup.ts';
import { decodeChallenge, encodeChallenge } from '../../src/sharing/code.ts';
import { describeChallenge } from '../../src/sharing/describe.ts';
import { anyChallenge, challengeOf, SEEDED } from './challenges.ts';

test('an honest link is described by its setup', () => {
  const isBelieved = fc.property(anyChallenge, (challenge) => {
    const opened = decodeChallenge(encodeChallenge(challenge));
    expect(describeChallenge(opened)).toEqual(describeSetup(opened.setup));
  });
  fc.assert(isBelieved, SEEDED);
});

test('a link whose rules are not its setup’s is described by its rules', () => {
  const challenge = challengeOf({ speed: 'turbo' }, {}, { appleScore: 9, twists: ['zen'] });
  expect(describeChallenge(challenge)).toEqual([
    'Custom board',
    '14×18',
    '75 ms a move',
    '9 points an apple',
    'zen',
  ]);
});

test.each([
  ['a daily on another seed', challengeOf({ mode: 'daily' }, { seed: 1 })],
  ['a chosen seed that was not played', challengeOf({ seed: 42 }, { seed: 43 })],
  ['a maze without its walls', challengeOf({ mode: 'maze' }, {}, { walls: [] })],
  ['hidden assistance', challengeOf({}, {}, { assist: true })],
  ['a head start', challengeOf({}, {}, { start: { head: 129, length: 4, heading: 'right' } })],
])('%s is a custom board', (_, challenge) => {
  expect(describeChallenge(challenge)[0]).toBe('Custom board');
});

test('the order of twists makes no difference', () => {
  const challenge = challengeOf({ twists: ['portal', 'zen'] }, {}, { twists: ['zen', 'portal'] });
  expect(describeChallenge(challenge)).toEqual(['Classic', 'portal', 'zen']);
});
