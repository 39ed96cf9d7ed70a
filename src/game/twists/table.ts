/** Every twist, in the order in which they apply. Links number them by it, so new ones go last. */

import type { Rules } from '../rules.ts';
import { blocks } from './blocks.ts';
import { bonus } from './bonus.ts';
import { flip } from './flip.ts';
import { poison } from './poison.ts';
import { portal } from './portal.ts';
import { rush } from './rush.ts';
import type { Twist } from './twist.ts';
import { winged } from './winged.ts';
import { zen } from './zen.ts';

export const TWISTS = { portal, blocks, flip, winged, poison, bonus, rush, zen };

export type TwistName = keyof typeof TWISTS;
export const TWIST_NAMES = Object.keys(TWISTS) as TwistName[];

/** The given twists, each once, in the table's order. */
export const inOrder = (names: readonly string[]) =>
  TWIST_NAMES.filter((name) => names.includes(name));

/** Every step asks for its twists, so each list of names is looked up once. */
const known = new WeakMap<TwistName[], Twist[]>();

export function twistsOf({ twists: names }: Rules): Twist[] {
  let twists = known.get(names);
  if (!twists) {
    twists = inOrder(names).map((name) => TWISTS[name]);
    known.set(names, twists);
  }
  return twists;
}
