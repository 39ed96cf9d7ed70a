import { expect } from 'vitest';
import { finishedRun, linkTo, playedTo, restore } from '../support/history.ts';
import { firstRunTo, playLastStep } from '../support/moments.ts';
import { test } from '../support/paced.ts';
import { close, textOf } from '../support/sheets.ts';

const QUICK = firstRunTo('mode=classic', (game) => game.eaten === 1 && game.tick > 3, 5);
const BETTER = playedTo('mode=classic', (game) => game.eaten === 2, QUICK.run.seed);

test('a race against one’s own run shows the lag, and is never a best', async ({ paced }) => {
  const lead = textOf(paced, '#live-slot');
  await paced.open();
  await restore(paced, { runs: [QUICK] });
  await close(paced);
  await paced.tap('Records');
  await paced.tap('Race');
  await expect.poll(textOf(paced, '#hint')).toContain('Beat the ghost’s 1.');
  await paced.swipe('right');
  expect(await lead()).toBe('Level');
  await paced.swipe((await paced.state()).food.some(([, y]) => y < 9) ? 'down' : 'up');
  await paced.move(5);
  expect(await lead()).toBe('1 behind');
  await paced.giveUp();
  expect(await textOf(paced, '.ribbon')()).toBe('Race lost0 to 1');

  await paced.begin('Play again');
  await paced.follow(BETTER.run);
  expect(await lead()).toBe('1 ahead');
  expect(await paced.giveUp()).toMatchObject({ score: 2, best: 1 });
  expect(await textOf(paced, '.ribbon')()).toBe('Race won2 to 1');
});

test('a tie says why it is no win', async ({ paced }) => {
  await paced.open(linkTo(QUICK));
  await paced.follow(QUICK.run);
  await paced.giveUp();
  expect(await textOf(paced, '.ribbon small')()).toBe('1 to 1; a tie goes to the ghost');
});

test('the 25th apple shows the time against the best', async ({ paced }) => {
  const best = finishedRun('mode=classic', 26, 1);
  const mine = playedTo('mode=classic', (game) => game.eaten === 25, 2);
  const gap = (mine.result.splits[0] ?? 0) - (best.result.splits[0] ?? 0);
  await paced.open();
  await restore(paced, { runs: [best] });
  await close(paced);
  await playLastStep(paced, mine);
  expect(await textOf(paced, '#live-slot')()).toBe(
    `25 apples: ${(Math.abs(gap) / 1000).toFixed(1)} s ${gap < 0 ? 'ahead' : 'behind'}`,
  );
});
