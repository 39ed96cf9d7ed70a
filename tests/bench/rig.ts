/** A phone for benchmarks, with probes put in from outside. */

import { setTimeout as delay } from 'node:timers/promises';
import { Player, type PlayerOptions } from '../support/player.ts';
import { serveSite } from '../support/site.ts';
import { sum } from './report.ts';

export async function withPhone<Outcome>(
  use: (player: Player) => Promise<Outcome>,
  options: PlayerOptions = {},
) {
  const site = await serveSite();
  const player = await Player.start(site.url, { deviceScaleFactor: 3, ...options });
  try {
    return await use(player);
  } finally {
    await player.close();
    await site.stop();
  }
}

export async function processesOf({ context }: Player) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** The share of one core that all of the browser's processes use over a while. */
export async function coreShare(player: Player, ms: number): Promise<number> {
  const seconds = async () => sum((await processesOf(player)).map((it) => it.cpuTime));
  const [before, start] = [await seconds(), performance.now()];
  await delay(ms);
  return (1000 * ((await seconds()) - before)) / (performance.now() - start);
}

/** Notes when the first frame is shown, as `readyAt`. */
export function noteReady(): void {
  new MutationObserver((_, observer) => {
    if ((document.getElementById('game')?.dataset.phase ?? 'loading') === 'loading') return;
    window.readyAt = performance.now();
    observer.disconnect();
  }).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
}

/** Notes each frame's round trip, from the request to the end of its painting, in `frameLog`. */
export function noteFrames(): void {
  window.frameLog = [];
  window.Worker = class extends Worker {
    askedAt = 0;
    postMessage(command) {
      if (command.type === 'frame') this.askedAt = performance.now();
      super.postMessage(command);
    }
    set onmessage(handler) {
      super.onmessage = (event) => {
        handler?.(event);
        const { picture, status } = event.data;
        window.frameLog.push({
          ms: performance.now() - this.askedAt,
          isPainted: !!picture,
          tick: status?.tick,
        });
      };
    }
  };
}
