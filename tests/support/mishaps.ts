/** What a phone does to an app: hides it, opens it twice, kills it, and keeps its storage busy. */

import type { Browser, Page } from 'playwright-core';
import { Fingers } from './fingers.ts';
import type { Player } from './player.ts';

/** Another tab of the same browser, on a blank page. The one behind gets too few frames to play. */
export async function secondTab(player: Player): Promise<Player> {
  const page = await player.context.newPage();
  const cdp = await player.context.newCDPSession(page);
  return Object.assign(Object.create(player), { page, cdp, fingers: new Fingers(page, cdp) });
}

/** A headless page is always in sight, so it has to be told otherwise. */
const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

export const switchAway = ({ page }: Player) => setHidden(page, true);
export const switchBack = ({ page }: Player) => setHidden(page, false);

/** Gives a function that kills a persistent player's browser, all its processes at once. */
export async function aimAt({ context }: Player): Promise<() => Promise<void>> {
  const browser = context.browser() as Browser;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const leader = processInfo.find(({ type }) => type === 'browser')?.id;
  if (!leader) throw new Error('The browser did not name its process.');
  return () =>
    new Promise((resolve) => {
      browser.once('disconnected', () => resolve());
      // Playwright makes each browser the leader of a process group of its own.
      process.kill(process.platform === 'win32' ? leader : -leader, 'SIGKILL');
    });
}

/** Holds every store in a transaction from another tab. Gives a function that lets go. */
export async function jamDatabase(player: Player): Promise<() => Promise<void>> {
  const { page } = await secondTab(player);
  await page.goto(`${player.url}icons/icon.svg`);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('pocket-snake');
        opening.onsuccess = () => {
          const database = opening.result;
          const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
          const spin = () => {
            transaction.objectStore('settings').count().onsuccess = () => resolve(spin());
          };
          spin();
        };
      }),
  );
  await player.page.bringToFront();
  return () => page.close();
}

/** From the next page on, opening the database throws or never answers, until it is mended. */
export async function breakOpening({ page }: Player, fault: 'denied' | 'hanging') {
  await page.addInitScript((fault) => {
    indexedDB.databases = () =>
      fault === 'denied' ? Promise.reject(new Error()) : new Promise(() => {});
    indexedDB.open = () => {
      if (fault === 'denied') throw new DOMException('Denied', 'SecurityError');
      const silent = new EventTarget();
      return Object.setPrototypeOf(silent, IDBOpenDBRequest.prototype);
    };
  }, fault);
  return () => page.evaluate(() => Reflect.deleteProperty(indexedDB, 'open'));
}

export const warningOf = ({ page }: Player) =>
  page.getByRole('alert').filter({ hasText: 'Cannot save' });
