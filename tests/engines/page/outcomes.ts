/** What must come out the same in every engine. Node runs this file too. */

import { playBack, resultOf } from '../../../src/game/run.ts';
import { createGame } from '../../../src/game/step.ts';
import { DEFAULT_SETUP, rulesOf, seedOf } from '../../../src/modes/setup.ts';
import frozen from '../../fixtures/runs.json';

export const playRecordedRuns = () =>
  frozen.map(({ name, run }) => {
    const game = playBack(run);
    return { name, ticks: game.tick, result: resultOf(game) };
  });

/** Of every daily from 2026 to 2036. The unit tests pin Node's boards. */
export async function dailiesDigest(): Promise<string> {
  const boards = Array.from({ length: 4018 }, (_, day) => {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const setup = { ...DEFAULT_SETUP, mode: 'daily' as const, date };
    const [rules, seed] = [rulesOf(setup), seedOf(setup) as number];
    return [rules, seed, createGame(rules, seed).food.map(({ cell }) => cell)];
  });
  const bytes = new TextEncoder().encode(JSON.stringify(boards));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
