/** Vitest's `test` with a site and players, which are cleaned up and checked for page errors. */

import type { Browser } from 'playwright-core';
import { test as base } from 'vitest';
import { launchChromium } from './chromium.ts';
import { Player, type PlayerOptions } from './player.ts';
import { type Site, serveSite } from './site.ts';

interface Fixtures {
  /** One for each test file. Every player has a context, and so storage, of its own. */
  browser: Browser;
  site: Site;
  /** A phone on a blank page. Begin with `player.open()`. */
  player: Player;
  /** Another device, or one with other options. */
  newPlayer: (options?: PlayerOptions) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from its pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  newPlayer: async ({ browser, site, onTestFinished }, use) => {
    await use(async (options) => {
      const player = await Player.start(site.url, { browser, ...options });
      onTestFinished(() => player.close(), 30_000);
      return player;
    });
  },
  player: async ({ newPlayer }, use) => use(await newPlayer()),
});
