import { describe, expect } from 'vitest';
import { seal, unseal } from '../../src/sharing/envelope.ts';
import { finishedRun, linkTo, playedTo, resumeAt, storeOf } from '../support/history.ts';
import { firstRunTo } from '../support/moments.ts';
import { type Paced, test } from '../support/paced.ts';
import { card, textOf } from '../support/sheets.ts';

const QUICK = firstRunTo('mode=classic', (game) => game.eaten === 1, 5);
const CODE = linkTo(finishedRun('mode=wrap&size=small', 6)).slice('run='.length);
const DAMAGED = {
  'cut short': CODE.slice(0, -5),
  altered: CODE.slice(0, 20) + (CODE[20] === 'A' ? 'B' : 'A') + CODE.slice(21),
  newer: seal([...unseal(CODE)], 2),
};

async function paste(paced: Paced, text: string) {
  await paced.page.getByRole('textbox').fill(text);
  await paced.tap('Open challenge');
}

test('a run shared from one profile is raced offline in another', async ({ newPaced, site }) => {
  const [sender, friend] = [await newPaced(), await newPaced()];
  await sender.page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(globalThis, { shared });
  });
  await friend.open();
  await friend.untilOffline();
  await sender.open(`seed=${QUICK.run.seed}`);
  await sender.follow(QUICK.run);
  await sender.giveUp();
  await sender.tap('Share');
  const { text, url } = await sender.page.evaluate<{ text: string; url: string }>('shared');
  expect(text).toContain('I scored 1 in Pocket Snake');
  expect(url).toContain(`${site.url}#run=`);

  await site.stop();
  await friend.open(new URL(url).hash);
  await friend.page.getByText('Score to beat: 1').waitFor();
  await friend.tap('Watch');
  await friend.until('replay');
  expect((await friend.pass(2400)).score).toBe(1);
  await friend.tap('Close replay');
  await friend.tap('Race');
  await friend.follow(playedTo('mode=classic', (game) => game.eaten === 2, QUICK.run.seed).run);
  expect(await friend.giveUp()).toMatchObject({ score: 2, best: 0 });
  expect(await textOf(friend, '.ribbon b')()).toBe('Race won');
  expect(await friend.open()).toMatchObject({ phase: 'ready', best: 0 });
});

test('with no share sheet the link is copied, or else shown', async ({ newPaced }) => {
  const paced = await newPaced({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = paced;
  await page.addInitScript('delete Navigator.prototype.share');
  await paced.open('size=small');
  await paced.crash();
  await paced.tap('Share');
  await page.getByText('Link copied').waitFor();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toContain('#run=sNaK');
  await page.evaluate('delete Navigator.prototype.clipboard');
  await paced.tap('Share');
  expect(await page.getByRole('textbox').inputValue()).toBe(message);
});

test('a pasted message opens its challenge, and a damaged one says why not', async ({ paced }) => {
  await paced.open();
  await paced.tap('Modes');
  await paced.tap(card(paced, 'Challenge'));
  for (const [words, text] of Object.entries({ ...DAMAGED, 'No challenge code': 'See you at 6' })) {
    await paste(paced, text);
    await expect.poll(textOf(paced, 'dialog [role=alert]')).toContain(words);
  }
  await paste(paced, `I scored 999! Try it:\n(${paced.url}#run=${CODE}).\nSent from my phone`);
  await paced.page.getByText('Score to beat: 6').waitFor();
  expect(await textOf(paced, '#title')()).toBe('Wrap · small');
  await paced.swipe('up');
  expect(await textOf(paced, '#live-slot')()).toMatch(/Level|ahead|behind/);
});

describe('a link', () => {
  test.for(Object.entries(DAMAGED))(
    'that is %s says so, over a playable board',
    async ([words, code], { paced }) => {
      await paced.open(`run=${code}`);
      expect(await textOf(paced, '#error [role=alert]')()).toContain(words);
      expect((await paced.swipe('up')).phase).toBe('playing');
    },
  );

  test('touches nothing that is stored, not even an unfinished run', async ({ paced }) => {
    const stored = () =>
      Promise.all(['runs', 'unfinished', 'settings', 'progress'].map((it) => storeOf(paced, it)));
    await paced.open();
    const { head } = await resumeAt(paced, QUICK);
    const before = await stored();
    await paced.open(`run=${DAMAGED.altered}`);
    await paced.open(linkTo(playedTo('mode=campaign&level=2', () => false)));
    await paced.tap('Watch');
    await paced.until('replay');
    await paced.page.getByRole('slider').press('End');
    expect((await paced.pass(0)).data).toMatchObject({ ending: 'quota', best: '0' });
    await paced.tap('Close replay');
    await paced.until('ready');
    expect(await paced.open()).toMatchObject({ phase: 'paused', head });
    expect(await stored()).toEqual(before);
  });
});
