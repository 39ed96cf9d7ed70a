import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SEED } from '../../src/game/rules.ts';
import { playBack, readTurns } from '../../src/game/run.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { addressOf } from '../../src/modes/address.ts';
import { BitWriter } from '../../src/sharing/bits.ts';
import { decodeChallenge, encodeChallenge } from '../../src/sharing/code.ts';
import { seal, unseal } from '../../src/sharing/envelope.ts';
import { MAX_CODE_LENGTH, MAX_LINK_TICKS } from '../../src/sharing/limits.ts';
import { writeRules } from '../../src/sharing/rules-bits.ts';
import { writeSetup } from '../../src/sharing/setup-bits.ts';
import { rankDirections } from '../support/bot.ts';
import { playRun } from '../support/recorder.ts';
import { anyChallenge, botChallenge, challengeOf, faultOf, SEEDED } from './challenges.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const anyCode = anyChallenge.map(encodeChallenge);
const faultIn = (code) => faultOf(() => decodeChallenge(code));
const travelled = (challenge) => decodeChallenge(encodeChallenge(challenge));

describe('encoding', () => {
  test('any run of any mode and twist mix survives, with its setup', () => {
    const survives = fc.property(anyChallenge, (challenge) => {
      const { setup, run } = travelled(challenge);
      expect(run).toEqual(challenge.run);
      expect(addressOf(setup)).toBe(addressOf(challenge.setup));
      expect(setup.assist).toBe(challenge.setup.assist);
    });
    fc.assert(survives, SEEDED);
  });

  test.each(TWIST_NAMES)('a played run with %s survives', (twist) => {
    const challenge = botChallenge(8, { size: 'small', twists: [twist] });
    expect(travelled(challenge).run).toEqual(challenge.run);
  });

  test('rules that no mode offers survive', () => {
    const rules = {
      columns: 64,
      rows: 64,
      walls: [4095, 0, 70, 69],
      start: { head: 2000, length: 1, heading: null },
      apples: 16,
      appleScore: 1000,
      quota: 4096,
      tickMs: 2000,
      twists: ['zen', 'portal'],
    };
    const challenge = challengeOf({}, { seed: MAX_SEED, turns: '500000l', ticks: 500_000 }, rules);
    expect(travelled(challenge).run).toEqual(challenge.run);
  });

  test('a code is base64url, and ends in a character that messengers keep in a link', () => {
    fc.assert(
      fc.property(anyCode, (code) => /^[\w-]+[A-Za-z\d]$/.test(code)),
      SEEDED,
    );
  });

  test('a mode from a later release still brings its run', () => {
    const { setup, run } = challengeOf();
    const bits = new BitWriter();
    bits.list([10, ...[...'hex'].map((letter) => 38 + letter.charCodeAt(0))]);
    writeRules(bits, run.rules);
    bits.fixed(run.seed, 32);
    bits.number(0, 10);
    bits.list([]);
    bits.list([]);
    expect(decodeChallenge(seal(bits.bytes))).toEqual({ setup, run });
  });
});

describe('a link to 100 apples on the medium board', () => {
  const linkLength = (challenge) =>
    `https://somebody.github.io/pocket-snake/#run=${encodeChallenge(challenge)}`.length;
  const steady = botChallenge(100);

  test('takes at most 600 characters', () => {
    expect(playBack(steady.run).eaten).toBe(100);
    expect(linkLength(steady)).toBeLessThanOrEqual(600);
  });

  test('also for a player who turns twice as often', () => {
    const zigzag = (game) => {
      const ranked = rankDirections(game);
      const turn = ranked.find(
        (way) => way.cost === ranked[0]?.cost && way.direction !== game.heading,
      );
      return ((game.tick % 2 === 0 && turn) || ranked[0])?.direction ?? game.heading;
    };
    const { run, game } = playRun(steady.run.rules, 1, zigzag, ({ eaten }) => eaten >= 100);
    expect(game.eaten).toBe(100);
    expect(readTurns(run.turns).size).toBeGreaterThan(2 * readTurns(steady.run.turns).size);
    expect(linkLength({ ...steady, run })).toBeLessThanOrEqual(600);
  });
});

describe('damage', () => {
  test('a code that stops anywhere short is cut', () => {
    const isCut = fc.property(anyCode, fc.nat(), (code, at) => {
      expect(faultIn(code.slice(0, at % code.length))).toBe('cut');
    });
    fc.assert(isCut, SEEDED);
  });

  test('any one character changed into any other is altered', () => {
    const code = encodeChallenge(botChallenge(2));
    const faults = [...code].flatMap((old, at) =>
      [...`${ALPHABET}!é `.replace(old, '')].map((other) =>
        faultIn(code.slice(0, at) + other + code.slice(at + 1)),
      ),
    );
    expect(new Set(faults)).toEqual(new Set(['altered']));
  });

  test('a character too many is altered', () => {
    const isAltered = fc.property(anyCode, fc.nat(), (code, place) => {
      const at = 8 + (place % (code.length - 7));
      expect(faultIn(`${code.slice(0, at)}x${code.slice(at)}`)).toBe('altered');
    });
    fc.assert(isAltered, SEEDED);
  });

  test('a later version is newer only while it is whole', () => {
    const code = seal([1, 2, 3, 4, 5, 6], 2);
    expect(faultIn(code)).toBe('newer');
    expect(faultIn(code.slice(0, -1))).toBe('cut');
    expect(faultIn(`${code.slice(0, -3)}zz${code.slice(-1)}`)).toBe('altered');
  });

  test('a twist from a later release is newer', () => {
    const { setup, run } = challengeOf();
    const bits = new BitWriter();
    writeSetup(bits, setup);
    const list = bits.list.bind(bits);
    bits.list = (values) => list(values.map(() => TWIST_NAMES.length));
    writeRules(bits, { ...run.rules, twists: ['zen'] });
    expect(faultIn(seal(bits.bytes))).toBe('newer');
  });

  test('random text is always refused', () => {
    const text = fc.tuple(fc.constantFrom('', 'sNaK'), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(text, (parts) => faultIn(parts.join('')) !== 'none'),
      SEEDED,
    );
  });

  test('wrong bits under a right checksum give a refusal or a sound run', () => {
    const isHandled = fc.property(anyCode, fc.nat(40), fc.nat(255), (code, at, byte) => {
      const forged = seal(Object.assign([...unseal(code)], { [at]: byte }));
      if (faultIn(forged) !== 'none') return;
      const challenge = decodeChallenge(forged);
      expect(travelled(challenge).run).toEqual(challenge.run);
    });
    fc.assert(isHandled, { ...SEEDED, numRuns: 1000 });
  });

  test.each([
    ['a snake in a wall', {}, { walls: [challengeOf().run.rules.start.head] }],
    ['a turn after the last tick', { turns: '9u', ticks: 8 }, {}],
    ['a million apples', {}, { apples: 1_000_000 }],
    ['a board of no cells', {}, { columns: 0, walls: [] }],
  ])('%s is altered', (_, run, rules) => {
    expect(faultOf(() => travelled(challengeOf({}, run, rules)))).toBe('altered');
  });
});

describe('limits', () => {
  test.each([
    ['ticks', { ticks: MAX_LINK_TICKS + 1 }],
    ['turns', { turns: '4u4r'.repeat(30_000), ticks: 240_000 }],
    ['turns by far', { turns: '1u1r'.repeat(200_000), ticks: 400_000 }],
  ])('a run with too many %s cannot be shared', (_, run) => {
    expect(() => encodeChallenge(challengeOf({}, run))).toThrow('too long to share');
  });

  test('a code with too many characters or ticks is refused', () => {
    expect(faultIn('A'.repeat(MAX_CODE_LENGTH + 1))).toBe('long');
    const { setup, run } = challengeOf();
    const bits = new BitWriter();
    writeSetup(bits, setup);
    writeRules(bits, run.rules);
    bits.fixed(run.seed, 32);
    bits.number(MAX_LINK_TICKS + 1, 10);
    expect(faultIn(seal(bits.bytes))).toBe('long');
  });

  test('a board past the largest is refused', () => {
    expect(faultOf(() => travelled(challengeOf({}, {}, { rows: 65 })))).toBe('large');
  });
});
