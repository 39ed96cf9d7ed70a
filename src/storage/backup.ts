/** Gathering everything for a backup, and merging one back in. */

import type { Progress } from '../modes/campaign.ts';
import type { Backup } from './backup-file.ts';
import { LONG_PATIENCE_MS, readStore } from './database.ts';
import { fileRuns } from './filing.ts';
import { mergeProgress, progressOf, raiseProgress, readProgress } from './progress.ts';
import { readable, StoredRunSchema } from './rows.ts';
import type { Saves } from './saves.ts';
import { readSettings } from './settings.ts';

const RUNS_AT_A_TIME = 500;

/** What a restore added. */
export interface Gains {
  runs: number;
  stars: number;
  settings: number;
}

/** Runs that could not be saved are in it too. Damaged rows are left out, and counted. */
export async function gatherBackup(saves: Saves): Promise<Backup & { damaged: number }> {
  const held = saves.unfiled;
  const [settings, progress, rows] = await saves.transact(
    (transaction) =>
      Promise.all([
        readStore(transaction, 'settings'),
        readProgress(transaction),
        transaction.objectStore('runs').getAll(),
      ]),
    LONG_PATIENCE_MS,
  );
  const stored = readable(StoredRunSchema, rows);
  return {
    settings: readSettings(settings),
    progress: mergeProgress([progress, ...held.map(progressOf)]),
    runs: [...new Map([...stored, ...held].map((record) => [record.id, record])).values()],
    damaged: rows.length - stored.length,
  };
}

export const countStars = (progress: Progress) =>
  Object.values(progress).reduce((sum, stars) => sum + stars, 0);

/** One transaction, so it applies wholly or not at all. A setting chosen on this device stays. */
export function restoreBackup(saves: Saves, backup: Backup, onProgress: (share: number) => void) {
  return saves.transact(async (transaction): Promise<Gains> => {
    const starsBefore = countStars(await readProgress(transaction));
    let runs = 0;
    for (let done = 0; done < backup.runs.length; done += RUNS_AT_A_TIME) {
      onProgress(done / backup.runs.length);
      runs += (await fileRuns(transaction, backup.runs.slice(done, done + RUNS_AT_A_TIME))).length;
    }
    await raiseProgress(transaction, backup.progress);
    const chosen = readSettings(await readStore(transaction, 'settings'));
    const settings = Object.entries(backup.settings).filter(([name]) => !(name in chosen));
    for (const [name, value] of settings)
      await transaction.objectStore('settings').put(value, name);
    const stars = countStars(await readProgress(transaction)) - starsBefore;
    return { runs, stars, settings: settings.length };
  }, LONG_PATIENCE_MS);
}
