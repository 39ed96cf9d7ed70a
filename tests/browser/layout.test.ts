import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { layoutFaults } from '../support/layout.ts';
import { tourRetro, tourScreens } from '../support/screens.ts';

const DEVICES = [
  { name: 'a small phone', width: 320, height: 568 },
  { name: 'a small phone at 200% text', width: 320, height: 568, textSize: 32, theme: 'lcd' },
  { name: 'a small phone on its side at 200% text', width: 568, height: 320, textSize: 32 },
  {
    name: 'a phone with a notch at 200% text',
    width: 390,
    height: 844,
    textSize: 32,
    insets: { top: 47, bottom: 34 },
  },
  {
    name: 'a phone with a notch on its side',
    width: 844,
    height: 390,
    insets: { left: 47, right: 47, bottom: 21 },
  },
  { name: 'a tablet', width: 820, height: 1180 },
  { name: 'a desktop', width: 1440, height: 900, isDesktop: true },
];

for (const {
  name,
  width,
  height,
  textSize = 16,
  theme = 'day',
  insets = {},
  isDesktop,
} of DEVICES) {
  test(`nothing is cut off, overlaps or is too small to touch on ${name}`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer({
      viewport: { width, height },
      deviceScaleFactor: 1,
      isMobile: !isDesktop,
      hasTouch: !isDesktop,
    });
    await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.context.addInitScript(
      (size) =>
        addEventListener('DOMContentLoaded', () =>
          document.documentElement.style.setProperty('font-size', `${size}px`),
        ),
      textSize,
    );
    const faults = [];
    const visit = async (screen) => {
      faults.push(
        ...(await layoutFaults(player.page, insets)).map((fault) => `${screen}: ${fault}`),
      );
    };
    await tourScreens(player, theme, visit);
    await tourRetro(player, visit);
    expect(faults).toEqual([]);
  }, 240_000);
}

test('the check notices a cut-off button, a small one and an overlap', async ({ player }) => {
  await player.open();
  await player.page.evaluate(() => {
    document.getElementById('settings').style.translate = '200px';
    document.getElementById('modes').style.cssText = 'scale: 0.5; translate: 100px';
  });
  const faults = (await layoutFaults(player.page)).join('\n');
  expect(faults).toMatch(/Settings” leaves the screen/);
  expect(faults).toMatch(/Modes” is [\d.]+ by/);
  expect(faults).toMatch(/Modes” overlaps .*Records/);
});
