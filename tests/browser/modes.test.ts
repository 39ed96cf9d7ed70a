import { describe, expect } from 'vitest';
import { type Paced, test } from '../support/paced.ts';
import { card, choose, close, pick, textOf } from '../support/sheets.ts';

test('options are a tap each, and are remembered', async ({ paced }) => {
  const chosen = { board: '10x12', twists: 'rush zen', mode: 'wrap' };
  await paced.open();
  await paced.tap('Modes');
  for (const name of ['Small', 'Slow', '3', 'Zen', 'Rush']) await pick(paced, name);
  await paced.tap(card(paced, 'Wrap'));
  expect(await paced.until(({ data }) => data.mode === 'wrap')).toMatchObject({
    data: chosen,
    food: { length: 3 },
  });
  expect(paced.page.url()).toContain('#mode=wrap&size=small&speed=slow&apples=3&twists=rush,zen');
  await paced.swipe('up');
  await paced.giveUp();

  expect(await paced.open()).toMatchObject({ phase: 'ready', data: chosen });
  await paced.tap('Modes');
  expect(await paced.page.getByRole('radio', { name: 'Slow' }).isChecked()).toBe(true);
  await pick(paced, 'Large');
  await close(paced);
  await paced.until(({ data }) => data.board === '20x26' && data.mode === 'wrap');
});

test('each setup has a best of its own, shown on its card', async ({ paced }) => {
  await paced.open();
  await paced.eat(1);
  await paced.giveUp();
  expect(await textOf(paced, '.ribbon')()).toBe('New best');
  await paced.tap('Modes');
  await expect.poll(() => card(paced, 'Classic').innerText()).toContain('Best 1');
  expect(await card(paced, 'Wrap').innerText()).toContain('No best yet');
  await pick(paced, 'Fast');
  expect(await card(paced, 'Classic').innerText()).toContain('No best yet');
  expect((await paced.begin('Play Classic')).best).toBe(0);
  expect((await paced.open('mode=classic')).best).toBe(1);
});

test('assist slows the game by half again, and keeps its scores apart', async ({ paced }) => {
  const title = textOf(paced, '#title');
  await paced.open();
  await choose(paced, 'Assist');
  await expect.poll(title).toBe('Classic · assist');
  await paced.swipe('right');
  expect((await paced.pass(4 * 165 * 1.5 + 40)).head).toEqual([8, 9]);
  await paced.eat(1);
  expect((await paced.giveUp()).best).toBeGreaterThan(0);
  await choose(paced, 'Assist');
  expect((await paced.begin('Play again')).best).toBe(0);
  expect(await title()).toBe('Classic');
});

describe('history', () => {
  const sheet = (paced: Paced) => textOf(paced, '#sheet-title');
  const go = ({ page }: Paced, steps: number) => page.evaluate((by) => history.go(by), steps);
  const entry = async ({ cdp }: Paced) =>
    (await cdp.send('Page.getNavigationHistory')).currentIndex;

  test('Back closes one sheet at a time, and none is left behind for play', async ({ paced }) => {
    await paced.open();
    const first = await entry(paced);
    await paced.tap('Modes');
    await paced.tap(card(paced, 'Maze'));
    for (const title of ['Mazes', 'Modes']) {
      await expect.poll(sheet(paced)).toBe(title);
      await go(paced, -1);
    }
    await expect.poll(sheet(paced)).toBe('');
    await paced.tap('Modes');
    await paced.tap(card(paced, 'Maze'));
    await paced.tap(card(paced, 'Warren'));
    await expect.poll(textOf(paced, '#title')).toBe('Maze · warren');
    expect(await entry(paced)).toBe(first);
  });

  test('Forward, to a sheet that has closed, leaves the board as it is', async ({ paced }) => {
    await paced.open('mode=tiny');
    await paced.tap('Modes');
    await paced.tap(card(paced, 'Classic'));
    await paced.until(({ data }) => data.mode === 'classic');
    await paced.crash();
    await paced.page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', () => history.state ?? resolve(undefined));
          history.forward();
        }),
    );
    await paced.tap('Replay');
    expect((await paced.until('replay')).data.mode).toBe('classic');
    expect(paced.page.url()).toContain('#mode=classic');
  });

  test('a new address puts up its board, and the run stays on offer', async ({ paced }) => {
    await paced.open('mode=wrap');
    await paced.untilOffline();
    const { head } = await paced.swipe('up');
    await paced.page.evaluate(() => location.assign('#mode=tiny'));
    await paced.until(({ data }) => data.mode === 'tiny');
    await paced.tap('Resume');
    expect(await paced.until('paused')).toMatchObject({ head, data: { mode: 'wrap' } });
  });
});
