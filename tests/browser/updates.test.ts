import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { closeSheets, resumeAt } from '../support/history.ts';
import { jamDatabase, secondTab, switchBack, warningOf } from '../support/mishaps.ts';
import { buildNextRelease, nextReleaseIn } from '../support/next-release.ts';
import { AT_THREE, ENDLESS, endRun, expectScores, QUICK, setOff } from '../support/runs.ts';

let folder: string;
let next: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'pocket-snake-next-'));
  next = await buildNextRelease(folder);
}, 120_000);
afterAll(() => rm(folder, { recursive: true }));

const workersOf = ({ page }) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return [installing, waiting, active].flatMap((worker) => worker?.state ?? []);
  });

async function untilWaiting(player) {
  await switchBack(player);
  await expect.poll(() => workersOf(player)).toEqual(['installed', 'activated']);
}

async function install(player, address = '') {
  await player.open(address);
  await player.untilOffline();
  await expect.poll(() => workersOf(player)).toEqual(['activated']);
}

test('an update waits for the run in progress, and then takes one tap', async ({
  player,
  site,
}) => {
  await install(player, ENDLESS);
  await setOff(player);
  site.swap(next);
  await untilWaiting(player);
  expect(await player.button('Update').count()).toBe(0);
  await player.page.evaluate(() => document.getElementById('pause').click());
  const { data } = await player.until('paused');
  expect(await player.button('Update').count()).toBe(0);
  expect((await player.reload()).data).toEqual(data);
  expect(await nextReleaseIn(player).count()).toBe(0);

  const { score } = await endRun(player);
  await site.stop();
  await player.press('Update');
  await nextReleaseIn(player).waitFor();
  await player.until('ready');
  await expectScores(player).toEqual([score]);
});

test('an app that stays in front for hours finds an update as a run ends', async ({
  player,
  site,
}) => {
  await install(player, QUICK);
  site.swap(next);
  await player.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3 * 3_600_000;
  });
  await player.crash();
  await player.press('Update');
  await nextReleaseIn(player).waitFor();
});

test('an idle tab follows an update, and one with a run waits', async ({ player, site }) => {
  await install(player);
  const { data } = await resumeAt(player, AT_THREE);
  const [asker, idle] = [await secondTab(player), await secondTab(player)];
  for (const tab of [asker, idle]) await tab.open(QUICK);
  site.swap(next);
  await untilWaiting(asker);
  await asker.press('Update');
  for (const tab of [asker, idle]) await nextReleaseIn(tab).waitFor();

  await site.stop();
  expect((await player.state()).data).toEqual(data);
  await player.press('Records');
  await closeSheets(player);
  await endRun(player);
  expect(await nextReleaseIn(player).count()).toBe(0);
  await player.press('Update');
  await nextReleaseIn(player).waitFor();
  await expectScores(player).toEqual([3]);
});

test('the reload waits for a result that is still being written', async ({ player, site }) => {
  await install(player);
  await resumeAt(player, AT_THREE);
  site.swap(next);
  await untilWaiting(player);
  const letGo = await jamDatabase(player);
  await player.page.evaluate(() => {
    // The tap must come before the app has noticed the jam, however busy the machine is.
    const corner = document.getElementById('corner-slot');
    const tap = () => corner.textContent === 'Update' && corner.firstChild.click();
    new MutationObserver(tap).observe(corner, { attributes: true, childList: true, subtree: true });
  });
  await endRun(player);
  await expect.poll(() => workersOf(player)).toEqual(['activated']);
  await warningOf(player).waitFor();
  expect(await nextReleaseIn(player).count()).toBe(0);
  await letGo();
  await nextReleaseIn(player).waitFor();
  await expectScores(player).toEqual([3]);
});

test('an update that breaks off halfway leaves the old version, offline too', async ({
  player,
  site,
}) => {
  const half = join(folder, 'half');
  await cp(next, half, { recursive: true, filter: (path) => !path.includes('second-stage') });
  await install(player);
  const { data } = await resumeAt(player, AT_THREE);
  site.swap(half);
  site.requests.length = 0;
  await switchBack(player);
  await expect.poll(() => site.requests.some(({ status }) => status === 404)).toBe(true);
  expect(site.requests.map(({ path }) => path)).toContain('index.html');
  await expect.poll(() => workersOf(player)).toEqual(['activated']);

  await site.stop();
  expect((await player.reload()).data).toEqual(data);
  await endRun(player);
  await expectScores(player).toEqual([3]);
  expect(await nextReleaseIn(player).count()).toBe(0);

  site.swap(next);
  await site.start();
  await untilWaiting(player);
  await player.press('Update');
  await nextReleaseIn(player).waitFor();
});
