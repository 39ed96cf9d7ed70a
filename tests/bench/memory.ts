import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { autoplay } from '../support/autoplay.ts';
import type { Player } from '../support/player.ts';
import type { Benchmark, Row } from './report.ts';
import { processesOf, withPhone } from './rig.ts';

/** The bytes that the worker still holds after a collection. Playwright has no session for one. */
async function workerHeap({ context }: Player): Promise<number> {
  const browser = await context.browser().newBrowserCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId } = targetInfos.find((it) => it.type === 'worker');
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId });
  const ask = (id: number, method: string) =>
    new Promise((resolve, reject) => {
      browser.on('Target.receivedMessageFromTarget', ({ message }) => {
        const answer = JSON.parse(message);
        if (answer.id === id) resolve(answer.result);
      });
      const message = JSON.stringify({ id, method });
      browser.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  await ask(1, 'HeapProfiler.collectGarbage');
  const { usedSize } = await ask(2, 'Runtime.getHeapUsage');
  await browser.detach();
  return usedSize;
}

/** In MB. The resident size of the page's process takes in its worker and its bitmaps. */
async function weigh(player: Player) {
  await player.cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await player.cdp.send('Runtime.getHeapUsage');
  const heap = (usedSize + (await workerHeap(player))) / 1e6;
  const ids = (await processesOf(player)).filter((it) => it.type === 'renderer').map((it) => it.id);
  const sizes = `${execFileSync('ps', ['-o', 'rss=', '-p', ids.join()])}`.trim().split(/\s+/);
  return { heap, resident: Math.max(...sizes.map(Number)) / 1e3 };
}

/** The baseline is a quarter of the way in, once code has been compiled and caches have filled. */
async function soak(
  measure: string,
  player: Player,
  quarter: () => Promise<unknown>,
): Promise<Row> {
  await quarter();
  const early = await weigh(player);
  for (let more = 0; more < 3; more++) await quarter();
  const late = await weigh(player);
  const words = ({ heap, resident }) =>
    `heap ${heap.toFixed(1)}, process ${resident.toFixed(0)} MB`;
  const isFlat = late.heap - early.heap < 0.5 && late.resident < 1.1 * early.resident;
  return {
    measure,
    ours: words(late),
    baseline: `${words(early)} early on`,
    target: ['flat', isFlat],
  };
}

export const memory: Benchmark = async function* ({ quick }) {
  const [restarts, minutes] = quick ? [20, 0.5] : [200, 10];
  yield await withPhone(async (player) => {
    await player.open('size=small&speed=turbo');
    return soak(`memory after ${restarts} restarts`, player, async () => {
      for (let game = 0; game < restarts / 4; game++) {
        await player.crash();
        await player.tap('Play again');
        await player.until('ready');
      }
    });
  });
  yield await withPhone(async (player) => {
    await player.open('mode=wrap&size=large&apples=3');
    await autoplay(player, 'cycle');
    return soak(`memory after a game of ${minutes} minutes`, player, () => delay(15_000 * minutes));
  });
};
