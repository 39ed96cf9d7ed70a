/** The connection to IndexedDB, which may be denied, hang, or be cut at any moment. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { DATABASE_NAME } from './presence.ts';

/** Values are `unknown`, since a row may have been damaged since it was written. */
interface Stores extends DBSchema {
  runs: {
    key: string;
    value: unknown;
    indexes: { byStanding: [string, number]; byTime: [string, number] };
  };
  tallies: { key: string; value: unknown };
  unfinished: { key: string; value: unknown };
  progress: { key: string; value: unknown };
  settings: { key: string; value: unknown };
}

const STORES = ['runs', 'tallies', 'unfinished', 'progress', 'settings'] as const;
const VERSION = 1;
const PATIENCE_MS = 3000;
/** For work that reads or writes every run. */
export const LONG_PATIENCE_MS = 600_000;

export type Connection = IDBPDatabase<Stores>;
export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;
export type Work<Outcome> = (connection: Connection) => Promise<Outcome>;

function within<Outcome>(ms: number, promise: Promise<Outcome>): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer.')), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Database {
  private connection?: Connection;
  private opening?: Promise<Connection>;

  /** Starts the work at once if the database is open, since a page being hidden gets no later. */
  async use<Outcome>(work: Work<Outcome>, patience = PATIENCE_MS): Promise<Outcome> {
    const connection = this.connection ?? (await this.open());
    try {
      return await within(patience, work(connection));
    } catch (error) {
      this.drop(connection);
      throw error;
    }
  }

  /** For work that is safe to do twice: iOS cuts the connection of an app in the background. */
  retrying<Outcome>(work: Work<Outcome>, patience?: number): Promise<Outcome> {
    return this.use(work, patience).catch(() => this.use(work, patience));
  }

  private open(): Promise<Connection> {
    this.opening ??= within(PATIENCE_MS, this.connect()).finally(() => {
      this.opening = undefined;
    });
    return this.opening;
  }

  private async connect(): Promise<Connection> {
    const connection: Connection = await openDB<Stores>(DATABASE_NAME, VERSION, {
      upgrade(database) {
        const runs = database.createObjectStore('runs', { keyPath: 'id' });
        runs.createIndex('byStanding', ['key', 'standing']);
        runs.createIndex('byTime', ['key', 'endedAt']);
        for (const name of STORES.slice(1)) database.createObjectStore(name);
      },
      blocking: () => this.drop(connection),
      terminated: () => this.drop(connection),
    });
    // An opening that was given up on may still succeed, after another has.
    if (this.connection) connection.close();
    this.connection ??= connection;
    return this.connection;
  }

  private drop(connection: Connection): void {
    connection.close();
    if (this.connection === connection) this.connection = undefined;
  }
}

/** Applies the work wholly or not at all. */
export async function transact<Outcome>(
  connection: Connection,
  work: (transaction: Transaction) => Promise<Outcome>,
): Promise<Outcome> {
  const transaction = connection.transaction(STORES, 'readwrite');
  const working = work(transaction).catch((error) => {
    // A failed request has ended the transaction already, but a thrown error would let it commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** A whole store, by key. */
export async function readStore(
  transaction: Transaction,
  name: (typeof STORES)[number],
): Promise<Record<string, unknown>> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
}

/** Without the commit, a write made while the page is being hidden is lost. */
export async function putNow(
  connection: Connection,
  name: 'unfinished' | 'settings',
  key: string,
  value: unknown,
): Promise<void> {
  const transaction = connection.transaction(name, 'readwrite');
  const putting = transaction.store.put(value, key);
  transaction.commit();
  await Promise.all([putting, transaction.done]);
}
