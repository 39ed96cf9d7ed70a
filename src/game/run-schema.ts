/**
 * What a run and its result must look like when they come from outside: a stored row, a backup or
 * a link. A run that passes is safe to play and to draw.
 */

import * as v from 'valibot';
import { DIRECTIONS } from './direction.ts';
import { MAX_SEED, MAX_SIDE, MAX_TICKS, MIN_SIDE, type Rules } from './rules.ts';
import type { Result, Run } from './run.ts';
import { ENDINGS } from './state.ts';
import { startingCells } from './step.ts';
import { TWIST_NAMES } from './twists/table.ts';

const MAX_CELLS = MAX_SIDE * MAX_SIDE;

/** Out of range is a fault of type, so that the checks on the whole never meet a wild number. */
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  );

/** Assisted ticks can last a fraction of a millisecond more. */
const duration = v.custom<number>((value) => Number.isFinite(value) && (value as number) >= 0);

/** Whether each wall and each segment of the starting snake has a cell of the board to itself. */
function isLaidOut(rules: Rules): boolean {
  const taken = [...rules.walls, ...startingCells(rules)];
  return (
    new Set(taken).size === rules.walls.length + rules.start.length &&
    taken.every((cell) => cell >= 0 && cell < rules.columns * rules.rows)
  );
}

/** One pass by character: a pattern for the whole text would overflow the stack on a long run. */
function hasSoundTurns({ turns, ticks }: Run): boolean {
  let tick = 0;
  let gap = 0;
  for (let at = 0; at < turns.length; at++) {
    const digit = turns.charCodeAt(at) - 48;
    if (digit >= (gap ? 0 : 1) && digit <= 9) {
      gap = gap * 10 + digit;
    } else {
      if (!gap || !'urdl'.includes(turns.charAt(at))) return false;
      tick += gap;
      gap = 0;
    }
  }
  return !gap && tick <= ticks;
}

const RulesSchema = v.pipe(
  v.object({
    columns: whole(MIN_SIDE, MAX_SIDE),
    rows: whole(MIN_SIDE, MAX_SIDE),
    wrap: v.boolean(),
    walls: v.array(whole(0, MAX_CELLS)),
    start: v.object({
      head: whole(0, MAX_CELLS),
      length: whole(1, MAX_SIDE),
      heading: v.nullable(v.picklist(DIRECTIONS)),
    }),
    apples: whole(1, 16),
    appleScore: whole(1, 1000),
    quota: whole(0, MAX_CELLS),
    tickMs: whole(20, 2000),
    tailIsFatal: v.boolean(),
    twists: v.array(v.picklist(TWIST_NAMES)),
    assist: v.boolean(),
  }),
  v.check((rules) => isLaidOut(rules) && new Set(rules.twists).size === rules.twists.length),
);

export const RunSchema: v.GenericSchema<Run> = v.pipe(
  v.object({
    rules: RulesSchema,
    seed: whole(0, MAX_SEED),
    turns: v.string(),
    ticks: whole(0, MAX_TICKS),
  }),
  v.check(hasSoundTurns),
);

export const ResultSchema: v.GenericSchema<Result> = v.object({
  score: whole(0),
  length: whole(1, MAX_CELLS),
  apples: whole(0),
  elapsed: duration,
  splits: v.array(duration),
  ending: v.picklist([...ENDINGS, 'left']),
});
