import { expect } from 'vitest';
import { playBack, resultOf } from '../../src/game/run.ts';
import { test } from '../support/fixtures.ts';
import { storeOf } from '../support/history.ts';
import { ENDLESS, endRun, expectStore, setOff } from '../support/runs.ts';

const FAULTS = {
  throws: () => void setTimeout(() => reportError(new Error('A fault in the worker'))),
  'fails in a command': () => {
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = transferToImageBitmap.bind(undefined);
  },
  dies: () => void setTimeout(() => close()),
  hangs: () =>
    void setTimeout(() => {
      for (;;);
    }),
};

/** A busy machine may pause the game first, and a fault shows only when a frame is asked for. */
const keepPlaying = ({ page }) =>
  page.evaluate(() => {
    const resume = () => document.getElementById('resume').click();
    const timer = setInterval(resume, 100);
    globalThis.Worker = new Proxy(Worker, {
      construct(target, given) {
        clearInterval(timer);
        return new target(...given);
      },
    });
  });

test.for(Object.keys(FAULTS))(
  'a worker that %s is replaced, with the run paused',
  async (fault, { player }) => {
    const { page } = player;
    await player.open(`${ENDLESS}&seed=3`);
    await setOff(player);
    await keepPlaying(player);
    const replaced = page.waitForEvent('worker', { timeout: 60_000 });
    await page.workers()[0].evaluate(FAULTS[fault]);
    await replaced;
    const others = player.problems.splice(0).filter((it) => !it.includes('A fault in the worker'));
    expect(others).toEqual([]);
    const { data } = await player.until('paused');

    await player.press('Resume');
    await player.until((state) => state.data.head !== data.head || state.phase === 'paused');
    await page.evaluate(() => document.getElementById('pause').click());
    await player.until('paused');
    const { score } = await endRun(player);
    await expectStore(player, 'runs').toMatchObject([{ result: { score }, run: { turns: '' } }]);
    const [{ run, result }] = await storeOf(player, 'runs');
    expect(resultOf(playBack(run))).toEqual(result);
  },
);

test('when no worker will start, the game says so and a reload has the run', async ({ player }) => {
  const { page } = player;
  await player.open(ENDLESS);
  await player.untilOffline();
  await setOff(player);
  await page.evaluate(() => {
    globalThis.Worker = new Proxy(Worker, { construct: (target) => new target('./missing.js') });
  });
  await keepPlaying(player);
  await page.workers()[0].evaluate(FAULTS['fails in a command']);
  await page.getByRole('alert').getByText('The game has stopped').waitFor();
  const { data } = await player.state();
  expect((await player.reload()).data).toEqual({ ...data, phase: 'paused' });
});
