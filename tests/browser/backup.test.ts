import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeBackup } from '../../src/storage/backup-file.ts';
import { backUp } from '../support/download.ts';
import { test } from '../support/fixtures.ts';
import { finishedRun, restore, storeOf } from '../support/history.ts';
import { expectScores, expectStore, playAgain, QUICK, rigApples } from '../support/runs.ts';

const DAILY = finishedRun('mode=daily&date=2027-01-02', 4);
const TEXT = writeBackup({ settings: {}, progress: { 1: 2 }, runs: [DAILY] });
const NOTHING_NEW = 'Nothing to add: it is all here already.';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

async function countPersistCalls({ page }) {
  await page.addInitScript(() => {
    const { storage } = navigator;
    const persist = storage.persist.bind(storage);
    storage.persist = () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return persist();
    };
  });
  return () => page.evaluate(() => Number(sessionStorage.asked ?? 0));
}

test('a backup carries runs, dailies, stars and settings to another phone', async ({
  newPlayer,
}) => {
  const [old, fresh] = [await newPlayer(), await newPlayer()];
  await rigApples(old, 1);
  await rigApples(fresh, 2);
  await old.open(QUICK);
  await old.crash();
  await restore(old, TEXT);
  await old.page.getByRole('radio', { name: 'Night' }).check();
  const { name, text, message } = await backUp(old);
  expect(name).toMatch(/^pocket-snake-\d{4}-\d\d-\d\d\.json$/);
  expect(message).toBe('Backed up 2 runs.');

  await fresh.open(QUICK);
  await fresh.crash();
  expect(await restore(fresh, text, 'scores (1).txt')).toBe('Added 2 runs, 2 stars and 1 setting.');
  expect(await fresh.page.getByRole('radio', { name: 'Night' }).isChecked()).toBe(true);
  expect(await restore(fresh, text)).toBe(NOTHING_NEW);
  await expectScores(fresh).toEqual([1, 2, DAILY.result.score]);
  await fresh.reload();
  await fresh.until(({ best }) => best === 2);
});

test('a backup is read however it was saved again', async ({ player }) => {
  const indented = JSON.stringify(JSON.parse(TEXT), null, 2);
  const forms = {
    'UTF-16, big end first': utf16(TEXT).swap16(),
    'a byte-order mark': `\ufeff${TEXT}`,
    'indented, with CRLF': indented.replaceAll('\n', '\r\n'),
    'CR alone': TEXT.replaceAll('\n', '\r'),
    escapes: TEXT.replaceAll('&', '\\u0026'),
  };
  await player.open();
  expect(await restore(player, utf16(TEXT))).toBe('Added 1 run, 2 stars and 0 settings.');
  for (const [name, form] of Object.entries(forms)) {
    expect(await restore(player, form), name).toBe(NOTHING_NEW);
  }
});

test('a bad file is refused with its cause, and changes nothing', async ({
  player,
  onTestFinished,
}) => {
  const alert = player.page.getByRole('dialog').getByRole('alert');
  await player.open();
  for (const [file, cause] of [
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not a Pocket Snake backup'],
    [TEXT.slice(0, -40), 'cut short'],
    [utf16(TEXT).subarray(0, 301), 'cut short'],
    [TEXT.replace('"version":1', '"version":2'), 'newer Pocket Snake'],
    [TEXT.replace('"ranked"', '"rank"'), 'damaged at “runs.0.kind”'],
  ]) {
    await restore(player, file);
    expect(await alert.innerText()).toMatch(new RegExp(`${cause}.* Nothing was changed.$`));
  }
  const folder = await mkdtemp(join(tmpdir(), 'pocket-snake-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const huge = join(folder, 'huge.json');
  await writeFile(huge, TEXT);
  await truncate(huge, 128e6 + 1);
  await player.page.getByLabel('Restore').setInputFiles(huge);
  await alert.getByText('up to 128 MB').waitFor();
  expect([await storeOf(player, 'runs'), await storeOf(player, 'progress')]).toEqual([[], []]);
});

test('a long restore shows its progress, and leaves nothing if it is cut off', async ({
  player,
}) => {
  const runs = Array.from({ length: 1500 }, (_, at) => ({ ...DAILY, id: `${at}` }));
  await player.open();
  await player.press('Settings');
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // Two thirds of the way, the transaction is kept busy for as long as the page lives.
    IDBObjectStore.prototype.put = function (row, key) {
      const request = put.call(this, row, key);
      if (row.id !== '999') return request;
      const spin = () => (this.count('').onsuccess = spin);
      spin();
      return Object.setPrototypeOf(new EventTarget(), IDBRequest.prototype);
    };
  });
  const buffer = Buffer.from(writeBackup({ settings: {}, progress: {}, runs }));
  await player.page
    .getByLabel('Restore')
    .setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer });
  await expect
    .poll(() => player.page.getByRole('progressbar').evaluate((bar) => bar.value))
    .toBeCloseTo(1 / 3);
  await player.reload();
  await expectStore(player, 'runs').toEqual([]);
  expect(await restore(player, { runs })).toContain('Added 1,500 runs');
});

test('persistent storage is asked for once there is a score to keep', async ({ player }) => {
  const timesAsked = await countPersistCalls(player);
  await rigApples(player, 1);
  await player.open(QUICK);
  await player.untilOffline();
  expect(await timesAsked()).toBe(0);
  await player.crash();
  await playAgain(player);
  await player.crash();
  expect(await timesAsked()).toBe(1);
  await restore(player, TEXT);
  expect(await timesAsked()).toBe(2);
});
