/**
 * Turns in a link. They nearly always alternate between upright and level, so a direction takes
 * one bit, and the few turns that keep their axis (after a flip, or a bump in zen) are listed.
 */

import { DIRECTIONS, type Direction } from '../game/direction.ts';
import { readTurns, writeTurn } from '../game/run.ts';
import type { BitReader, BitWriter } from './bits.ts';

/** Most snakes start facing right, so the first turn is expected to be upright. */
const FIRST_AXIS = 1;

/** Rising whole numbers from 1, as the count of numbers skipped before each. */
const skipsOf = (rising: number[]) => rising.map((value, at) => value - (rising[at - 1] ?? 0) - 1);

export function writeTurnBits(bits: BitWriter, text: string): void {
  const turns = readTurns(text);
  // Clockwise from the top: the low bit is the axis, and the high bit the way along it.
  const ways = [...turns.values()].map((direction) => DIRECTIONS.indexOf(direction));
  const keepers = ways.flatMap((way, at) =>
    (way ^ (ways[at - 1] ?? FIRST_AXIS)) & 1 ? [] : at + 1,
  );
  bits.list(skipsOf([...turns.keys()]));
  bits.list(skipsOf(keepers));
  for (const way of ways) bits.flag(way > 1);
}

export function readTurnBits(bits: BitReader): string {
  const waits = bits.list();
  const stretches = bits.list().values();
  let untilKeeper = stretches.next().value ?? Infinity;
  let axis = FIRST_AXIS;
  let text = '';
  for (const wait of waits) {
    if (untilKeeper-- > 0) axis ^= 1;
    else untilKeeper = stretches.next().value ?? Infinity;
    text += writeTurn(wait + 1, DIRECTIONS[bits.flag() ? axis + 2 : axis] as Direction);
  }
  return text;
}
