/** What there is to beat in one setup. */

import type { StoredRun } from './rows.ts';
import { countRun, emptyTally, type Tally } from './tally.ts';

export interface Standing extends Pick<Tally, 'best' | 'times'> {
  bestRun?: StoredRun;
}

export const NO_STANDING: Standing = { best: 0, times: {} };

export function withRun(standing: Standing, record: StoredRun): Standing {
  const before = { ...emptyTally(record.key), best: standing.best, times: { ...standing.times } };
  const { best, times } = countRun(before, record);
  const isBest = record.kind === 'ranked' && (best > standing.best || !standing.bestRun);
  return { best, times, bestRun: isBest ? record : standing.bestRun };
}
