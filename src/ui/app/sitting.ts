/** A sitting is one run on the board, with what the page knows about it besides its moves. */

import type { Result, Run } from '../../game/run.ts';
import { keyOf, setupOf } from '../../modes/address.ts';
import { rulesOf, type Setup, seedOf } from '../../modes/setup.ts';
import { newRunId, type Rival, type StoredRun, type Unfinished } from '../../storage/rows.ts';

export interface Sitting {
  id: string;
  setup: Setup;
  kind: StoredRun['kind'];
  /** Grows with each frame, so that the page can store it without asking the worker. */
  run: Run;
  rival?: Rival;
  /** Names a race's board, whose rules need not be those of its setup. */
  title?: string[];
  /** Whether it has ended and been filed. */
  isOver?: boolean;
}

export function newSitting(setup: Setup): Sitting {
  const seed = seedOf(setup) ?? Math.floor(Math.random() * 2 ** 32);
  return {
    id: newRunId(),
    setup,
    kind: setup.seed === undefined ? 'ranked' : 'seeded',
    run: { rules: rulesOf(setup), seed, turns: '', ticks: 0 },
  };
}

/** The rival's own board and apples, at the pace that this player has chosen. */
export function newRace(setup: Setup, rival: Rival): Sitting {
  const rules = { ...rival.run.rules, assist: setup.assist };
  const run = { rules, seed: rival.run.seed, turns: '', ticks: 0 };
  return { id: newRunId(), setup, kind: 'race', run, rival };
}

export function setupOfRecord({ key, kind, run }: StoredRun): Setup {
  return { ...setupOf(key), seed: kind === 'seeded' ? run.seed : undefined };
}

export function sittingOf({ record, rival }: Unfinished): Sitting {
  const { id, kind, run } = record;
  return { id, setup: setupOfRecord(record), kind, run: { ...run }, rival };
}

export function recordOf({ id, setup, kind, run }: Sitting, result: Result): StoredRun {
  return { id, key: keyOf(setup), kind, endedAt: Date.now(), result, run: { ...run } };
}
