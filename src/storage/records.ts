/** What the Records screen reads and deletes. Reading costs the same however many runs there are. */

import * as v from 'valibot';
import { readStore, type Transaction } from './database.ts';
import { isFiled, listRuns, recount, standingOf } from './filing.ts';
import { readable, type StoredRun, UnfinishedSchema } from './rows.ts';
import type { Saves } from './saves.ts';
import { countRun, emptyTally, type Tally, TallySchema } from './tally.ts';

const TOP = 10;

/** What is stored, unless it cannot be read, and the held runs that are not among it. */
function readWithHeld<Stored>(saves: Saves, read: (transaction: Transaction) => Promise<Stored>) {
  const held = saves.unfiled;
  return saves
    .transact(async (transaction) => {
      // A run is held until its write is confirmed, which may be after it has landed.
      const landed = await Promise.all(held.map((record) => isFiled(transaction, record)));
      return { stored: await read(transaction), held: held.filter((_, at) => !landed[at]) };
    })
    .catch(() => ({ stored: undefined, held }));
}

/** Every setup that has been played, from the latest. */
export async function readTallies(saves: Saves): Promise<Tally[]> {
  const { stored = [], held } = await readWithHeld(saves, async (transaction) => {
    const rows = Object.entries(await readStore(transaction, 'tallies'));
    return Promise.all(
      rows.map(([key, row]) => (v.is(TallySchema, row) ? row : recount(transaction, key))),
    );
  });
  const tallies = new Map(stored.map((tally) => [tally.key, tally]));
  for (const record of held) {
    tallies.set(record.key, countRun(tallies.get(record.key) ?? emptyTally(record.key), record));
  }
  return [...tallies.values()]
    .filter((tally) => tally.games > 0)
    .sort((a, b) => b.lastPlayed - a.lastPlayed);
}

/** With `isPartial`, the database could not be read and these are only the runs held in memory. */
export async function readRuns(saves: Saves, key: string, latestCount: number) {
  const { stored, held } = await readWithHeld(saves, async (transaction) => {
    const [top, latest, unfinished] = await Promise.all([
      listRuns(transaction, key, 'byStanding', TOP),
      listRuns(transaction, key, 'byTime', latestCount),
      transaction.objectStore('unfinished').getAll(),
    ]);
    const damagedUnfinished = unfinished.length - readable(UnfinishedSchema, unfinished).length;
    const damaged = new Set([...top.damaged, ...latest.damaged]).size + damagedUnfinished;
    return { top: top.runs, latest: latest.runs, damaged };
  });
  const { top = [], latest = [], damaged = 0 } = stored ?? {};
  const own = held.filter((record) => record.key === key);
  return {
    top: [...top, ...own.filter((record) => record.kind === 'ranked')]
      .sort((a, b) => standingOf(b) - standingOf(a))
      .slice(0, TOP),
    latest: [...latest, ...own].sort((a, b) => b.endedAt - a.endedAt).slice(0, latestCount),
    damaged,
    isPartial: !stored,
  };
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

const isUnderWay = (row: unknown) => v.is(UnfinishedSchema, row) && !row.isOver;

export function deleteRun(saves: Saves, { id, key }: StoredRun): Promise<void> {
  const held = saves.unfiled.filter((record) => record.id === id);
  return saves.erase(held, async (transaction) => {
    // A run that has ended and waits there would be filed again at the next start.
    const unfinished = transaction.objectStore('unfinished');
    if (!isUnderWay(await unfinished.get(id)) || held.length > 0) await unfinished.delete(id);
    await transaction.objectStore('runs').delete(id);
    await recount(transaction, key);
  });
}

/** Damaged rows go too. Stars, settings and a run that is still under way stay. */
export function deleteAllRuns(saves: Saves): Promise<void> {
  const held = saves.unfiled;
  return saves.erase(held, async (transaction) => {
    for (const [id, row] of Object.entries(await readStore(transaction, 'unfinished'))) {
      const hasEnded = !isUnderWay(row) || held.some((record) => record.id === id);
      if (hasEnded) await transaction.objectStore('unfinished').delete(id);
    }
    await transaction.objectStore('runs').clear();
    await transaction.objectStore('tallies').clear();
  });
}
