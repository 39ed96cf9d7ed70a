import { describe, expect } from 'vitest';
import { spotIn } from '../support/fingers.ts';
import { playedTo } from '../support/history.ts';
import { type Paced, test } from '../support/paced.ts';
import { choose, textOf } from '../support/sheets.ts';

const ENDLESS = 'mode=wrap&speed=slow&seed=1';

const setHidden = ({ page }: Paced, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

const INTERRUPTIONS: Record<string, (paced: Paced) => Promise<unknown>> = {
  'the button': (paced) => paced.tap('Pause'),
  'the button, while the other thumb rests': async ({ fingers, page }) => {
    await fingers.down();
    await fingers.down(await spotIn(page.locator('#pause')), 1);
    await fingers.up(1);
    await fingers.up();
  },
  'a hidden page': (paced) => setHidden(paced, true).then(() => setHidden(paced, false)),
  'lost focus': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a cancelled touch': ({ fingers }) => fingers.down().then(() => fingers.cancel()),
};

describe('pausing', () => {
  test.for(Object.keys(INTERRUPTIONS))('it pauses on %s', async (name, { paced }) => {
    await paced.open(ENDLESS);
    const { head } = await paced.swipe('right');
    await INTERRUPTIONS[name]?.(paced);
    await paced.until('paused');
    await paced.swipe('up');
    expect(await paced.pass(5000)).toMatchObject({ phase: 'paused', head, heading: 'right' });
  });

  test('a stall pauses a snake that it would have killed', async ({ player }) => {
    await player.open('size=small&speed=turbo');
    await player.page.locator('#game').evaluate((game) => {
      new MutationObserver((_, observer) => {
        if (game.dataset.phase !== 'playing') return;
        observer.disconnect();
        for (const end = performance.now() + 1000; performance.now() < end; );
      }).observe(game, { attributes: true });
    });
    await player.fingers.flick('right');
    const { phase } = await player.until((it) => it.phase !== 'ready' && it.phase !== 'playing');
    expect(phase).toBe('paused');
  });

  test('the countdown shows the head, and a turn in it is the first step', async ({ paced }) => {
    await paced.open(ENDLESS);
    const { head } = await paced.swipe('right');
    await paced.tap('Pause');
    await paced.tap('Resume');
    await paced.until('countdown');
    expect(await paced.page.locator('#finder').isVisible()).toBe(true);
    expect(await paced.swipe('up')).toMatchObject({ head, heading: 'up' });
    for (const count of ['3', '2', '1']) {
      expect(await textOf(paced, '#count')()).toBe(count);
      await paced.pass(450);
    }
    expect(await paced.move()).toMatchObject({ phase: 'playing' });
    expect((await paced.state()).head[0]).toBe(head[0]);
    expect(await paced.page.locator('#finder').isVisible()).toBe(false);
  });

  test('End run keeps the score, and one tap plays again', async ({ paced }) => {
    await paced.open();
    await paced.eat(1);
    expect(await paced.giveUp()).toMatchObject({ score: 1, best: 1, length: 4 });
    expect(await textOf(paced, '#cause')()).toBe('Ended by you');
    expect(await paced.begin('Play again')).toMatchObject({ score: 0, best: 1, length: 3 });
  });
});

test('resizing and rotating never cost the run', async ({ paced }) => {
  await paced.open(ENDLESS);
  let { head } = await paced.swipe('right');
  for (const [width, height] of [
    [844, 390],
    [320, 568],
  ] as const) {
    await paced.page.setViewportSize({ width, height });
    const corner = () => spotIn(paced.page.locator('#canvas'), 1, 1);
    await expect.poll(() => corner().then(({ x, y }) => x <= width && y <= height)).toBe(true);
    head = [head[0] + 1, head[1]];
    expect(await paced.move()).toMatchObject({ phase: 'playing', head });
  }
  expect((await paced.swipe('up')).heading).toBe('up');
});

test('a turn just too late for a wall still saves the snake', async ({ paced }) => {
  await paced.open('size=small&speed=slow&seed=1');
  await paced.swipe('right');
  // Six more steps reach the wall, and the seventh is then 60 ms overdue.
  expect(await paced.pass(7 * 230 + 60)).toMatchObject({ phase: 'playing', head: [9, 6] });
  await paced.swipe('up');
  expect(await paced.move()).toMatchObject({ phase: 'playing', head: [9, 5] });
});

describe('input meant for the snake', () => {
  async function crashAtOnce(paced: Paced) {
    await paced.page.keyboard.press('ArrowRight');
    await paced.move(20);
    await paced.until('over');
    return spotIn(paced.page.locator('#again'));
  }

  test('a late tap, key or swipe leaves the result up', async ({ paced }) => {
    const { fingers, page } = paced;
    await paced.open('size=small');
    const again = await crashAtOnce(paced);
    await fingers.tap(again);
    for (const key of ['Space', 'Enter', 'ArrowUp']) await page.keyboard.press(key);
    await fingers.down(again);
    await paced.calmDown();
    await fingers.swipe('left');
    await fingers.swipe('right', { from: again, distance: 30 });
    await page.keyboard.press('ArrowUp');
    // Only the result has this button, and a fresh board would have come before its replay.
    await paced.tap('Replay');
    await paced.until('replay');
  });

  test('taps that go on steering are held off, but not for ever', async ({ paced }) => {
    await paced.open('size=small');
    await choose(paced, 'Halves');
    const again = await crashAtOnce(paced);
    const tapLater = () => paced.pass(400).then(() => paced.fingers.tap(again));
    for (const _ of [1, 2, 3]) await tapLater();
    expect(await paced.button('Play again').isDisabled()).toBe(true);
    for (const _ of [4, 5, 6, 7])
      await paced.pass(400).then(() => paced.fingers.tap({ x: 9, y: 9 }));
    expect(await paced.button('Play again').isDisabled()).toBe(false);
  });
});

test('a run on a chosen seed is never a best', async ({ paced }) => {
  const { run } = playedTo('seed=7', (game) => game.eaten === 1);
  await paced.open('seed=7');
  await expect.poll(textOf(paced, '#hint')).toContain('never counts as a best');
  await paced.follow(run);
  expect(await paced.giveUp()).toMatchObject({ score: 1, best: 0 });
  expect(await textOf(paced, '.ribbon')()).toBe('');
  await paced.tap('Records');
  await paced.page.getByText('Races and chosen seeds are under Latest').waitFor();
  expect((await paced.open()).best).toBe(0);
});

describe('keys', () => {
  test('WASD is a shape, on a French keyboard too', async ({ paced }) => {
    await paced.open(ENDLESS);
    const keys = {
      KeyW: ['z', 'up'],
      KeyA: ['q', 'left'],
      KeyS: ['s', 'down'],
      KeyD: ['d', 'right'],
    };
    for (const [code, [key, heading]] of Object.entries(keys)) {
      await paced.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
      expect((await paced.move()).heading).toBe(heading);
    }
    await paced.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyZ', key: 'w' });
    await paced.page.keyboard.press('Control+KeyS');
    expect((await paced.move()).heading).toBe('right');
  });

  test.for(['Space', 'Escape'])(
    '%s pauses and resumes, however long it is held',
    async (key, { paced }) => {
      const { keyboard } = paced.page;
      await paced.open(ENDLESS);
      await keyboard.press('ArrowUp');
      await paced.until('playing');
      await keyboard.down(key);
      await paced.until('paused');
      await keyboard.down(key);
      await keyboard.up(key);
      expect((await paced.pass(0)).phase).toBe('paused');
      await keyboard.press(key);
      await paced.until('countdown');
      await keyboard.press(key);
      await paced.until('paused');
    },
  );
});
