/**
 * A setup in a link: its address, with the usual phrases shortened to one number each. Anything
 * else is spelled out, so a new mode or maze needs no change here.
 */

import { addressOf, readAddress } from '../modes/address.ts';
import type { Setup } from '../modes/setup.ts';
import type { BitReader, BitWriter } from './bits.ts';
import { Refusal } from './refusal.ts';

/** Part of the format, so it never changes. Numbers past its end are ASCII characters. */
const PHRASES = `
  mode=classic &size=medium &speed=normal &apples=1 &twists= , mode=wrap mode=maze&layout=
  mode=campaign&level= mode=daily&date=20 mode= &size=small &size=large &speed=slow &speed=fast
  &speed=turbo &apples= &seed= &assist=on portal blocks flip winged poison bonus rush zen
  0 1 2 3 4 5 6 7 8 9 -`
  .trim()
  .split(/\s+/);

const SYMBOLS = [
  ...PHRASES,
  ...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)),
];
const MAX_SYMBOLS = 200;

export function writeSetup(bits: BitWriter, setup: Setup): void {
  const address = addressOf(setup) + (setup.assist ? '&assist=on' : '');
  const pieces = address.match(new RegExp(`${PHRASES.join('|')}|.`, 'g')) ?? [];
  bits.list(pieces.map((piece) => SYMBOLS.indexOf(piece)));
}

/** A part that this release does not know takes its default: the run carries its own rules. */
export function readSetup(bits: BitReader): Setup {
  const symbols = bits.list();
  if (symbols.length > MAX_SYMBOLS) throw new Refusal('altered');
  return readAddress(symbols.map((symbol) => SYMBOLS[symbol]).join('')).setup;
}
