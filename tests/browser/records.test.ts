import { expect } from 'vitest';
import { dayOf, stopwatch } from '../../src/ui/parts/format.ts';
import { test } from '../support/fixtures.ts';
import {
  closeSheets,
  DAY_MS,
  finishedRun,
  playedTo,
  restore,
  resumeAt,
  storeOf,
} from '../support/history.ts';
import { expectScores } from '../support/runs.ts';

const RUNS = [4, 26, 1, 9, 2, 11, 3, 10, 5, 8, 7, 6].map((score, at) => {
  const record = playedTo('mode=classic', (game) => game.score >= score);
  return { ...record, endedAt: record.endedAt + Math.floor(at / 4) * DAY_MS + at };
});

const listed = ({ page }) =>
  expect.poll(() =>
    page
      .locator('.runs li > b')
      .allInnerTexts()
      .then((all) => all.map(Number)),
  );
const figure = ({ page }, name) => page.locator(`dt:text-is("${name}") + dd`).innerText();

async function openRecords(player, runs) {
  await player.open();
  await restore(player, { runs });
  await closeSheets(player);
  await player.press('Records');
}

test('Records has the top ten, best times, a chart, totals and replays', async ({ newPlayer }) => {
  const player = await newPlayer({ locale: Intl.DateTimeFormat().resolvedOptions().locale });
  const { page } = player;
  await openRecords(player, [...RUNS, finishedRun('mode=maze', 2)]);
  await listed(player).toEqual([26, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(await page.locator('.runs li').first().innerText()).toContain(dayOf(RUNS[1].endedAt));
  expect(await figure(player, 'Games played')).toBe('12');
  expect(await figure(player, '25 apples')).toBe(stopwatch(RUNS[1].result.splits[0]));
  expect(await figure(player, '50 apples')).toBe('–');
  expect(await figure(player, 'Games')).toBe('13');
  expect(await page.locator('.endings').textContent()).toContain('Ended by you12');
  await page
    .getByRole('img', { name: /by game.*: 4, 26, 1, 9, 2, 11, 3, 10, 5, 8, 7, 6$/ })
    .waitFor();
  await page.getByRole('radio', { name: 'By day' }).check();
  await page.getByRole('img', { name: /by day.*: 26, 11, 8$/ }).waitFor();
  await player.button('Watch').first().click();
  await player.until('replay');
});

test('the lead over the best time shows as a milestone is passed', async ({ player }) => {
  const address = 'mode=wrap&speed=slow';
  const passing = playedTo(address, (game) => game.eaten >= 25);
  const slower = { ...passing.result, splits: [passing.result.splits[0] + 3000] };
  await player.open();
  await restore(player, { runs: [{ ...passing, id: 'best', result: slower }] });
  await resumeAt(player, passing);
  await player.page.evaluate(() => {
    const live = document.getElementById('live-slot');
    new MutationObserver(() => (sessionStorage.live ||= live.textContent)).observe(live, {
      childList: true,
    });
  });
  await player.press('Resume');
  await expect
    .poll(() => player.page.evaluate(() => sessionStorage.live))
    .toBe('25 apples: 3.0 s ahead');
});

test('one run or all are deleted, each only after a confirmation', async ({ player }) => {
  await openRecords(player, RUNS.slice(0, 3));
  await player.until(({ best }) => best === 26);
  await player.button('Delete').first().click();
  await player.page.locator('.confirm').getByRole('button', { name: 'Delete' }).click();
  await listed(player).toEqual([4, 1]);
  await player.until(({ best }) => best === 4);

  await player.press('Delete all');
  await player.press('Keep');
  await expectScores(player).toEqual([1, 4]);
  await player.press('Delete all');
  await player.press('Delete everything');
  await player.page.getByText('No games here yet').waitFor();
  await player.until(({ best }) => best === 0);
  await expectScores(player).toEqual([]);
});

test('damaged rows hide nothing else, are owned up to, and are kept', async ({ player }) => {
  await openRecords(player, RUNS.slice(0, 4));
  const best = (await storeOf(player, 'runs')).find(({ result }) => result.score === 26);
  const damaged = { ...best, run: { ...best.run, turns: 42 } };
  await storeOf(player, 'runs', { damaged });
  await storeOf(player, 'tallies', { [best.key]: null });
  await storeOf(player, 'settings', { scheme: 'sideways' });
  await storeOf(player, 'unfinished', { torn: { record: { id: 'torn' } } });

  const sound = playedTo('mode=classic', (game) => game.score >= 2, 5);
  expect(await resumeAt(player, sound)).toMatchObject({ phase: 'paused', score: 2 });
  await player.until((state) => state.best === 9);
  await player.press('Records');
  await listed(player).toEqual([9, 4, 1]);
  await player.page.getByRole('alert').getByText('2 damaged runs').waitFor();
  expect(await storeOf(player, 'runs')).toContainEqual(damaged);
  expect(await storeOf(player, 'unfinished')).toContainEqual({ record: { id: 'torn' } });
});
