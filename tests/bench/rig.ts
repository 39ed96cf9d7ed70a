/** A phone for benchmarks, with probes put in from outside and a player that lives in the page. */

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

/**
 * Steers by key events from inside the page, where it costs next to nothing. `hungry` heads for
 * the apples; `cycle` sweeps every row for ever. Either goes on after a pause or a crash.
 */
export async function autoplay(player: Player, style: 'hungry' | 'cycle'): Promise<void> {
  // A real key first, so that the page may make sound.
  await player.page.keyboard.press('Shift+X');
  await player.page.evaluate((style) => {
    const game = document.getElementById('game');
    const press = (code) => dispatchEvent(new KeyboardEvent('keydown', { code }));
    const ways = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
    let trail = [];
    const steer = () => {
      const { phase, head, food, board, length } = game.dataset;
      if (phase === 'paused') return press('Space');
      if (phase === 'over' || phase === 'won') return setTimeout(() => press('Space'), 700);
      const [[x, y], [columns, rows]] = [head.split(',').map(Number), board.split('x').map(Number)];
      if (style === 'cycle') {
        const row = Math.floor(rows / 2) % 2 ? rows - 1 - y : y;
        const [onward, back] = row === y ? ['Down', 'Up'] : ['Up', 'Down'];
        if (x === 0) return press(`Arrow${row === 0 ? 'Right' : back}`);
        if (row % 2 === 0) return press(`Arrow${x === columns - 1 ? onward : 'Right'}`);
        return press(`Arrow${x === 1 && row < rows - 1 ? onward : 'Left'}`);
      }
      trail = [head, ...trail.filter((cell) => cell !== head)].slice(0, Number(length) + 1);
      const [appleX, appleY] = food.split(/[ ,]/).map(Number);
      const cost = ([dx, dy]) => {
        const isBlocked =
          trail.includes(`${x + dx},${y + dy}`) ||
          x + dx < 0 ||
          y + dy < 0 ||
          x + dx >= columns ||
          y + dy >= rows;
        return (isBlocked ? 1000 : 0) + Math.abs(x + dx - appleX) + Math.abs(y + dy - appleY);
      };
      const [first, ...rest] = Object.keys(ways).sort((a, b) => cost(ways[a]) - cost(ways[b]));
      for (const way of phase === 'ready' ? [first, ...rest] : [first]) press(`Arrow${way}`);
    };
    new MutationObserver(steer).observe(game, { attributeFilter: ['data-head', 'data-phase'] });
    steer();
  }, style);
  await player.until('playing');
}
