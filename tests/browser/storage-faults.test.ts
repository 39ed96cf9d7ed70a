import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { readBackup } from '../../src/storage/backup-file.ts';
import { backUp } from '../support/download.ts';
import { test } from '../support/fixtures.ts';
import { closeSheets, finishedRun, playedTo, restore, resumeAt } from '../support/history.ts';
import { breakOpening, jamDatabase, warningOf } from '../support/mishaps.ts';
import {
  AT_THREE,
  ENDLESS,
  endRun,
  expectScores,
  expectStore,
  followLink,
  playAgain,
  QUICK,
  rigApples,
  startAndPause,
} from '../support/runs.ts';

async function expectRecovery(player, scores) {
  await warningOf(player).waitFor({ state: 'hidden', timeout: 30_000 });
  await expectScores(player).toEqual(scores);
  await expectStore(player, 'unfinished').toEqual([]);
}

test('a browser that blocks site data still plays, lists and backs up', async ({ newPlayer }) => {
  const player = await newPlayer({ persistent: true });
  const blocking = { profile: { default_content_setting_values: { cookies: 2 } } };
  await player.context.close();
  await mkdir(join(player.profile, 'Default'), { recursive: true });
  await writeFile(join(player.profile, 'Default/Preferences'), JSON.stringify(blocking));
  await player.restart();
  await rigApples(player, 2);
  await player.open(QUICK);
  await player.crash();
  await warningOf(player).waitFor();
  expect((await playAgain(player)).best).toBe(2);

  await player.press('Records');
  await player.page.getByRole('alert').getByText('cannot be read').waitFor();
  expect(await player.page.locator('.runs li > b').allInnerTexts()).toEqual(['2']);
  await closeSheets(player);
  const { text, message } = await backUp(player);
  expect(readBackup(text).runs).toMatchObject([{ result: { score: 2 } }]);
  expect(message).toContain('only the 1 run not yet saved');
  expect(await restore(player, text)).toContain('Nothing was changed');
});

test.for(['denied', 'hanging'] as const)(
  'with storage %s the game plays, says so, and catches up later',
  async (fault, { player }) => {
    await player.open();
    await restore(player, { runs: [playedTo(QUICK, (game) => game.score >= 5)] });
    const mend = await breakOpening(player, fault);
    await rigApples(player, 2);
    expect(await player.open(QUICK)).toMatchObject({ phase: 'ready', best: 0 });
    await player.crash();
    await warningOf(player).waitFor();
    await playAgain(player);
    await mend();
    await expectRecovery(player, [2, 5]);
    await player.until(({ best }) => best === 5);
  },
);

test('with storage denied, a run that was left can be resumed, and shows on its card', async ({
  player,
}) => {
  await breakOpening(player, 'denied');
  await rigApples(player, 1);
  await player.open(ENDLESS);
  const { data } = await startAndPause(player);
  await followLink(player, QUICK);
  await player.until('ready');
  await player.press('Resume');
  expect((await player.until('paused')).data).toEqual(data);

  await followLink(player, QUICK);
  await player.until('ready');
  await player.crash();
  await player.press('Modes');
  for (const name of ['Small', 'Turbo']) await player.page.getByRole('radio', { name }).check();
  await player.page.getByRole('button', { name: /^Classic.*Best 1/ }).waitFor();
});

test('with storage full a restore is refused, and runs wait for room', async ({ newPlayer }) => {
  const player = await newPlayer({ persistent: true });
  const { origin } = new URL(player.url);
  await player.open();
  await restore(player, { runs: [playedTo(QUICK, (game) => game.score >= 1)] });
  // A running browser goes on for a while with the room that it last found.
  await player.restart();
  await player.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await rigApples(player, 2);
  await player.open(QUICK);
  await player.crash();
  await warningOf(player).waitFor();
  const runs = [finishedRun('mode=maze', 3)];
  expect(await restore(player, { runs })).toBe('Storage is full. Nothing was changed.');
  await expectScores(player).toEqual([1]);
  await closeSheets(player);
  expect((await backUp(player)).message).toBe('Backed up 2 runs.');
  await closeSheets(player);
  await player.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expectRecovery(player, [1, 2]);
});

test('a run outlives a cut connection, and a database wiped under it', async ({ player }) => {
  await player.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    // As on iOS, the connection is dead and no event has said so.
    IDBDatabase.prototype.transaction = function (...given) {
      addEventListener('offline', () => this.close());
      return transaction.apply(this, given);
    };
  });
  await player.open();
  await resumeAt(player, AT_THREE);
  await player.page.evaluate(() => dispatchEvent(new Event('offline')));
  await endRun(player);
  await expectRecovery(player, [3]);

  await playAgain(player);
  const { score } = await startAndPause(player);
  const { origin } = new URL(player.url);
  await player.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await endRun(player);
  await expectRecovery(player, [score]);
});

test('a board does not wait for a slow database, and the run in it is offered', async ({
  player,
}) => {
  await player.open();
  const { data } = await resumeAt(player, AT_THREE);
  const letGo = await jamDatabase(player);
  await player.page.addInitScript(() => {
    const wait = setTimeout;
    const waits = [];
    // Only the app's own timers that run out before the first frame can have held it up.
    globalThis.setTimeout = (act, ms = 0) => {
      const isOwn = new Error().stack.includes(location.origin);
      return wait(() => {
        const isLoading = document.getElementById('game').dataset.phase === 'loading';
        if (isOwn && isLoading) waits.push(Math.max(0, Math.floor(ms)));
        sessionStorage.waits = JSON.stringify(waits);
        act();
      }, ms);
    };
  });
  expect(await player.reload()).toMatchObject({ phase: 'ready', score: 0 });
  const waits = JSON.parse(await player.page.evaluate(() => sessionStorage.waits));
  // Longer ones are for the second stage and for giving up, on a very busy machine.
  const waited = waits.filter((ms) => ms < 2000).reduce((sum, ms) => sum + ms, 0);
  expect(waited).toBeGreaterThan(0);
  expect(waited, `${waits}`).toBeLessThanOrEqual(300);
  await letGo();
  await player.page.getByText('Unfinished, at 3').waitFor();
  await player.press('Resume');
  expect((await player.until('paused')).data).toEqual(data);
});

test('a run found only after another has begun is still offered', async ({ player }) => {
  await player.open();
  await resumeAt(player, AT_THREE);
  const letGo = await jamDatabase(player);
  await rigApples(player, 1);
  await player.open(QUICK);
  await player.crash();
  await warningOf(player).waitFor();
  await letGo();
  await warningOf(player).waitFor({ state: 'hidden' });
  await playAgain(player);
  await player.page.getByText('Unfinished, at 3').waitFor();
  await expectScores(player).toEqual([1]);
});

test('assist from a slow database still slows the board that is waiting', async ({ player }) => {
  await player.open();
  await restore(player, { settings: { assist: true } });
  const letGo = await jamDatabase(player);
  await player.open();
  expect(await player.page.locator('#title').innerText()).toBe('Classic');
  await letGo();
  await player.page.locator('#title').getByText('assist').waitFor();
});
