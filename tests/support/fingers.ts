/** Real touches. They enter the browser where a screen's do, so `touch-action` applies to them. */

import type { CDPSession, Locator, Page } from 'playwright-core';
import { DELTA, type Direction } from '../../src/game/direction.ts';

/** In CSS pixels from the top left of the viewport. */
export interface Spot {
  x: number;
  y: number;
}

export interface StrokeOptions {
  from?: Spot;
  /** Of each leg, in CSS pixels. */
  distance?: number;
  /** Samples in each leg. The browser takes about one a frame. */
  steps?: number;
  finger?: number;
  /** False leaves the finger on the screen. */
  lift?: boolean;
}

export class Fingers {
  private readonly spots = new Map<number, Spot>();

  constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  /** The middle of the screen, which is clear of buttons during play. */
  get home(): Spot {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    return { x: width / 2, y: height / 2 };
  }

  down(spot = this.home, finger = 0) {
    this.spots.set(finger, spot);
    return this.send('touchStart', [...this.spots]);
  }

  move(spot: Spot, finger = 0) {
    this.spots.set(finger, spot);
    return this.send('touchMove', [...this.spots]);
  }

  /** Lifts one finger, and leaves any others down. */
  up(finger = 0) {
    const lifted = [...this.spots].filter(([id]) => id === finger);
    this.spots.delete(finger);
    return this.send('touchEnd', lifted);
  }

  /** Takes every finger away, as the system does for its own edge swipe. */
  cancel() {
    this.spots.clear();
    return this.send('touchCancel', []);
  }

  swipe(direction: Direction, options?: StrokeOptions) {
    return this.stroke([direction], options);
  }

  /** Several legs without a lift. A finger that is already down goes on from where it is. */
  async stroke(legs: Direction[], options: StrokeOptions = {}) {
    const { from = this.home, distance = 60, steps = 4, finger = 0, lift = true } = options;
    if (!this.spots.has(finger)) await this.down(from, finger);
    for (const direction of legs) {
      for (let step = 0; step < steps; step++) {
        await this.slide(direction, distance / steps, finger);
      }
    }
    if (lift) await this.up(finger);
  }

  /** A swipe that does not wait for the browser between samples, for when a tick is short. */
  async flick(direction: Direction) {
    await Promise.all([
      this.down(),
      this.slide(direction, 30),
      this.slide(direction, 30),
      this.up(),
    ]);
  }

  /** Touches the middle of the target, once it is visible, still and not covered. */
  async tap(target: Locator | Spot) {
    if ('tap' in target) return target.tap();
    await this.down(target);
    await this.up();
  }

  private slide(direction: Direction, distance: number, finger = 0) {
    const { x, y } = this.spots.get(finger) as Spot;
    const [dx, dy] = DELTA[direction];
    return this.move({ x: x + dx * distance, y: y + dy * distance }, finger);
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: [number, Spot][],
  ) {
    const touchPoints = fingers.map(([id, spot]) => ({ id, ...spot }));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

/** A spot within an element, by shares of its width and height. */
export async function spotIn(target: Locator, across = 0.5, down = 0.5): Promise<Spot> {
  await target.waitFor();
  // A panel or a sheet may still be on its way in.
  await target.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}
