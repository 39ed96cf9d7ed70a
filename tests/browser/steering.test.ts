import { describe, expect } from 'vitest';
import { DELTA, type Direction } from '../../src/game/direction.ts';
import { spotIn } from '../support/fingers.ts';
import { type Paced, test } from '../support/paced.ts';
import { choose, close, pick } from '../support/sheets.ts';

/** The head starts at 3,9. */
const ENDLESS = 'mode=wrap&speed=slow&seed=1';

const onPad = ({ page }: Paced, way: Direction, within = '#game') =>
  spotIn(page.locator(`${within} .pad`), 0.5 + 0.35 * DELTA[way][0], 0.5 + 0.35 * DELTA[way][1]);

describe('swipes', () => {
  test('one stroke makes a U-turn over two ticks, before the finger lifts', async ({ paced }) => {
    await paced.open(ENDLESS);
    await paced.swipe('right');
    await paced.fingers.stroke(['up', 'left'], { lift: false });
    expect(await paced.pass(0)).toMatchObject({ head: [4, 9], heading: 'up' });
    expect((await paced.move()).head).toEqual([4, 8]);
    expect((await paced.move()).head).toEqual([3, 8]);
  });

  test('two thumbs that overlap each make their turn', async ({ paced }) => {
    const { fingers } = paced;
    await paced.open(ENDLESS);
    await paced.swipe('right');
    await fingers.down({ x: 80, y: 700 }, 0);
    await fingers.down({ x: 320, y: 700 }, 1);
    await fingers.swipe('down', { finger: 0, lift: false });
    await fingers.swipe('left', { finger: 1, lift: false });
    await fingers.up(0);
    await fingers.swipe('up', { finger: 1 });
    for (const head of ['4,10', '3,10', '3,9', '3,8']) {
      expect((await paced.move()).data.head).toBe(head);
    }
  });

  test('a swipe may start outside the board, even on a button', async ({ paced }) => {
    const { fingers, page } = paced;
    await paced.open(ENDLESS);
    const starts = {
      '#settings': 'up',
      '#pause': 'left',
      '#score': 'down',
      '#panels': 'right',
    } as const;
    for (const [selector, heading] of Object.entries(starts)) {
      await fingers.swipe(heading, { from: await spotIn(page.locator(selector)), distance: 24 });
      expect(await paced.move()).toMatchObject({ phase: 'playing', heading });
    }
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the first tap after a quick swipe still presses its button', async ({ player }) => {
    await player.open('size=small&speed=turbo');
    await player.crash();
    await player.button('Play again').tap({ trial: true });
    const again = await spotIn(player.button('Play again'));
    // Timestamps make the swipe quick, however slow the machine is.
    const types = ['touchStart', ...Array(5).fill('touchMove'), 'touchEnd'];
    const start = Date.now() / 1000 - 0.05;
    for (const [at, type] of types.entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x: 30 + 60 * at, y: 300 }];
      const timestamp = start + Math.min(at, 5.2) * 0.008;
      await player.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    await player.fingers.tap(again);
    expect((await player.until('ready')).score).toBe(0);
  });

  test('a tap never turns, even one that rolls', async ({ paced }) => {
    const { fingers } = paced;
    const taps = async () => {
      await fingers.tap(fingers.home);
      await fingers.swipe('up', { distance: 6, steps: 6 });
    };
    await paced.open(ENDLESS);
    await taps();
    expect((await paced.pass(0)).phase).toBe('ready');
    await paced.swipe('right');
    await taps();
    expect(await paced.move()).toMatchObject({ head: [5, 9], heading: 'right' });
  });

  test('a mouse drags as a finger swipes, and only with its button down', async ({ newPaced }) => {
    const paced = await newPaced({ hasTouch: false, isMobile: false });
    const { mouse } = paced.page;
    await paced.open(ENDLESS);
    await mouse.move(200, 400, { steps: 4 });
    expect((await paced.pass(0)).phase).toBe('ready');
    await mouse.down();
    await mouse.move(200, 340, { steps: 4 });
    await mouse.move(140, 340, { steps: 4 });
    await mouse.up();
    await mouse.move(140, 440, { steps: 4 });
    expect(await paced.move(2)).toMatchObject({ head: [1, 8], heading: 'left' });
  });
});

describe('the pad', () => {
  test.for(['Left', 'Right'])('steers by taps and slides on the %s', async (side, { paced }) => {
    const { fingers } = paced;
    await paced.open(ENDLESS);
    await choose(paced, 'Pad', side);
    expect((await onPad(paced, 'up')).x < fingers.home.x).toBe(side === 'Left');
    await fingers.tap(await onPad(paced, 'up'));
    expect(await paced.pass(0)).toMatchObject({ phase: 'playing', head: [3, 8] });
    await fingers.down(await onPad(paced, 'left'));
    await fingers.move(await onPad(paced, 'down'));
    await fingers.move(await onPad(paced, 'right'));
    await fingers.up();
    for (const head of ['2,8', '2,9', '3,9']) expect((await paced.move()).data.head).toBe(head);
  });

  test('works at once after the shortest pause', async ({ paced }) => {
    await paced.open(ENDLESS);
    await choose(paced, 'Pad');
    await paced.fingers.tap(await onPad(paced, 'right'));
    for (const phase of ['playing', 'paused']) {
      await paced.until(phase);
      await paced.page.keyboard.press('Escape');
    }
    await paced.until('countdown');
    await paced.fingers.tap(await onPad(paced, 'down'));
    expect((await paced.pass(0)).heading).toBe('down');
  });
});

test('each half turns the snake to its own side', async ({ paced }) => {
  const [left, right] = [60, 330].map((x) => () => paced.fingers.tap({ x, y: 400 }));
  await paced.open(ENDLESS);
  await choose(paced, 'Halves');
  await left?.();
  expect(await paced.pass(0)).toMatchObject({ head: [3, 8], heading: 'up' });
  await right?.();
  await right?.();
  for (const head of ['4,8', '4,9']) expect((await paced.move()).data.head).toBe(head);
  await paced.tap('Pause');
  expect(await paced.until('paused')).toMatchObject({ heading: 'down' });
});

test('a gamepad steers by pad and stick, and pauses', async ({ paced }) => {
  const hold = async (button: number, axes = [0, 0]) => {
    await paced.page.evaluate(
      ({ button, axes }) => {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
        Object.assign(navigator, { getGamepads: () => [null, { index: 1, buttons, axes }] });
      },
      { button, axes },
    );
    return paced.pass(0);
  };
  const announce = (type: string) =>
    paced.page.evaluate((it) => dispatchEvent(new Event(it)), type);
  const [NONE, CONFIRM, START, UP] = [-1, 0, 9, 12];
  await paced.open(ENDLESS);
  await paced.untilOffline();
  await hold(NONE);
  await announce('gamepadconnected');
  expect(await hold(UP)).toMatchObject({ phase: 'playing', heading: 'up' });
  expect((await hold(NONE, [-0.3, 0])).heading).toBe('up');
  expect((await hold(NONE, [-0.9, 0.2])).heading).toBe('left');
  await hold(START);
  expect((await paced.pass(1000)).phase).toBe('paused');
  expect((await hold(CONFIRM)).phase).toBe('countdown');
  await announce('gamepaddisconnected');
  await paced.until('paused');
});

describe('the try patch', () => {
  const shown = ({ page }: Paced) =>
    page
      .locator('.try-patch output [role=img]')
      .evaluateAll((arrows) => arrows.map((arrow) => arrow.ariaLabel));

  test('shows each scheme’s turns, and leaves the snake alone', async ({ paced }) => {
    const { fingers, page } = paced;
    const patch = page.locator('.try-patch');
    await paced.open(ENDLESS);
    await paced.tap('Settings');
    await fingers.stroke(['up', 'left'], { from: await spotIn(patch), distance: 40 });
    await expect.poll(() => shown(paced)).toEqual(['up', 'left']);
    await pick(paced, 'Pad');
    await fingers.tap(await onPad(paced, 'down', 'dialog'));
    await expect.poll(() => shown(paced)).toEqual(['down']);
    await pick(paced, 'Halves');
    for (const _ of [1, 2]) await fingers.tap(await spotIn(patch, 0.8));
    await expect.poll(() => shown(paced)).toEqual(['right', 'down']);
    expect((await paced.pass(0)).phase).toBe('ready');
  });

  test('sensitivity decides how short a swipe may be, there and in play', async ({ paced }) => {
    const nudge = async (way: Direction, selector: string) => {
      const from = await spotIn(paced.page.locator(selector));
      await paced.fingers.swipe(way, { from, distance: 7, steps: 10 });
    };
    await paced.open(ENDLESS);
    await paced.tap('Settings');
    await pick(paced, 'Low');
    await nudge('left', '.try-patch');
    await pick(paced, 'High');
    await nudge('up', '.try-patch');
    await expect.poll(() => shown(paced)).toEqual(['up']);
    await close(paced);
    await nudge('down', '#canvas');
    expect(await paced.pass(0)).toMatchObject({ phase: 'playing', heading: 'down' });
  });
});
