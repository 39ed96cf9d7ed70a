/** The full rules in a link, so that retuning a preset never changes an old challenge. */

import { DIRECTIONS } from '../game/direction.ts';
import { MAX_SIDE, type Rules } from '../game/rules.ts';
import { TWIST_NAMES, type TwistName } from '../game/twists/table.ts';
import type { BitReader, BitWriter } from './bits.ts';
import { Refusal } from './refusal.ts';

const HEADINGS = [...DIRECTIONS, null];
/** The orders of code that suit a board's side, and a cell or a tick's length. */
const SIDE_ORDER = 4;
const WIDE_ORDER = 7;

export function writeRules(bits: BitWriter, rules: Rules): void {
  const { columns, rows, start, walls } = rules;
  const cells = columns * rows;
  bits.number(columns, SIDE_ORDER);
  bits.number(rows, SIDE_ORDER);
  bits.flag(rules.wrap);
  // Cells skipped since the wall before, round the end of the board if need be.
  bits.list(walls.map((cell, at) => (cell - (walls[at - 1] ?? -1) - 1 + cells) % cells));
  bits.number(start.head, WIDE_ORDER);
  bits.number(start.length);
  bits.number(HEADINGS.indexOf(start.heading));
  bits.number(rules.apples);
  bits.number(rules.appleScore);
  bits.number(rules.quota);
  bits.number(rules.tickMs, WIDE_ORDER);
  bits.flag(rules.tailIsFatal);
  bits.list(rules.twists.map((name) => TWIST_NAMES.indexOf(name)));
  bits.flag(rules.assist);
}

/** Gives whatever the bits say. The run's schema decides whether those are rules. */
export function readRules(bits: BitReader): Record<keyof Rules, unknown> {
  const columns = bits.number(SIDE_ORDER);
  const rows = bits.number(SIDE_ORDER);
  if (Math.max(columns, rows) > MAX_SIDE) throw new Refusal('large');
  return {
    columns,
    rows,
    wrap: bits.flag(),
    walls: wallsAfter(bits.list(), columns * rows),
    start: {
      head: bits.number(WIDE_ORDER),
      length: bits.number(),
      heading: HEADINGS[bits.number()],
    },
    apples: bits.number(),
    appleScore: bits.number(),
    quota: bits.number(),
    tickMs: bits.number(WIDE_ORDER),
    tailIsFatal: bits.flag(),
    twists: bits.list().map(twistNumbered),
    assist: bits.flag(),
  };
}

function wallsAfter(skips: number[], cells: number): number[] {
  if (skips.length > cells) throw new Refusal('altered');
  let cell = -1;
  return skips.map((skip) => {
    cell = (cell + skip + 1) % cells;
    return cell;
  });
}

/** New twists go last in their table, so a number past its end comes from a later release. */
function twistNumbered(number: number): TwistName {
  const name = TWIST_NAMES[number];
  if (!name) throw new Refusal('newer');
  return name;
}
