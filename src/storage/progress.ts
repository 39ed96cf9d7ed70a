/** The campaign's stars. They only ever rise. */

import * as v from 'valibot';
import { setupOf } from '../modes/address.ts';
import { levelOf, type Progress, starsFor } from '../modes/campaign.ts';
import { readStore, type Transaction } from './database.ts';
import { LevelSchema, StarsSchema, type StoredRun } from './rows.ts';

export async function readProgress(transaction: Transaction): Promise<Progress> {
  const rows = Object.entries(await readStore(transaction, 'progress'));
  const sound = rows.filter(
    ([level, stars]) => v.is(LevelSchema, level) && v.is(StarsSchema, stars),
  );
  return Object.fromEntries(sound) as Progress;
}

/** The stars that a run earned, as progress. */
export function progressOf({ key, kind, result, run }: StoredRun): Progress {
  if (kind !== 'ranked' || result.ending !== 'quota') return {};
  const { level } = setupOf(key);
  return { [level]: starsFor(levelOf(level), run.ticks) };
}

export function mergeProgress(all: Progress[]): Progress {
  const merged: Progress = {};
  for (const [level, stars] of all.flatMap(Object.entries<number>)) {
    merged[level] = Math.max(merged[level] ?? 0, stars);
  }
  return merged;
}

export async function raiseProgress(transaction: Transaction, earned: Progress): Promise<void> {
  const merged = mergeProgress([await readProgress(transaction), earned]);
  for (const level in earned) await transaction.objectStore('progress').put(merged[level], level);
}
