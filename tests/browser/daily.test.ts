import { expect } from 'vitest';
import { TODAY } from '../support/clock.ts';
import { playedTo } from '../support/history.ts';
import { test } from '../support/paced.ts';
import { card, textOf } from '../support/sheets.ts';

const firstApple = (date: string) =>
  playedTo(`mode=daily&date=${date}`, (game) => game.eaten === 1);

test('two devices get the same board for a date, and another the next day', async ({
  newPaced,
}) => {
  const phone = await newPaced();
  const tablet = await newPaced({ viewport: { width: 1024, height: 768 }, locale: 'de-DE' });
  const { run } = firstApple(TODAY);
  const start = await phone.open('mode=daily');
  expect(await tablet.open('mode=daily')).toEqual(start);
  const fed = await phone.follow(run);
  expect(fed.score).toBe(1);
  expect(await tablet.follow(run)).toEqual(fed);
  expect((await tablet.open('mode=daily&date=2027-03-09')).twists).not.toEqual(start.twists);
});

test('a retry races the day’s best, and still counts', async ({ paced }) => {
  const twoApples = playedTo(`mode=daily&date=${TODAY}`, (game) => game.eaten === 2);
  await paced.open('mode=daily');
  await paced.follow(firstApple(TODAY).run);
  await paced.giveUp();
  expect((await paced.begin('Play again')).best).toBe(1);
  expect(await textOf(paced, '#hint')()).toContain('Beat the ghost’s 1.');
  await paced.follow(twoApples.run);
  expect(await textOf(paced, '#live-slot')()).toBe('1 ahead');
  expect((await paced.giveUp()).best).toBe(2);
  await paced.reload();
  await expect.poll(textOf(paced, '#hint')).toContain('Beat the ghost’s 2.');
});

test('the calendar plays past days, shows their bests, and keeps tomorrow shut', async ({
  newPaced,
}) => {
  const paced = await newPaced({ locale: 'en-GB' });
  async function openCalendar() {
    await paced.tap('Modes');
    await paced.tap(card(paced, 'Daily'));
    expect(await paced.button('11 March 2027').isDisabled()).toBe(true);
    await paced.tap('Earlier month');
  }
  await paced.open();
  await openCalendar();
  await paced.tap('28 February 2027');
  await expect.poll(textOf(paced, '#title')).toBe('Daily · 2027-02-28');
  await paced.follow(firstApple('2027-02-28').run);
  await paced.giveUp();
  await openCalendar();
  await paced.button('28 February 2027, best 1').waitFor();
  expect((await paced.begin('Play today')).best).toBe(0);
  expect(paced.page.url()).toMatch(/#mode=daily$/);
});

test('a daily keeps its date in the address for as long as it is in progress', async ({
  paced,
}) => {
  await paced.open('mode=daily');
  await paced.untilOffline();
  await paced.follow(firstApple(TODAY).run);
  await paced.tap('Pause');
  const { data } = await paced.until('paused');
  expect(paced.page.url()).toContain(`date=${TODAY}`);
  expect((await paced.reload()).data).toEqual(data);
  await paced.tap('End run');
  await paced.until('over');
  expect(paced.page.url()).toMatch(/#mode=daily$/);
});
