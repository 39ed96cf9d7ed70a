/** What was stored in format 1 must open whole in every release. */

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { backUp } from '../support/download.ts';
import { test } from '../support/fixtures.ts';
import { closeSheets, restore } from '../support/history.ts';

const read = (name) =>
  readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');
const BACKUP = read('backup');

/** Runs in the page, and owes nothing to the app's own code. */
function plantDatabase({ version, stores }) {
  const opening = indexedDB.open('pocket-snake', version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
      for (const [key, row] of rows) store.put(row, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

async function expectEverything(player) {
  const { runs, progress, settings } = JSON.parse(BACKUP);
  const { text, message } = await backUp(player);
  expect(message).toBe('Backed up 10 runs.');
  expect(JSON.parse(text)).toMatchObject({ runs, progress, settings });
  expect(await player.page.getByRole('radio', { name: 'Night' }).isChecked()).toBe(true);
  await closeSheets(player);
  await player.open('mode=classic');
  await player.until(({ best }) => best === 27);
  await player.press('Records');
  await expect.poll(() => player.page.locator('.runs li > b').allInnerTexts()).toEqual(['27', '8']);
  await player.button('Watch').first().click();
  await player.page.getByRole('slider').press('End');
  await player.until(({ phase, score }) => phase === 'replay' && score === 27);
}

test('a database of format 1 opens whole, with its unfinished daily', async ({ player }) => {
  await player.page.goto(`${player.url}icons/icon.svg`);
  await player.page.evaluate(plantDatabase, JSON.parse(read('database')));
  await player.open('mode=wrap');
  await player.press('Resume');
  const { data } = await player.until('paused');
  expect(data).toMatchObject({ mode: 'daily', best: '9', head: '4,9', food: '12,13' });
  await expectEverything(player);
});

test('a backup of format 1 restores whole', async ({ player }) => {
  await player.open();
  expect(await restore(player, BACKUP)).toBe('Added 10 runs, 5 stars and 4 settings.');
  await expectEverything(player);
});
