/**
 * Everything that decides a game, apart from its seed and turns. Every stored run carries its
 * own copy, so the meaning of a released field never changes: new behaviour is a new field.
 */

import type { Grid } from './board.ts';
import type { Direction } from './direction.ts';
import type { TwistName } from './twists/table.ts';

export interface Rules extends Grid {
  /** Cells that are walls from the start. */
  walls: number[];
  /** The snake lies straight behind its head. With no heading it is one cell long. */
  start: { head: number; length: number; heading: Direction | null };
  /** Apples on the board at once. */
  apples: number;
  appleScore: number;
  /** Apples that win the game, or 0 to play until the board is full. */
  quota: number;
  tickMs: number;
  /** Whether the cell that the tail is leaving kills. */
  tailIsFatal: boolean;
  twists: TwistName[];
  /** Stretches every tick, and changes nothing else. */
  assist: boolean;
}

export const MIN_SIDE = 5;
export const MAX_SIDE = 64;
/** A run ends here: over 22 hours at the quickest pace. */
export const MAX_TICKS = 2_000_000;
export const MAX_SEED = 2 ** 32 - 1;
