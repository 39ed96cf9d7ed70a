/**
 * Telling whether two records are one run. A run may be met at several lengths, and two tabs
 * without locks may take it different ways. Such ends share an id, but for trailing `+` signs.
 */

import { readTurns } from '../game/run.ts';
import type { StoredRun } from './rows.ts';

export const familyOf = (id: string) => id.replace(/\++$/, '');

/** Whether one run is the other, or the other played further with nothing lost. */
export function continues(later: StoredRun, earlier: StoredRun): boolean {
  const [long, short] = [later.run, earlier.run];
  const isAlike = later.key === earlier.key && later.kind === earlier.kind;
  if (!isAlike || long.seed !== short.seed || long.ticks < short.ticks) return false;
  if (later.result.score < earlier.result.score) return false;
  if (long.turns === short.turns) return true;
  if (!long.turns.startsWith(short.turns)) return false;
  // A turn at a tick that the shorter run passed going straight on is a parting of ways.
  const nextTurn = [...readTurns(long.turns).keys()][readTurns(short.turns).size] ?? 0;
  return nextTurn > short.ticks;
}

/** The first id of a family that is not taken. */
export function freeId(id: string, taken: unknown[]): string {
  let free = familyOf(id);
  while (taken.includes(free)) free += '+';
  return free;
}

/** The runs with one more, merged as filing would merge it. */
export function withMerged(runs: StoredRun[], record: StoredRun): StoredRun[] {
  const kin = runs.filter(({ id }) => familyOf(id) === familyOf(record.id));
  if (kin.some((twin) => continues(twin, record))) return runs;
  const shorter = kin.find((twin) => continues(record, twin));
  const taken = kin.map(({ id }) => id);
  const id = shorter?.id ?? freeId(record.id, taken);
  return [...runs.filter((run) => run !== shorter), { ...record, id }];
}
