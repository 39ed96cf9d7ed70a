import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { resumeAt } from '../support/history.ts';
import { secondTab, switchBack } from '../support/mishaps.ts';
import {
  AT_THREE,
  ENDLESS,
  endRun,
  expectScores,
  expectStore,
  playAgain,
  QUICK,
  rigApples,
  startAndPause,
} from '../support/runs.ts';

test("two tabs keep each other's scores", async ({ player }) => {
  const other = await secondTab(player);
  await rigApples(player, 2);
  await rigApples(other, 1);
  await player.open(QUICK);
  await other.open(QUICK);
  for (const tab of [player, other]) {
    await tab.page.bringToFront();
    await tab.crash();
  }
  await expectStore(other, 'tallies').toMatchObject([{ games: 2, best: 2 }]);
  await playAgain(other);
  await other.until(({ best }) => best === 2);
});

test('a run is played in one tab, and passes on when that one closes', async ({ player }) => {
  await player.open();
  const { data } = await resumeAt(player, AT_THREE);
  const other = await secondTab(player);
  expect(await other.open(ENDLESS)).toMatchObject({ phase: 'ready', score: 0 });
  await startAndPause(other);
  await endRun(other);
  await expectStore(other, 'runs').toHaveLength(1);
  await expectStore(other, 'unfinished').toMatchObject([{ record: { id: AT_THREE.id } }]);
  expect((await other.open()).phase).toBe('ready');

  await player.page.close();
  await expect
    .poll(() => switchBack(other).then(() => other.button('Resume').isVisible()))
    .toBe(true);
  await other.press('Resume');
  expect((await other.until('paused')).data).toEqual(data);
});

test('a page that is kept for the Back button gives up its run', async ({ player }) => {
  const announce = (type) =>
    player.page.evaluate(
      (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })),
      type,
    );
  await player.open();
  const { data } = await resumeAt(player, AT_THREE);
  // Chromium keeps no page that holds a lock, but WebKit does.
  await announce('pagehide');
  const other = await secondTab(player);
  expect((await other.open()).data).toEqual(data);
  await announce('pageshow');
  expect((await player.until('ready')).score).toBe(0);
});

test('a run on offer in two tabs goes to the first that takes it', async ({ player }) => {
  await player.open();
  await resumeAt(player, AT_THREE);
  const other = await secondTab(player);
  for (const tab of [player, other]) {
    await tab.open(ENDLESS);
    await tab.button('Resume').waitFor();
  }
  await player.press('Resume');
  await player.until('paused');
  await endRun(player);
  await expectScores(player).toEqual([3]);
  await other.press('Resume');
  await other.page.getByRole('alert').getByText('taken up in another tab').waitFor();
  expect((await other.state()).phase).toBe('ready');
});

test('without locks, a run that is ended in two tabs counts once', async ({ player }) => {
  // Plain HTTP has none.
  await player.context.addInitScript(() => delete Navigator.prototype.locks);
  await player.open();
  await resumeAt(player, AT_THREE);
  const other = await secondTab(player);
  expect((await other.open()).phase).toBe('paused');
  for (const tab of [player, other]) {
    await endRun(tab);
    await expectStore(tab, 'unfinished').toEqual([]);
  }
  await expectStore(player, 'tallies').toMatchObject([{ games: 1, best: 3 }]);
});
