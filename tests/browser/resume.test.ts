import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { finishedRun, linkTo, restore, resumeAt, storeOf } from '../support/history.ts';
import { aimAt, switchAway, switchBack } from '../support/mishaps.ts';
import {
  AT_THREE,
  ENDLESS,
  endRun,
  expectScores,
  expectStore,
  followLink,
  setOff,
  startAndPause,
} from '../support/runs.ts';

const RIVAL = finishedRun('mode=classic&speed=slow&twists=portal', 4);

const headsOf = (rows) => rows.map(({ record }) => record.run.ticks > 0);

test('a run in each kind of mode reopens paused where it was', async ({ player }) => {
  const modes = ['maze', 'campaign', 'daily', 'passage', 'classic&speed=slow&twists=winged&seed=7'];
  for (const [at, mode] of modes.entries()) {
    await player.open(`mode=${mode}`);
    const { data } = await startAndPause(player);
    await expectStore(player, 'runs').toHaveLength(at);
    await expectStore(player, 'unfinished').toHaveLength(1);
    expect((await player.reload()).data, mode).toEqual(data);
  }
});

test('a reload in mid-play loses not one move', async ({ player }) => {
  await player.open(ENDLESS);
  await player.untilOffline();
  const { data } = await setOff(player);
  await player.until((state) => state.data.head !== data.head || state.phase === 'paused');
  await player.page.evaluate(() =>
    addEventListener('pagehide', () => {
      sessionStorage.last = JSON.stringify({ ...document.getElementById('game').dataset });
    }),
  );
  const after = await player.reload();
  const last = JSON.parse(await player.page.evaluate(() => sessionStorage.last));
  expect(after.data).toEqual({ ...last, phase: 'paused' });
});

test('a switch of app pauses and stores the run, which outlives a kill', async ({ newPlayer }) => {
  const player = await newPlayer({ persistent: true });
  await player.open(ENDLESS);
  await player.untilOffline();
  await setOff(player);
  await switchAway(player);
  const { data } = await player.until('paused');
  await switchBack(player);
  expect((await player.state()).data).toEqual(data);
  // Transactions take turns, so this one ends after the app's.
  await expectStore(player, 'unfinished', headsOf).toEqual([true]);
  await (await aimAt(player))();
  await player.restart();
  expect((await player.open()).data).toEqual(data);
});

test('a race outlives a reload and a kill, with its rival', async ({ newPlayer }) => {
  const player = await newPlayer({ persistent: true });
  await player.open(linkTo(RIVAL));
  await player.press('Race');
  const { data } = await startAndPause(player);
  await expectStore(player, 'unfinished', headsOf).toEqual([true]);
  expect((await player.reload()).data).toEqual(data);
  await (await aimAt(player))();
  await player.restart();
  expect((await player.open()).data).toEqual(data);
  await endRun(player);
  await expectStore(player, 'runs').toMatchObject([{ kind: 'race' }]);
  await player.press('Play again');
  await player.until('ready');
  await startAndPause(player);
  await expectStore(player, 'unfinished').toMatchObject([{ rival: { run: RIVAL.run } }]);
});

test('other modes and links leave the run on offer, until a first move', async ({ player }) => {
  const offer = player.page.getByText('Unfinished, at 3');
  await player.open();
  const { data } = await resumeAt(player, AT_THREE);

  await player.press('Modes');
  await player.page.getByRole('button', { name: /^Wrap/ }).click();
  await offer.waitFor();
  await player.open(linkTo(RIVAL));
  await player.button('Race').waitFor();
  await player.open('mode=daily');
  await offer.waitFor();
  await player.press('Resume');
  expect((await player.until('paused')).data).toEqual(data);
  expect(await storeOf(player, 'runs')).toEqual([]);

  await followLink(player, ENDLESS);
  await offer.waitFor();
  await startAndPause(player);
  await expectStore(player, 'runs').toMatchObject([{ id: AT_THREE.id, result: AT_THREE.result }]);
  await endRun(player);
  await expectStore(player, 'unfinished').toEqual([]);
  expect(await player.open('mode=classic')).toMatchObject({ phase: 'ready', best: 3 });
});

test('a run that is left just as the app comes back is on offer', async ({ player }) => {
  await player.open();
  await resumeAt(player, AT_THREE);
  await player.page.evaluate(() => {
    // The app reads its best for the new board, and then what is stored, with the run still claimed.
    addEventListener('hashchange', () => dispatchEvent(new Event('focus')));
  });
  await followLink(player, ENDLESS);
  await player.until('ready');
  await storeOf(player, 'runs');
  await startAndPause(player);
  await expectStore(player, 'runs').toMatchObject([{ id: AT_THREE.id }]);
});

test('a run that ended as the page died is filed at the next start', async ({ player }) => {
  await player.open();
  await expectStore(player, 'runs').toEqual([]);
  await storeOf(player, 'unfinished', { [AT_THREE.id]: { record: AT_THREE, isOver: true } });
  expect((await player.reload()).phase).toBe('ready');
  await player.until(({ best }) => best === 3);
  await expectScores(player).toEqual([3]);
});

test('with halves, a tap that misses Resume leaves the run on offer', async ({ player }) => {
  await player.open();
  await restore(player, { settings: { scheme: 'halves' } });
  const { data } = await resumeAt(player, AT_THREE);
  await followLink(player, ENDLESS);
  await player.tap(player.page.getByText('Unfinished, at 3'));
  await player.tap('Resume');
  expect((await player.until('paused')).data).toEqual(data);
});
