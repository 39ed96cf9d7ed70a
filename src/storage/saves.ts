/** What the game reads and writes while it is played. A write never fails: it waits in the outbox. */

import {
  type Connection,
  Database,
  LONG_PATIENCE_MS,
  putNow,
  readStore,
  type Transaction,
  transact,
} from './database.ts';
import { fileRuns, listRuns, readTally } from './filing.ts';
import { Outbox } from './outbox.ts';
import { mergeProgress, progressOf, readProgress } from './progress.ts';
import { readable, type StoredRun, type Unfinished, UnfinishedSchema } from './rows.ts';
import { readSettings, type Settings } from './settings.ts';
import { type Standing, withRun } from './standing.ts';

async function readStart(transaction: Transaction) {
  const [settings, progress, rows] = await Promise.all([
    readStore(transaction, 'settings'),
    readProgress(transaction),
    transaction.objectStore('unfinished').getAll(),
  ]);
  return { settings, progress, rows: readable(UnfinishedSchema, rows) };
}

/** Changes nothing, and succeeds only if the database answers. */
const probe = (connection: Connection) => transact(connection, readStart);

export class Saves {
  private readonly database = new Database();
  private readonly outbox: Outbox;
  /** Runs that have not reached the database yet, by id. */
  private readonly held = new Map<string, Unfinished>();
  /** Settings that have not reached it yet. */
  readonly chosen: Partial<Settings> = {};
  private readonly longJobs = new Set<Promise<unknown>>();

  constructor(private readonly onHealth: (canSave: boolean) => void) {
    this.outbox = new Outbox(this.database, onHealth);
  }

  /** Finished runs that are held only in memory. */
  get unfiled(): StoredRun[] {
    return [...this.held.values()].filter((row) => row.isOver).map((row) => row.record);
  }

  /** Waits until a reload would lose nothing. */
  async untilIdle(): Promise<void> {
    while (!this.outbox.isEmpty || this.longJobs.size > 0) {
      await Promise.allSettled([this.outbox.untilEmpty(), ...this.longJobs]);
    }
  }

  /** One transaction, which must be safe to do twice. */
  transact<Outcome>(work: (transaction: Transaction) => Promise<Outcome>, patience?: number) {
    return this.database.retrying((connection) => transact(connection, work), patience);
  }

  /** For work on every run. It is given minutes, but only by a database that is answering. */
  transactAtLength<Outcome>(work: (transaction: Transaction) => Promise<Outcome>) {
    const job = this.database
      .retrying(probe)
      .then(() => this.transact(work, LONG_PATIENCE_MS))
      .finally(() => this.longJobs.delete(job));
    this.longJobs.add(job);
    return job;
  }

  /** Settings, stars, and unfinished runs from the latest. Files any that ended in a dying page. */
  async load() {
    const stored = await this.transact(readStart).catch((error) => {
      // The outbox goes on knocking, and says when it is worth loading again.
      this.onHealth(false);
      this.outbox.post('probe', probe);
      throw error;
    });
    const unheld = stored.rows.filter((row) => !this.held.has(row.record.id));
    const rows = [...unheld, ...this.held.values()];
    for (const row of unheld) if (row.isOver) this.keep(row);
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
    const read = () => this.database.retrying((connection) => connection.get('unfinished', id));
    const found = this.held.get(id) ?? (await read().catch(() => row));
    const [latest] = readable(UnfinishedSchema, [found]);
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

  /** Deletes by `work`, and drops the held runs that would otherwise be filed after it. */
  async erase(held: StoredRun[], work: (transaction: Transaction) => Promise<void>): Promise<void> {
    for (const { id } of held) {
      this.held.delete(id);
      this.outbox.post(id, probe);
    }
    await this.transactAtLength(work).catch((error) => {
      for (const record of held) this.keep({ record, isOver: true });
      throw error;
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
