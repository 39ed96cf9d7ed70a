import { expect } from 'vitest';
import { levelOf, starsFor } from '../../src/modes/campaign.ts';
import { followCycle } from '../support/bot.ts';
import { playedTo } from '../support/history.ts';
import { playLastStep } from '../support/moments.ts';
import { type Paced, test } from '../support/paced.ts';
import { card, textOf } from '../support/sheets.ts';

const FIRST = 'mode=campaign&level=1';

async function openCampaign(paced: Paced) {
  await paced.tap('Modes');
  await paced.tap(card(paced, 'Campaign'));
}

test('finishing a level earns stars and opens the next, for good', async ({ paced }) => {
  const { run } = playedTo(FIRST, () => false);
  const stars = { name: `${starsFor(levelOf(1), run.ticks)} of 3 stars` };
  await paced.open();
  await openCampaign(paced);
  expect(await card(paced, '2\\.').isDisabled()).toBe(true);
  await paced.tap(card(paced, '1\\.'));
  await expect.poll(textOf(paced, '#hint')).toContain('Eat 5, in 50 moves for three stars.');
  expect(await paced.follow(run)).toMatchObject({ phase: 'won', score: 5 });
  await paced.page.locator('.ribbon').getByRole('img', stars).waitFor();
  await paced.calmDown();
  await paced.begin('Next level');
  expect(await textOf(paced, '#title')()).toContain('2. Stepping stones');

  await paced.open();
  expect(await textOf(paced, '#title')()).toContain('2. Stepping stones');
  await openCampaign(paced);
  await card(paced, '1\\.').getByRole('img', stars).waitFor();
  expect(await card(paced, '2\\.').isDisabled()).toBe(false);
  expect(await card(paced, '3\\.').isDisabled()).toBe(true);
});

test('a slow finish earns one star, and says what three would take', async ({ paced }) => {
  await paced.open();
  const record = playedTo(FIRST, () => false, 1, followCycle);
  await playLastStep(paced, record);
  await paced.page.locator('.ribbon').getByRole('img', { name: '1 of 3 stars' }).waitFor();
  expect(await textOf(paced, '.ribbon small')()).toBe(
    `${record.run.ticks} moves; 50 earn three stars`,
  );
});

test('neither an address nor a crash opens a locked level', async ({ paced }) => {
  await paced.open('mode=campaign&level=3');
  expect(await textOf(paced, '#error-text')()).toBe('Level 3 opens when you finish level 2.');
  expect(await textOf(paced, '#title')()).toContain('1. First bite');
  await paced.crash();
  await paced.button('Replay').waitFor();
  expect(await paced.button('Next level').count()).toBe(0);
});
