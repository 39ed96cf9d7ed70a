/** Short runs whose outcome does not depend on how busy the machine is. */

import { expect } from 'vitest';
import { playedTo, storeOf } from './history.ts';
import type { Player } from './player.ts';

/** Straight on, it is over in half a second. */
export const QUICK = 'mode=classic&size=small&speed=turbo';
/** Straight on, it never ends. */
export const ENDLESS = 'mode=wrap&size=small&speed=slow';
/** An unfinished run, to be resumed. */
export const AT_THREE = playedTo('mode=classic', (game) => game.score >= 3);

function seedScoring(score: number): number {
  const straightOn = (seed: number) =>
    playedTo(
      QUICK,
      () => false,
      seed,
      () => 'right',
    );
  let seed = 0;
  while (straightOn(seed).result.score !== score) seed++;
  return seed;
}

/** From the next page on, every `QUICK` run that goes straight on scores just this. */
export const rigApples = ({ page }: Player, score: number) =>
  page.addInitScript((seed) => {
    Math.random = () => seed / 2 ** 32;
  }, seedScoring(score));

export async function playAgain(player: Player) {
  await player.press('Play again');
  return player.until('ready');
}

/** Sets off straight ahead, and gives the state once the head has moved. */
export async function setOff(player: Player) {
  const { heading, data } = await player.state();
  const way = heading === 'none' ? 'right' : heading;
  await player.page.keyboard.press(`Arrow${way[0]?.toUpperCase()}${way.slice(1)}`);
  return player.until((state) => state.data.head !== data.head);
}

/** Makes the first move and pauses. The page presses Pause itself, so no wall can come first. */
export async function startAndPause(player: Player) {
  await player.page.evaluate(() => {
    const game = document.getElementById('game') as HTMLElement;
    const observer = new MutationObserver(() => {
      if (game.dataset.phase !== 'playing') return;
      observer.disconnect();
      document.getElementById('pause')?.click();
    });
    observer.observe(game, { attributes: true });
  });
  await setOff(player);
  return player.until('paused');
}

export async function endRun(player: Player) {
  await player.press('End run');
  return player.until('over');
}

/** Moves to another address without loading the page again, as a link into an open app does. */
export const followLink = ({ page }: Player, hash: string) =>
  page.evaluate((hash) => location.replace(`#${hash}`), hash);

/** Polls a store, which does not exist until the app has first written. */
export const expectStore = (player: Player, store: string, read = (rows) => rows) =>
  expect.poll(() => storeOf(player, store).then(read));

export const expectScores = (player: Player) =>
  expectStore(player, 'runs', (rows) => rows.map((row) => row.result.score).sort((a, b) => a - b));
