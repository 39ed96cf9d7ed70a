import { expect } from 'vitest';
import { playedTo, resumeAt } from '../support/history.ts';
import { firstRunTo } from '../support/moments.ts';
import { type Paced, test } from '../support/paced.ts';
import { textOf } from '../support/sheets.ts';

const DESKTOP = {
  viewport: { width: 1100, height: 700 },
  deviceScaleFactor: 1,
  hasTouch: false,
  isMobile: false,
};

/** The name of what has the focus, if the focus shows. */
const focusOf = ({ page }: Paced) =>
  page.evaluate(() => {
    const element = document.querySelector(':focus-visible');
    return (element?.ariaLabel ?? (element?.closest('label') ?? element)?.textContent)?.trim();
  });

async function tabTo(paced: Paced, name: string, key = 'Enter') {
  for (let tabs = 0; (await focusOf(paced)) !== name; tabs++) {
    if (tabs > 40) throw new Error(`Tab never reaches ${name}.`);
    await paced.page.keyboard.press('Tab');
  }
  await paced.page.keyboard.press(key);
}

test('a screen reader hears the score, a pause and the result, without chatter', async ({
  paced,
}) => {
  const { run } = firstRunTo('mode=classic', (game) => game.eaten === 2, 10);
  await paced.open(`seed=${run.seed}`);
  await paced.untilOffline();
  await paced.page.locator('#announcer[aria-live=polite]').evaluate((region) => {
    const heard: string[] = [];
    Object.assign(globalThis, { heard });
    new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
  });
  await paced.follow(run);
  await paced.giveUp();
  expect((await paced.page.evaluate<string[]>('heard')).filter(Boolean)).toEqual([
    'Score 1',
    'Paused. Score 2.',
    'Ended by you. Score 2. Best 0.',
  ]);
});

test('a keyboard alone chooses, plays, watches and sets', async ({ newPaced }) => {
  const paced = await newPaced(DESKTOP);
  const { keyboard } = paced.page;
  const focus = () => focusOf(paced);
  const sheet = textOf(paced, '#sheet-title');
  await paced.open();
  expect(await textOf(paced, '#hint-text')()).toContain('arrow key');
  await tabTo(paced, 'Modes');
  await expect.poll(sheet).toBe('Modes');
  await tabTo(paced, 'Medium', 'ArrowLeft');
  await tabTo(paced, 'Rush', 'Space');
  await tabTo(paced, 'Play Classic');
  await paced.until(({ data }) => data.board === '10x12' && data.twists === 'rush');

  await keyboard.press('ArrowUp');
  await paced.until('playing');
  await paced.move(2);
  await keyboard.press('Space');
  await expect.poll(focus).toBe('Resume');
  await tabTo(paced, 'End run');
  await paced.until('over');
  await paced.calmDown();
  expect(await focus()).toBe('Play again');
  await tabTo(paced, 'Replay');
  await expect.poll(focus).toBe('Pause');
  await tabTo(paced, 'Move', 'End');
  await expect.poll(() => paced.page.getByRole('slider').inputValue()).toBe('3');
  await keyboard.press('Escape');
  await expect.poll(focus).toBe('Play again');

  for (const name of ['Records', 'Settings']) {
    await tabTo(paced, name);
    await expect.poll(sheet).toBe(name);
    if (name === 'Settings') await tabTo(paced, 'Assist', 'Space');
    await keyboard.press('Escape');
    await expect.poll(sheet).toBe('');
    expect(await focus()).toBe(name);
  }
  await tabTo(paced, 'Play again', 'Space');
  await expect.poll(textOf(paced, '#title')).toBe('Classic · small · rush · assist');
});

test('a finished level offers the next to the keyboard, after a replay too', async ({
  newPaced,
}) => {
  const paced = await newPaced(DESKTOP);
  await paced.open();
  await resumeAt(
    paced,
    playedTo('mode=campaign&level=1', () => false),
  );
  await paced.until('won');
  await paced.calmDown();
  await paced.page.keyboard.press('Shift');
  await expect.poll(() => focusOf(paced)).toBe('Next level');
  await tabTo(paced, 'Replay');
  await paced.until('replay');
  await paced.page.keyboard.press('Escape');
  await expect.poll(() => focusOf(paced)).toBe('Next level');
});

test.for([
  ['no-preference', true],
  ['reduce', false],
] as const)(
  'with motion set to %s, a crash and a best animate: %s',
  async ([reducedMotion, isAnimated], { newPaced }) => {
    const paced = await newPaced({ reducedMotion });
    await paced.page.addInitScript(() => {
      const started: string[] = [];
      Object.assign(globalThis, { started });
      addEventListener('animationstart', ({ animationName }) => started.push(animationName));
    });
    await paced.open('size=small');
    await paced.eat(1);
    await paced.crash();
    await paced.page.getByText('New best', { exact: true }).waitFor();
    const started = await paced.page.evaluate<string[]>('started');
    expect([started.includes('shake'), started.length > 0]).toEqual([isAnimated, isAnimated]);
  },
);
