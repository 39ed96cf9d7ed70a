/**
 * A page whose time passes only when the test says so. The game takes its time from frames and
 * events, so on this clock it plays the same on any machine, never stalls, and need not be waited for.
 */

import type { Page } from 'playwright-core';

/** The date on this clock. */
export const TODAY = '2027-03-10';

interface PageClock {
  pass(ms: number): Promise<void>;
  pending(): { frames: number; timers: number };
}

declare const pageClock: PageClock;

/** Runs in the page, before the app. */
function install(dateOffset: number) {
  /** Shorter timers only yield or poll, so they stay real. */
  const SHORTEST_HELD_MS = 500;
  const SAMPLE_MS = 8;
  const real = { frame: requestAnimationFrame, set: setTimeout, clear: clearTimeout };
  const { frame, set, clear } = real;
  const [cancelFrame, date] = [cancelAnimationFrame, Date.now];
  const timers = new Map<unknown, { due: number; act(): void }>();
  const frames = new Set<number>();
  let [now, asked, answered] = [0, 0, 0];

  performance.now = () => now;
  Date.now = () => date() + dateOffset;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  // A stroke takes time, or it would have no speed.
  addEventListener('pointermove', () => (now += SAMPLE_MS), true);

  Object.assign(globalThis, {
    requestAnimationFrame(act: FrameRequestCallback) {
      const id = frame(() => frames.delete(id) && act(now));
      frames.add(id);
      return id;
    },
    cancelAnimationFrame: (id: number) => frames.delete(id) && cancelFrame(id),
    setTimeout(act: () => void, ms = 0) {
      const isHeld = ms >= SHORTEST_HELD_MS;
      const id = set(() => isHeld || (timers.delete(id) && act()), ms);
      timers.set(id, { due: isHeld ? now + ms : Infinity, act });
      return id;
    },
    clearTimeout: (id: number) => timers.delete(id) && clear(id),
    Worker: class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener('message', () => answered++);
      }
      override postMessage(command: { type: string }) {
        if (command.type === 'frame') asked++;
        super.postMessage(command);
      }
    },
  });

  /** Waits until the screen shows the present moment. */
  async function catchUp() {
    const wanted = asked + 1;
    while (answered < wanted) {
      const before = answered;
      await new Promise((resolve) => frame(() => set(resolve)));
      // A page that was owed nothing, and has asked for nothing, is at rest.
      if (asked === before) return;
    }
  }

  const clock: PageClock = {
    async pass(ms) {
      now += ms;
      for (const [id, { due, act }] of [...timers]) if (due <= now && timers.delete(id)) act();
      await catchUp();
    },
    pending: () => ({ frames: frames.size, timers: timers.size }),
  };
  Object.assign(globalThis, { pageClock: clock });
}

export const holdClock = (page: Page) =>
  page.addInitScript(install, Date.parse(`${TODAY}T12:00`) - Date.now());

/**
 * Lets time pass in frames `stride` ms apart. With `moves`, it stops early once the head has moved
 * that often or the game has stopped.
 */
export const passTime = (page: Page, ms: number, stride: number, moves = Infinity) =>
  page.evaluate(
    async ({ ms, stride, moves }) => {
      const { dataset } = document.getElementById('game') as HTMLElement;
      const isMoving = () => ['playing', 'countdown', 'replay'].includes(dataset.phase ?? '');
      // Input that is on its way arrives in the first of these, and shows in the second.
      await new Promise(requestAnimationFrame);
      await pageClock.pass(0);
      for (let left = ms, toGo = moves; left > 0 && toGo > 0; ) {
        if (!isMoving() && moves < Infinity) break;
        const { head } = dataset;
        const step = isMoving() ? Math.min(left, stride) : left;
        await pageClock.pass(step);
        left -= step;
        if (dataset.head !== head) toGo--;
      }
    },
    { ms, stride, moves },
  );

/** The animation frames and timers that the page is waiting for. */
export const pendingWork = (page: Page) => page.evaluate(() => pageClock.pending());
