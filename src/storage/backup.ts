/** Gathering everything for a backup, and merging one back in. */

import type { Progress } from '../modes/campaign.ts';
import type { Backup } from './backup-file.ts';
import { readStore } from './database.ts';
import { fileRuns } from './filing.ts';
import { withMerged } from './kinship.ts';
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

export interface Gathering extends Backup {
  /** Rows that were left out. */
  damaged: number;
  /** Whether the database could not be read, which leaves only what is held in memory. */
  isPartial: boolean;
}

/** Runs that could not be saved are in it too. Fails only if there is no run to be had at all. */
export async function gatherBackup(saves: Saves): Promise<Gathering> {
  const [held, chosen] = [saves.unfiled, { ...saves.chosen }];
  const found = await saves
    .transactAtLength((transaction) =>
      Promise.all([
        readStore(transaction, 'settings'),
        readProgress(transaction),
        transaction.objectStore('runs').getAll(),
      ]),
    )
    .catch((error) => {
      if (held.length === 0) throw error;
    });
  const [settings, progress, rows] = found ?? [{}, {}, []];
  const stored = readable(StoredRunSchema, rows);
  return {
    settings: { ...readSettings(settings), ...chosen },
    progress: mergeProgress([progress, ...held.map(progressOf)]),
    runs: held.reduce(withMerged, stored),
    damaged: rows.length - stored.length,
    isPartial: !found,
  };
}

export const countStars = (progress: Progress) =>
  Object.values(progress).reduce((sum, stars) => sum + stars, 0);

/** One transaction, so it applies wholly or not at all. A setting chosen on this device stays. */
export function restoreBackup(saves: Saves, backup: Backup, onProgress: (share: number) => void) {
  return saves.transactAtLength(async (transaction): Promise<Gains> => {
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
  });
}
