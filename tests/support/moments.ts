/** Short runs that lead to a moment of interest, so that a browser test need not play for long. */

import { playBack } from '../../src/game/run.ts';
import type { Game } from '../../src/game/state.ts';
import type { StoredRun } from '../../src/storage/rows.ts';
import { type Player as Bot, chooseDirection } from './bot.ts';
import { playedTo, resumeAt } from './history.ts';
import type { Paced } from './paced.ts';

/** The bot's run to the moment, on the first seed that gets there within `ticks`. */
export function firstRunTo(
  address: string,
  isMoment: (game: Game) => boolean,
  ticks = 300,
  bot: Bot = chooseDirection,
): StoredRun {
  for (let seed = 1; seed < 1000; seed++) {
    const record = playedTo(address, (game) => isMoment(game) || game.tick >= ticks, seed, bot);
    if (isMoment(playBack(record.run))) return record;
  }
  throw new Error(`No seed of ${address} leads to ${isMoment}`);
}

/** Reopens the open app a step before a run's end, and plays that step by touch. */
export async function playLastStep(paced: Paced, record: StoredRun) {
  const ticks = record.run.ticks - 1;
  const gaps = [...record.run.turns.matchAll(/\d+/g)].reduce((sum, [gap]) => sum + Number(gap), 0);
  const turns = gaps > ticks ? record.run.turns.replace(/\d+\D$/, '') : record.run.turns;
  const before = await resumeAt(paced, { ...record, run: { ...record.run, turns, ticks } });
  await paced.tap('Resume');
  await paced.until('countdown');
  return { before, after: await paced.follow(record.run, ticks) };
}
