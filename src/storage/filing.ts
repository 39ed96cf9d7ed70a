/** Putting finished runs away, with the tallies and stars that follow from them. */

import * as v from 'valibot';
import { MAX_TICKS } from '../game/rules.ts';
import type { Transaction } from './database.ts';
import { continues, familyOf, freeId } from './kinship.ts';
import { mergeProgress, progressOf, raiseProgress } from './progress.ts';
import { readable, type StoredRun, StoredRunSchema } from './rows.ts';
import { countRun, emptyTally, type Tally, TallySchema } from './tally.ts';

/** Orders a setup's runs by score, then by fewer moves. Runs that cannot be a best come below 0. */
export const standingOf = ({ kind, result, run }: StoredRun) =>
  kind === 'ranked' ? result.score + 1 - run.ticks / (MAX_TICKS + 1) : -1;

const within = (key: string, least: number) => IDBKeyRange.bound([key, least], [key, Infinity]);

/** A setup's best or latest runs, and the number of damaged rows met on the way. */
export async function listRuns(
  transaction: Transaction,
  key: string,
  order: 'byStanding' | 'byTime',
  count: number,
): Promise<{ runs: StoredRun[]; damaged: unknown[] }> {
  const list = { runs: [] as StoredRun[], damaged: [] as unknown[] };
  const index = transaction.objectStore('runs').index(order);
  let cursor = await index.openCursor(within(key, 0), 'prev');
  for (; cursor && list.runs.length < count; cursor = await cursor.continue()) {
    if (v.is(StoredRunSchema, cursor.value)) list.runs.push(cursor.value);
    else list.damaged.push(cursor.primaryKey);
  }
  return list;
}

export async function recount(transaction: Transaction, key: string): Promise<Tally> {
  const rows = await transaction.objectStore('runs').index('byTime').getAll(within(key, 0));
  const tally = readable(StoredRunSchema, rows).reduce(countRun, emptyTally(key));
  const tallies = transaction.objectStore('tallies');
  await (tally.games > 0 ? tallies.put(tally, key) : tallies.delete(key));
  return tally;
}

/** A tally holds nothing of its own, so a damaged or missing one is simply made again. */
export async function readTally(transaction: Transaction, key: string): Promise<Tally> {
  const row = await transaction.objectStore('tallies').get(key);
  return v.is(TallySchema, row) ? row : recount(transaction, key);
}

/** The rows under a run's id and under that id with `+` signs: all their ids, and the sound ones. */
async function readKin(transaction: Transaction, id: string) {
  const family = familyOf(id);
  // The comma is the character after the plus.
  const range = IDBKeyRange.bound(family, `${family},`, false, true);
  const near = (await transaction.objectStore('runs').getAll(range)) as { id: string }[];
  const rows = near.filter((row) => familyOf(row.id) === family);
  return { ids: rows.map((row) => row.id), kin: readable(StoredRunSchema, rows) };
}

export async function isFiled(transaction: Transaction, record: StoredRun): Promise<boolean> {
  return (await readKin(transaction, record.id)).kin.some((twin) => continues(twin, record));
}

type Placing = 'known' | 'added' | 'clashed';

/** A damaged row, or a run that went another way, keeps its place and gains a neighbour. */
async function place(transaction: Transaction, record: StoredRun): Promise<Placing> {
  const { ids, kin } = await readKin(transaction, record.id);
  if (kin.some((twin) => continues(twin, record))) return 'known';
  const id = kin.find((twin) => continues(record, twin))?.id ?? freeId(record.id, ids);
  await transaction.objectStore('runs').put({ ...record, id, standing: standingOf(record) });
  return ids.length > 0 ? 'clashed' : 'added';
}

/** Files runs, none twice. Returns those that were not there before. */
export async function fileRuns(transaction: Transaction, records: StoredRun[]) {
  const keys = [...new Set(records.map((record) => record.key))];
  const tallies = await Promise.all(keys.map((key) => readTally(transaction, key)));
  // Runs go in side by side, but each waits for the last of its own family.
  const latest = new Map<string, Promise<Placing>>();
  const placings = await Promise.all(
    records.map((record) => {
      const family = familyOf(record.id);
      const put = () => place(transaction, record);
      const placing = latest.get(family)?.then(put) ?? put();
      latest.set(family, placing);
      return placing;
    }),
  );
  const filed = records.filter((_, at) => placings[at] !== 'known');
  const clashed = records.filter((_, at) => placings[at] === 'clashed');
  await Promise.all(
    tallies.map(async (tally) => {
      const isOwn = (record: StoredRun) => record.key === tally.key;
      if (clashed.some(isOwn)) return recount(transaction, tally.key);
      const counted = filed.filter(isOwn).reduce(countRun, tally);
      return transaction.objectStore('tallies').put(counted, tally.key);
    }),
  );
  await raiseProgress(transaction, mergeProgress(filed.map(progressOf)));
  return filed;
}
