import { expect } from 'vitest';
import { TODAY } from '../support/clock.ts';
import { playedTo } from '../support/history.ts';
import { test } from '../support/paced.ts';
import { card, close, textOf } from '../support/sheets.ts';

test('by touch alone: a first visit, a level, a daily, a replay and a restore', async ({
  newPaced,
}) => {
  const paced = await newPaced();
  await paced.open();
  await paced.eat(1);
  await paced.crash();

  await paced.tap('Modes');
  await paced.tap(card(paced, 'Campaign'));
  await paced.begin(card(paced, '1\\.'));
  const level = playedTo('mode=campaign&level=1', () => false);
  expect((await paced.follow(level.run)).phase).toBe('won');
  await paced.calmDown();

  await paced.tap('Modes');
  await paced.tap(card(paced, 'Daily'));
  await paced.begin('Play today');
  await paced.follow(playedTo(`mode=daily&date=${TODAY}`, (game) => game.eaten === 1).run);
  await paced.giveUp();
  await paced.tap('Replay');
  expect((await paced.until('replay')).score).toBe(0);
  await paced.tap('Close replay');

  await paced.tap('Settings');
  const [download] = await Promise.all([paced.page.waitForEvent('download'), paced.tap('Back up')]);

  const next = await newPaced();
  await next.open();
  await next.tap('Settings');
  const [chooser] = await Promise.all([
    next.page.waitForEvent('filechooser'),
    next.tap(next.page.getByLabel('Restore')),
  ]);
  await chooser.setFiles(await download.path());
  await expect.poll(textOf(next, 'dialog .message')).toMatch(/^Added 3 runs, \d stars?/);
  await close(next);
  await next.until(({ best }) => best >= 1);
  await next.tap('Modes');
  await expect.poll(() => card(next, 'Daily').innerText()).toContain('Best 1');
  await next.tap(card(next, 'Campaign'));
  await next.tap(card(next, '2\\.'));
  await expect.poll(textOf(next, '#title')).toContain('2. Stepping stones');
});
