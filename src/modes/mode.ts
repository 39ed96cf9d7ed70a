/** What a mode is, and the setup that picks one board from it. */

import type { Rules } from '../game/rules.ts';
import type { TwistName } from '../game/twists/table.ts';

export const SIZES = { small: [10, 12], medium: [14, 18], large: [20, 26] } as const;
export const SPEEDS = { slow: 230, normal: 165, fast: 115, turbo: 75 } as const;
export const APPLE_COUNTS = [1, 3, 5] as const;

export type Size = keyof typeof SIZES;
export type Speed = keyof typeof SPEEDS;

/** The choices that a mode may offer. */
export interface Options {
  size: Size;
  speed: Speed;
  apples: number;
  twists: TwistName[];
  layout: string;
  level: number;
  /** A calendar date, `2027-01-31`. */
  date: string;
}

export interface Mode {
  name: string;
  summary: string;
  /** The options that make a difference to it. Bests are kept apart by these. */
  options: (keyof Options)[];
  rules(options: Options): Rules;
  /** The seed, where everyone plays the same one. */
  seed?(options: Options): number;
  /** Says which board this is, where the mode has several. */
  boardName?(options: Options): string;
}

/** Ordinary rules for an empty board, with a snake of three on the middle row. */
export function openBoard(columns: number, rows: number, changes: Partial<Rules> = {}): Rules {
  const head = Math.floor(rows / 2) * columns + Math.max(2, Math.floor(columns / 4));
  return {
    columns,
    rows,
    wrap: false,
    walls: [],
    start: { head, length: 3, heading: 'right' },
    apples: 1,
    appleScore: 1,
    quota: 0,
    tickMs: SPEEDS.normal,
    tailIsFatal: false,
    twists: [],
    assist: false,
    ...changes,
  };
}
