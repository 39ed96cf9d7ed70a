/** What the game reads and writes while it is played. A write never fails: it waits in the outbox. */

import { Database, putNow, readStore, type Transaction, transact } from './database.ts';
import { fileRuns, listRuns, readTally } from './filing.ts';
import { Outbox } from './outbox.ts';
import { mergeProgress, progressOf, readProgress } from './progress.ts';
import { readable, type StoredRun, type Unfinished, UnfinishedSchema } from './rows.ts';
import { readSettings, type Settings } from './settings.ts';
import { type Standing, withRun } from './standing.ts';

export class Saves {
  private readonly database = new Database();
  private readonly outbox: Outbox;
  /** Runs that have not reached the database yet, by id. */
  private readonly held = new Map<string, Unfinished>();
  private readonly chosen: Partial<Settings> = {};

  constructor(onHealth: (canSave: boolean) => void) {
    this.outbox = new Outbox(this.database, onHealth);
  }

  /** Finished runs that are held only in memory. */
  get unfiled(): StoredRun[] {
    return [...this.held.values()].filter((row) => row.isOver).map((row) => row.record);
  }

  /** One transaction, which must be safe to do twice. */
  transact<Outcome>(work: (transaction: Transaction) => Promise<Outcome>, patience?: number) {
    return this.database.retrying((connection) => transact(connection, work), patience);
  }

  /** Settings, stars, and unfinished runs from the latest. Files any that ended in a dying page. */
  async load() {
    const stored = await this.transact(async (transaction) => {
      const [settings, progress, rows] = await Promise.all([
        readStore(transaction, 'settings'),
        readProgress(transaction),
        transaction.objectStore('unfinished').getAll(),
      ]);
      return { settings, progress, rows: readable(UnfinishedSchema, rows) };
    });
    const rows = stored.rows.map((row) => this.held.get(row.record.id) ?? row);
    for (const row of rows) if (row.isOver) this.keep(row);
    return {
      settings: { ...readSettings(stored.settings), ...this.chosen },
      progress: mergeProgress([stored.progress, ...this.unfiled.map(progressOf)]),
      unfinished: rows
        .filter((row) => !row.isOver)
        .sort((a, b) => b.record.endedAt - a.record.endedAt),
    };
  }

  /** The latest state of an unfinished run, which another tab may have played on or ended. */
  async reread(row: Unfinished): Promise<Unfinished | undefined> {
    const { id } = row.record;
    const stored = this.database.retrying((connection) => connection.get('unfinished', id));
    const [latest] = readable(UnfinishedSchema, [
      this.held.get(id) ?? (await stored.catch(() => row)),
    ]);
    return latest?.isOver ? undefined : latest;
  }

  /** Counts runs that are still held, too. */
  async readStanding(key: string): Promise<Standing> {
    const before = this.unfiled;
    const [{ best, times }, { runs }] = await this.transact((transaction) =>
      Promise.all([readTally(transaction, key), listRuns(transaction, key, 'byStanding', 1)]),
    );
    const held = [...before, ...this.unfiled].filter((record) => record.key === key);
    return held.reduce(withRun, { best, times, bestRun: runs[0] });
  }

  /** Stores a run as it stands, and files it if it is over. */
  keep(row: Unfinished): Promise<void> {
    const { id } = row.record;
    this.held.set(id, row);
    return this.outbox.post(id, async (connection) => {
      // Filing takes several trips, which a closing page does not get, so this goes first.
      await Promise.all([
        putNow(connection, 'unfinished', id, row),
        row.isOver &&
          transact(connection, async (transaction) => {
            await fileRuns(transaction, [row.record]);
            await transaction.objectStore('unfinished').delete(id);
          }),
      ]);
      if (this.held.get(id) === row) this.held.delete(id);
    });
  }

  choose(settings: Partial<Settings>): void {
    for (const [name, value] of Object.entries(settings) as [keyof Settings, unknown][]) {
      Object.assign(this.chosen, { [name]: value });
      this.outbox.post(name, async (connection) => {
        await putNow(connection, 'settings', name, value);
        if (this.chosen[name] === value) delete this.chosen[name];
      });
    }
  }
}
