/** What the game reads and writes while it is played. A write never fails: it waits in the outbox. */

import { Database, putNow, readStore, transact } from './database.ts';
import { fileRuns, listRuns, readProgress, readTally } from './filing.ts';
import { Outbox } from './outbox.ts';
import { readable, type StoredRun, type Unfinished, UnfinishedSchema } from './rows.ts';
import { readSettings, type Settings } from './settings.ts';
import { NO_STANDING, type Standing, withRun } from './standing.ts';

export class Saves {
  readonly database = new Database();
  readonly outbox: Outbox;
  /** Runs that have not reached the database yet, by id. */
  private readonly held = new Map<string, Unfinished>();
  private readonly standings = new Map<string, Standing>();
  private readonly chosen: Partial<Settings> = {};

  constructor(onHealth: (canSave: boolean) => void) {
    this.outbox = new Outbox(this.database, onHealth);
  }

  /** Finished runs that are held only in memory. */
  get unfiled(): StoredRun[] {
    return [...this.held.values()].filter((row) => row.isOver).map((row) => row.record);
  }

  /** Settings, stars, and unfinished runs from the latest. Files any that ended in a dying page. */
  async load() {
    const stored = await this.database.retrying((connection) =>
      transact(connection, async (transaction) => {
        const [settings, progress, rows] = await Promise.all([
          readStore(transaction, 'settings'),
          readProgress(transaction),
          transaction.objectStore('unfinished').getAll(),
        ]);
        return { settings, progress, rows: readable(UnfinishedSchema, rows) };
      }),
    );
    const rows = stored.rows.map((row) => this.held.get(row.record.id) ?? row);
    for (const row of rows) if (row.isOver) this.keep(row);
    return {
      settings: { ...readSettings(stored.settings), ...this.chosen },
      progress: stored.progress,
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

  /** The last that was read of a setup, and whatever has been played since. */
  knownStanding = (key: string) => this.standings.get(key) ?? NO_STANDING;

  async readStanding(key: string): Promise<Standing> {
    const before = this.unfiled;
    const [{ best, times }, { runs }] = await this.database.retrying((connection) =>
      transact(connection, (transaction) =>
        Promise.all([readTally(transaction, key), listRuns(transaction, key, 'byStanding', 1)]),
      ),
    );
    const held = [...before, ...this.unfiled].filter((record) => record.key === key);
    this.standings.set(key, held.reduce(withRun, { best, times, bestRun: runs[0] }));
    return this.knownStanding(key);
  }

  /** Stores a run as it stands, and files it if it is over. */
  keep(row: Unfinished): Promise<void> {
    const { id, key } = row.record;
    this.held.set(id, row);
    if (row.isOver) this.standings.set(key, withRun(this.knownStanding(key), row.record));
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
