import { expect } from 'vitest';
import { pointOf } from '../../src/game/board.ts';
import { playBack } from '../../src/game/run.ts';
import { spotIn } from '../support/fingers.ts';
import { finishedRun, resumeAt } from '../support/history.ts';
import { type Paced, test } from '../support/paced.ts';
import { pick } from '../support/sheets.ts';

const RECORD = finishedRun('mode=classic', 8);
const { run } = RECORD;

const slider = ({ page }: Paced) => page.getByRole('slider');
const tickOf = async (paced: Paced) => Number(await slider(paced).inputValue());
const headAt = (ticks: number) => pointOf(run.rules, playBack({ ...run, ticks }).snake[0].cell);

async function openResult(paced: Paced) {
  await paced.open();
  await resumeAt(paced, RECORD);
  await paced.until('over');
  await paced.calmDown();
}

async function ticksIn(paced: Paced, ms: number) {
  await paced.pass(0);
  const before = await tickOf(paced);
  // A replay moves on by no more than this in one frame.
  for (let left = ms; left > 0; left -= 82.5) await paced.pass(82.5);
  return (await tickOf(paced)) - before;
}

test('one tap shows the last seconds slowly, and closing brings the result back', async ({
  paced,
}) => {
  await openResult(paced);
  await paced.tap('Replay');
  expect((await paced.until('replay')).head).toEqual(headAt(run.ticks - 16));
  expect(await ticksIn(paced, 660)).toBe(2);
  await pick(paced, '8×');
  await paced.pass(1000);
  expect(await tickOf(paced)).toBe(run.ticks);
  await paced.button('Play').waitFor();
  await paced.tap('Close replay');
  expect(await paced.until('over')).toMatchObject({ score: 8, best: 8 });
  await paced.begin('Play again');
});

test('a run from Records plays at each speed, pauses and scrubs', async ({ paced }) => {
  const { fingers } = paced;
  await openResult(paced);
  await paced.begin('Play again');
  await paced.tap('Records');
  await paced.tap('Watch');
  expect(await paced.until('replay')).toMatchObject({ score: 0, head: headAt(0) });
  for (const [name, ticks] of Object.entries({ '1×': 2, '2×': 4, '8×': 16, '½×': 1, '4×': 8 })) {
    await pick(paced, name);
    expect(await ticksIn(paced, 330)).toBe(ticks);
  }
  await paced.tap('Pause');
  expect(await ticksIn(paced, 165)).toBe(0);
  await paced.page.keyboard.press('Tab');
  await paced.page.keyboard.press('Space');
  expect(await ticksIn(paced, 165)).toBe(4);

  await fingers.down(await spotIn(slider(paced), 0.3));
  for (const share of [0.5, 0.7, 0.8]) await fingers.move(await spotIn(slider(paced), share));
  await fingers.up();
  const { head } = await paced.pass(500);
  expect((await tickOf(paced)) / run.ticks).toBeGreaterThan(0.7);
  expect(head).toEqual(headAt(await tickOf(paced)));
  await paced.tap('Close replay');
  expect(await paced.until('ready')).toMatchObject({ score: 0, best: 8 });
});
