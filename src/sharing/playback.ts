/** A link holds no score. This finds it by playing the run, a little at a time. */

import {
  nextDirection,
  type Result,
  type Run,
  readTurns,
  resultOf,
  type Turns,
} from '../game/run.ts';
import { createGame, step } from '../game/step.ts';
import { MAX_LINK_TICKS, MAX_WORK } from './limits.ts';
import { Refusal } from './refusal.ts';
import { workOfStep } from './work.ts';

const SLICE_MS = 8;
/** Reading the clock costs as much as a step, so it waits for this much work. */
const WORK_PER_GLANCE = 500;
/** Even reading a long run's turns takes several slices. */
const BATCH_OF_TURNS = /(?:\d+\D){1,1000}/g;

/**
 * Rejects with a `Refusal` if the run goes on past its game's end, or costs too much to play.
 * `breathe` must hand the thread back to the page, and may reject to stop. `now` is in ms.
 */
export async function scoreChallenge(
  run: Run,
  breathe: () => Promise<void>,
  now: () => number,
): Promise<Result> {
  if (run.ticks > MAX_LINK_TICKS) throw new Refusal('long');
  let sliceStart = now();
  async function breatheIfDue(): Promise<void> {
    if (now() - sliceStart < SLICE_MS) return;
    await breathe();
    sliceStart = now();
  }

  const turns: Turns = new Map();
  let lastTurnTick = 0;
  for (const [batch] of run.turns.matchAll(BATCH_OF_TURNS)) {
    const batchStart = lastTurnTick;
    for (const [tick, direction] of readTurns(batch)) {
      lastTurnTick = batchStart + tick;
      turns.set(lastTurnTick, direction);
    }
    await breatheIfDue();
  }

  const game = createGame(run.rules, run.seed);
  let work = 0;
  while (game.tick < run.ticks) {
    const nextGlance = work + WORK_PER_GLANCE;
    while (game.tick < run.ticks && work < nextGlance) {
      if (game.ending) throw new Refusal('altered');
      step(game, nextDirection(game, turns));
      work += workOfStep(game);
    }
    if (work > MAX_WORK) throw new Refusal('long');
    await breatheIfDue();
  }
  return resultOf(game);
}
