/** Putting finished runs away, with the tallies and stars that follow from them. */

import * as v from 'valibot';
import { MAX_TICKS } from '../game/rules.ts';
import type { Transaction } from './database.ts';
import { mergeProgress, progressOf, raiseProgress } from './progress.ts';
import { readable, type StoredRun, StoredRunSchema } from './rows.ts';
import { countRun, emptyTally, type Tally, TallySchema } from './tally.ts';

/** Orders a setup's runs by score, then by fewer moves. Runs that cannot be a best come below 0. */
const standingOf = ({ kind, result, run }: StoredRun) =>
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

/** Whether one run is the other, or the other played further with nothing lost. */
const continues = (later: StoredRun, earlier: StoredRun) =>
  later.run.seed === earlier.run.seed &&
  later.run.ticks >= earlier.run.ticks &&
  later.result.score >= earlier.result.score &&
  later.run.turns.startsWith(earlier.run.turns);

type Placing = 'known' | 'added' | 'lengthened' | 'taken';

async function place(transaction: Transaction, record: StoredRun): Promise<Placing> {
  const runs = transaction.objectStore('runs');
  const row = await runs.get(record.id);
  const [twin] = readable(StoredRunSchema, [row]);
  if (twin && continues(twin, record)) return 'known';
  if (row !== undefined && !(twin && continues(record, twin))) return 'taken';
  await runs.put({ ...record, standing: standingOf(record) });
  return twin ? 'lengthened' : 'added';
}

/** A damaged row or a run that went another way has the id. Both are kept, a `+` apart. */
async function placeBeside(transaction: Transaction, record: StoredRun): Promise<Placing> {
  for (let id = record.id.replace(/\++$/, ''); ; id += '+') {
    const placing = await place(transaction, { ...record, id });
    if (placing !== 'taken') return placing === 'known' ? placing : 'taken';
  }
}

/** Files runs with distinct ids, none twice. Returns those that were not there before. */
export async function fileRuns(transaction: Transaction, records: StoredRun[]) {
  const keys = [...new Set(records.map((record) => record.key))];
  const tallies = await Promise.all(keys.map((key) => readTally(transaction, key)));
  const placings = await Promise.all(
    records.map((record) => (record.id.endsWith('+') ? 'taken' : place(transaction, record))),
  );
  for (const [at, record] of records.entries()) {
    if (placings[at] === 'taken') placings[at] = await placeBeside(transaction, record);
  }
  const filed = records.filter((_, at) => placings[at] !== 'known');
  const clashed = records.filter((_, at) => placings[at] !== 'known' && placings[at] !== 'added');
  await Promise.all(
    tallies.map((tally) => {
      const isOwn = (record: StoredRun) => record.key === tally.key;
      if (clashed.some(isOwn)) return recount(transaction, tally.key);
      const counted = filed.filter(isOwn).reduce(countRun, tally);
      return transaction.objectStore('tallies').put(counted, tally.key);
    }),
  );
  await raiseProgress(transaction, mergeProgress(filed.map(progressOf)));
  return filed;
}
