/** One player's visit to the real build. Each step starts from the storage that the last left. */

import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { crash, eat } from '../support/autopilot.ts';
import { finishedRun, linkTo } from '../support/history.ts';
import { type Driver, UPRIGHT } from './driver.ts';
import { host } from './host.ts';
import { SHEETS, Visitor } from './visitor.ts';

/** Slow, and with apples to spare, since every turn makes a round trip through the driver. */
export const CLASSIC = 'mode=classic&speed=slow&apples=3';
/** A short snake cannot crash here, however long a reload takes. */
const WRAP = 'mode=wrap&speed=slow&apples=3';

function coloursOnBoard() {
  const canvas = document.querySelector('#canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

export async function checkJourney(t: TestContext, driver: Driver) {
  const site = await host(t, driver);
  const visitor = new Visitor(driver, site.url);
  const step = (name: string, body: () => Promise<unknown>) =>
    t.test(name, async () => {
      await body();
      const alerts = await visitor.page.evaluate(() =>
        [...document.querySelectorAll('[role=alert]')]
          .filter((it) => it.getClientRects().length > 0)
          .map((it) => it.textContent),
      );
      visitor.check();
      assert.deepEqual(alerts, []);
    });
  let best = 0;

  await step('the board becomes ready, and is drawn', async () => {
    await visitor.resize(UPRIGHT);
    const { phase, columns, rows } = await visitor.open(CLASSIC);
    assert.deepEqual([phase, columns, rows], ['ready', 14, 18]);
    assert.ok((await visitor.page.evaluate(coloursOnBoard)) > 2);
  });

  await step(`apples are eaten by ${driver.pointer} strokes`, async () => {
    await visitor.page.evaluate(() =>
      addEventListener('pointerdown', (event) => (globalThis.pointer = event.pointerType)),
    );
    await eat(visitor, 4);
    assert.equal(await driver.evaluate('globalThis.pointer'), driver.pointer);
  });

  await step('a crash gives a result', async () => {
    const state = await crash(visitor);
    assert.equal(state.phase, 'over');
    assert.equal(await visitor.read('#final-score'), `${state.score}`);
    await visitor.findButton('Play again');
    best = state.best;
    assert.ok(best >= 4, `The best is ${best}.`);
  });

  await step('the best survives a reload', async () => {
    assert.equal((await visitor.reload()).phase, 'ready');
    await visitor.until((state) => state.best > 0 && state.best === best);
  });

  await step('the second stage loads, and its sheets open', async () => {
    for (const name of Object.keys(SHEETS)) {
      await visitor.openSheet(name);
      await visitor.closeSheet();
    }
  });

  await step('apples are eaten by keys', async () => {
    visitor.steersBy = 'keys';
    await visitor.open(WRAP);
    await eat(visitor, 3);
  });

  await step('a run reloaded in mid-play reopens paused', async () => {
    const { score } = await visitor.state();
    const reopened = await visitor.reload();
    assert.equal(reopened.phase, 'paused');
    assert.ok(reopened.score >= score, `The score fell from ${score} to ${reopened.score}.`);
  });

  await step('it resumes, and after a pause reopens exactly where it was', async () => {
    const before = await visitor.state();
    await visitor.tap('Resume');
    await visitor.until(({ data }) => data.head !== before.data.head);
    await driver.press('Escape');
    const placeOf = ({ phase, head, heading, food, score }) => [phase, head, heading, food, score];
    const paused = await visitor.until('paused');
    assert.deepEqual(placeOf(await visitor.open()), placeOf(paused));
  });

  await step('a challenge link made in Node opens with the same score', async () => {
    const record = finishedRun('mode=classic&twists=portal,bonus', 25);
    await visitor.open(linkTo(record));
    await visitor.read('#pocket-slot h2', new RegExp(`^Score to beat: ${record.result.score}$`));
  });

  await step('with the server stopped, it opens, plays and shows Records', async () => {
    await visitor.untilPage('a service worker', () => !!navigator.serviceWorker.controller);
    await site.stop();
    await visitor.open(CLASSIC);
    await visitor.until((state) => state.best === best);
    await eat(visitor, 1);
    await crash(visitor);
    await visitor.findButton('Play again');
    await visitor.openSheet('Records');
  });
}
