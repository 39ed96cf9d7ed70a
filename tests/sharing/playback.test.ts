import { expect, test, vi } from 'vitest';
import { playBack, resultOf } from '../../src/game/run.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { MAX_LINK_TICKS } from '../../src/sharing/limits.ts';
import { scoreChallenge } from '../../src/sharing/playback.ts';
import { followCycle } from '../support/bot.ts';
import { recordRun } from '../support/recorder.ts';
import { botChallenge, challengeOf } from './challenges.ts';

const rest = async () => {};
const score = (run) => scoreChallenge(run, rest, () => 0);
const fullBoard = recordRun(challengeOf({ size: 'large' }).run.rules, 1, followCycle);

test('the result is that of the run played back', async () => {
  const { run } = botChallenge(12, { twists: TWIST_NAMES });
  expect(await score(run)).toEqual(resultOf(playBack(run)));
});

test('a game that fills the large board is within the limits', async () => {
  expect(await score(fullBoard)).toMatchObject({ ending: 'filled', length: 520 });
});

test('the longest run on plain rules is within the limits', async () => {
  const { run } = challengeOf({ mode: 'wrap' }, { ticks: MAX_LINK_TICKS });
  expect(await score(run)).toMatchObject({ ending: 'left' });
});

test('a run may end with its crash, but not go on past it', async () => {
  const { run } = challengeOf({}, { ticks: 11 });
  expect(await score(run)).toMatchObject({ ending: 'wall' });
  await expect(score({ ...run, ticks: 12 })).rejects.toMatchObject({ fault: 'altered' });
});

test('too many ticks are refused', async () => {
  const { run } = challengeOf({ mode: 'wrap' }, { ticks: MAX_LINK_TICKS + 1 });
  await expect(score(run)).rejects.toMatchObject({ fault: 'long' });
});

test('costly rules are refused long before the limit on ticks', async () => {
  const rules = { columns: 64, rows: 64, apples: 16, twists: TWIST_NAMES };
  const { run } = challengeOf({}, { ticks: MAX_LINK_TICKS / 2 }, rules);
  await expect(score(run)).rejects.toMatchObject({ fault: 'long' });
});

test('the page gets a breath after every 8 ms', async () => {
  let time = 0;
  const breaths = [0];
  const breathe = async () => void breaths.push(time);
  await scoreChallenge(fullBoard, breathe, () => time++);
  const slices = breaths.slice(1).map((breath, at) => breath - breaths[at]);
  expect(slices.length).toBeGreaterThan(10);
  expect(new Set(slices)).toEqual(new Set([9]));
});

test('a breath that rejects stops the playback', async () => {
  let time = 0;
  const breathe = vi.fn().mockRejectedValue(new Error('closed'));
  await expect(scoreChallenge(fullBoard, breathe, () => time++)).rejects.toThrow('closed');
  expect(breathe).toHaveBeenCalledOnce();
});
