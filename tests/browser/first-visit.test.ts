import { describe, expect } from 'vitest';
import { spotIn } from '../support/fingers.ts';
import { test } from '../support/paced.ts';
import { textOf } from '../support/sheets.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1';

test('after one visit the game plays offline, and keeps its best', async ({ newPlayer, site }) => {
  const player = await newPlayer({ persistent: true });
  expect(await player.open()).toMatchObject({ phase: 'ready', columns: 14, rows: 18, best: 0 });
  await player.page.getByText('Ready offline').waitFor();
  expect((await player.cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  expect(site.requests.filter(({ path }) => path.startsWith('/'))).toEqual([]);

  await site.stop();
  expect((await player.reload()).phase).toBe('ready');
  await player.eat(2);
  const { best, data } = await player.crash();
  expect(best).toBeGreaterThanOrEqual(2);
  await player.button('Play again').tap({ trial: true });
  expect(await player.page.locator('#result').innerText()).toMatch(
    new RegExp(`(Hit a wall|Bit your own tail)\\s+Score ${data.score}\\s+Best ${best}`),
  );

  await player.restart();
  await player.open();
  expect(await player.until((state) => state.best > 0)).toMatchObject({ phase: 'ready', best });
});

test('the hint moves for 5 s, and only for a newcomer', async ({ paced }) => {
  const hintTimes = () =>
    paced.page.locator('#hint').evaluate((hint) => {
      // An animation that has ended is no longer listed, so this starts it again.
      hint.hidden = true;
      hint.getAnimations({ subtree: true });
      hint.hidden = false;
      const animations = hint.getAnimations({ subtree: true });
      return animations.map((animation) => animation.effect?.getComputedTiming().endTime);
    });
  const start = await paced.open();
  expect(await textOf(paced, '#hint-text')()).toBe('Swipe anywhere to start');
  expect(await hintTimes()).toEqual([5000]);
  expect(await paced.pass(10_000)).toMatchObject({ phase: 'ready', head: start.head });
  await paced.crash();
  await paced.begin('Play again');
  expect(await hintTimes()).toEqual([]);
});

describe('installing', () => {
  test('Install shows the browser’s prompt, and goes once installed', async ({ player }) => {
    const { page } = player;
    const offer = () =>
      page.evaluate(() => {
        const prompt = async () => document.body.setAttribute('data-prompted', '');
        dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      });
    await player.open();
    await player.untilOffline();
    expect(await player.button('Install').count()).toBe(0);
    await offer();
    await player.tap('Install');
    await page.locator('body[data-prompted]').waitFor({ state: 'attached' });
    await offer();
    await player.button('Install').waitFor();
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    expect(await player.button('Install').count()).toBe(0);
  });

  test('iOS gets instructions, until it is installed', async ({ newPlayer }) => {
    const player = await newPlayer({ userAgent: IPHONE });
    await player.open();
    await player.tap('Install');
    await expect.poll(textOf(player, 'dialog')).toContain('Add to Home Screen');
    await player.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await player.open();
    await player.tap('Settings');
    await player.button('Close').waitFor();
    expect(await player.page.locator('#corner-slot button').count()).toBe(0);
  });
});

test('a browser that is too old gets a plain message', async ({ player: { page, url } }) => {
  await page.addInitScript('delete window.OffscreenCanvas');
  await page.goto(url);
  expect(await page.getByRole('alert').innerText()).toContain('This browser is too old');
  expect(await page.getByRole('button').count()).toBe(0);
});

test('a bad address names its bad part, over a playable board', async ({ paced }) => {
  const cases = {
    'mode=snek': 'snek',
    'twists=portal,lasers': 'lasers',
    'colour=red': 'colour',
    'seed=-1': 'seed',
    'mode=daily&date=2999-01-01': '2999-01-01',
    '%E0%A4%A': 'not part of a setup',
    'mode=wrap&size=<b>huge</b>': '<b>huge</b>',
  };
  for (const [hash, part] of Object.entries(cases)) {
    expect((await paced.open(hash)).phase).toBe('ready');
    expect(await textOf(paced, '#error [role=alert]')()).toContain(part);
  }
  expect(await paced.swipe('up')).toMatchObject({ phase: 'playing', data: { mode: 'wrap' } });
  expect(await paced.page.locator('#error').isVisible()).toBe(false);
});

test('nothing scrolls, zooms or selects under a thumb', async ({ paced }) => {
  const { page, fingers } = paced;
  await paced.open('mode=wrap&speed=slow');
  const hint = await spotIn(page.locator('#hint-text'));
  await page.mouse.dblclick(hint.x, hint.y);
  await fingers.swipe('down', { from: { x: 195, y: 20 }, distance: 400 });
  await fingers.swipe('up', { from: { x: 195, y: 800 }, distance: 400 });
  await fingers.down({ x: 180, y: 400 }, 0);
  await fingers.down({ x: 210, y: 400 }, 1);
  await fingers.swipe('left', { finger: 0, distance: 150, lift: false });
  await fingers.swipe('right', { finger: 1, distance: 150 });
  await fingers.up(0);
  for (const _ of [1, 2]) await fingers.tap(fingers.home);
  // A gesture that the browser took for itself would have cancelled the touch, and so paused.
  expect((await paced.pass(0)).phase).toBe('playing');
  const view = await page.evaluate(() => {
    const { scale, pageTop, pageLeft } = visualViewport as VisualViewport;
    const menu = new MouseEvent('contextmenu', { bubbles: true, cancelable: true });
    const hasMenu = document.querySelector('#canvas')?.dispatchEvent(menu);
    return { scale, pageTop, pageLeft, selected: `${getSelection()}`, hasMenu };
  });
  expect(view).toEqual({ scale: 1, pageTop: 0, pageLeft: 0, selected: '', hasMenu: false });
});
