/** What a setup's runs add up to. It is kept beside them, so that no screen has to read them all. */

import * as v from 'valibot';
import { MILESTONES } from '../game/state.ts';
import { localDate } from './local-date.ts';
import type { StoredRun } from './rows.ts';

const Counts = v.record(v.string(), v.number());

export const TallySchema = v.object({
  key: v.string(),
  games: v.number(),
  apples: v.number(),
  elapsed: v.number(),
  lastPlayed: v.number(),
  endings: Counts,
  best: v.number(),
  /** The best time to each milestone, by its apples, and to a board that is `full`. */
  times: Counts,
  /** The best score of each date. */
  days: Counts,
});

export type Tally = v.InferOutput<typeof TallySchema>;

export const emptyTally = (key: string): Tally => ({
  key,
  games: 0,
  apples: 0,
  elapsed: 0,
  lastPlayed: 0,
  endings: {},
  best: 0,
  times: {},
  days: {},
});

/** The times that a run set, named as in a tally. */
export function timesOf({ splits, ending, elapsed }: StoredRun['result']): [string, number][] {
  const times = splits.map((time, at): [string, number] => [`${MILESTONES[at]}`, time]);
  return ending === 'filled' ? [...times, ['full', elapsed]] : times;
}

export function countRun(tally: Tally, { kind, endedAt, result }: StoredRun): Tally {
  tally.games++;
  tally.apples += result.apples;
  tally.elapsed += result.elapsed;
  tally.lastPlayed = Math.max(tally.lastPlayed, endedAt);
  tally.endings[result.ending] = (tally.endings[result.ending] ?? 0) + 1;
  if (kind !== 'ranked') return tally;
  const day = localDate(endedAt);
  tally.best = Math.max(tally.best, result.score);
  tally.days[day] = Math.max(tally.days[day] ?? 0, result.score);
  for (const [name, time] of timesOf(result)) {
    tally.times[name] = Math.min(tally.times[name] ?? time, time);
  }
  return tally;
}
