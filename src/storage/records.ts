/** What the Records screen reads and deletes. Reading costs the same however many runs there are. */

import * as v from 'valibot';
import { LONG_PATIENCE_MS, readStore } from './database.ts';
import { listRuns, recount } from './filing.ts';
import { readable, type StoredRun, UnfinishedSchema } from './rows.ts';
import type { Saves } from './saves.ts';
import { emptyTally, type Tally, TallySchema } from './tally.ts';

const TOP = 10;

/** Every setup that has been played, from the latest. */
export function readTallies(saves: Saves): Promise<Tally[]> {
  return saves.transact(async (transaction) => {
    const rows = Object.entries(await readStore(transaction, 'tallies'));
    const tallies = await Promise.all(
      rows.map(([key, row]) => (v.is(TallySchema, row) ? row : recount(transaction, key))),
    );
    return tallies.filter((tally) => tally.games > 0).sort((a, b) => b.lastPlayed - a.lastPlayed);
  });
}

export function readRuns(saves: Saves, key: string, latestCount: number) {
  return saves.transact(async (transaction) => {
    const [top, latest, unfinished] = await Promise.all([
      listRuns(transaction, key, 'byStanding', TOP),
      listRuns(transaction, key, 'byTime', latestCount),
      transaction.objectStore('unfinished').getAll(),
    ]);
    const damagedUnfinished = unfinished.length - readable(UnfinishedSchema, unfinished).length;
    const damaged = new Set([...top.damaged, ...latest.damaged]).size + damagedUnfinished;
    return { top: top.runs, latest: latest.runs, damaged };
  });
}

/** Games, apples, time and endings over all setups. */
export function totalOf(tallies: Tally[]): Tally {
  const total = emptyTally('');
  for (const { games, apples, elapsed, endings } of tallies) {
    total.games += games;
    total.apples += apples;
    total.elapsed += elapsed;
    for (const [ending, count] of Object.entries(endings)) {
      total.endings[ending] = (total.endings[ending] ?? 0) + count;
    }
  }
  return total;
}

export function deleteRun(saves: Saves, { id, key }: StoredRun): Promise<void> {
  return saves.transact(async (transaction) => {
    await transaction.objectStore('runs').delete(id);
    await recount(transaction, key);
  }, LONG_PATIENCE_MS);
}

/** Stars and settings stay. */
export function deleteAllRuns(saves: Saves): Promise<void> {
  return saves.transact(async (transaction) => {
    await transaction.objectStore('runs').clear();
    await transaction.objectStore('tallies').clear();
  }, LONG_PATIENCE_MS);
}
