import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { warningOf } from '../support/mishaps.ts';
import {
  ENDLESS,
  expectScores,
  expectStore,
  followLink,
  QUICK,
  rigApples,
  startAndPause,
} from '../support/runs.ts';
import { DIST } from '../support/site.ts';

const SECOND_STAGE = /second-stage/;

test('runs played before the second stage arrives are saved when it does', async ({
  player,
  site,
}) => {
  await player.page.route(SECOND_STAGE, (route) => site.stop().then(() => route.continue()), {
    times: 1,
  });
  await rigApples(player, 2);
  await player.open(QUICK);
  await player.crash();
  await warningOf(player).waitFor();
  await player.press('Records');
  await player.page.getByRole('alert').getByText('needs the network once').waitFor();

  await followLink(player, ENDLESS);
  await player.until('ready');
  const { data } = await startAndPause(player);
  await followLink(player, QUICK);
  expect((await player.until('ready')).best).toBe(2);
  await player.press('Resume');
  expect((await player.until('paused')).data).toEqual(data);

  await site.start();
  await warningOf(player).waitFor({ state: 'hidden' });
  await expectScores(player).toEqual([2]);
  await expectStore(player, 'unfinished').toHaveLength(1);
  await player.untilOffline();
  await site.stop();
  expect((await player.reload()).data).toEqual(data);
});

test('a second stage that stalls is owned up to', async ({ player }) => {
  const stalled = new Promise((resolve) => player.page.route(SECOND_STAGE, resolve, { times: 1 }));
  await rigApples(player, 1);
  await player.open(QUICK);
  await player.crash();
  await warningOf(player).waitFor();
  await (await stalled).continue();
  await warningOf(player).waitFor({ state: 'hidden' });
  await expectScores(player).toEqual([1]);
});

test('a service worker that could not be fetched is tried again', async ({
  player,
  site,
  onTestFinished,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'pocket-snake-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true, filter: (path) => !path.endsWith('sw.js') });
  site.swap(folder);
  await player.open();
  await expect
    .poll(() => site.requests)
    .toContainEqual(expect.objectContaining({ path: 'sw.js', status: 404 }));
  site.swap(DIST);
  const isControlled = () =>
    player.page.evaluate(
      () => dispatchEvent(new Event('online')) && !!navigator.serviceWorker.controller,
    );
  await expect.poll(isControlled).toBe(true);
  await site.stop();
  expect((await player.reload()).phase).toBe('ready');
});
