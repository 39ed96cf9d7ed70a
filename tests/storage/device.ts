/** A device's storage on fake-indexeddb, and ways to break it. */

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { restoreBackup } from '../../src/storage/backup.ts';
import { Saves } from '../../src/storage/saves.ts';
import { playedTo } from '../support/history.ts';

export const CLASSIC = 'mode=classic&size=medium&speed=normal&apples=1';

// The database runs on `setImmediate`, so only the app's own waits stand still.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Another page on the same storage. */
export function newTab() {
  const health = [];
  return Object.assign(new Saves((canSave) => health.push(canSave)), { health });
}

export function newDevice() {
  globalThis.indexedDB = new IDBFactory();
  return newTab();
}

export const scoring = (score: number, more = {}, address = 'mode=classic') => ({
  ...playedTo(address, (game) => game.score >= score),
  id: `run-${score}`,
  ...more,
});

export const finish = (saves, record) => saves.keep({ record, isOver: true });

export const merge = (saves, backup) =>
  restoreBackup(saves, { settings: {}, progress: {}, runs: [], ...backup }, () => {});

export const rowsOf = (saves, store) => saves.transact((it) => it.objectStore(store).getAll());

export const putRow = (saves, store, row, key?) =>
  saves.transact((it) => it.objectStore(store).put(row, key));

export const scoresOf = (runs) => runs.map((record) => record.result.score);

function refusing(target, method, name) {
  const spy = vi.spyOn(target, method).mockImplementation(() => {
    throw new DOMException('Refused', name);
  });
  return () => spy.mockRestore();
}

/** Each gives a function that mends the fault. */
export const deny = () => refusing(IDBFactory.prototype, 'open', 'SecurityError');
export const fill = () => refusing(IDBObjectStore.prototype, 'put', 'QuotaExceededError');

export function hang() {
  const spy = vi
    .spyOn(IDBFactory.prototype, 'open')
    .mockImplementation(() => new IDBOpenDBRequest());
  return () => spy.mockRestore();
}

/** Lets the app's waits run out, one after another, until the promise settles. */
export async function inTime(promise) {
  let isSettled = false;
  promise.finally(() => (isSettled = true)).catch(() => {});
  for (;;) {
    for (let turn = 0; turn < 200 && !isSettled; turn++) await new Promise(setImmediate);
    if (isSettled) return promise;
    await vi.advanceTimersToNextTimerAsync();
  }
}
