/** What a long run and a long history cost: seeking, links and records. */

import { setTimeout as delay } from 'node:timers/promises';
import { followCycle } from '../support/bot.ts';
import { closeSheets, linkTo, longHistory, playedTo, restore } from '../support/history.ts';
import type { Player } from '../support/player.ts';
import { type Benchmark, median, ms, times } from './report.ts';
import { noteFrames, noteReady, withPhone } from './rig.ts';

const TICKS = 100_000;
const RUNS = 20_000;

/** From a click to the frame after the one in which something appears. */
function timeClick(player: Player, button: string, selector: string): Promise<number> {
  return player
    .button(button)
    .first()
    .evaluate(async (element, selector) => {
      const start = performance.now();
      element.click();
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, selector);
}

export const seek: Benchmark = async function* () {
  const boards = {
    Wireframe: 'mode=wireframe',
    'all twists': 'mode=wrap&size=large&twists=portal,blocks,flip,winged,poison,bonus,rush,zen',
  };
  for (const [name, address] of Object.entries(boards)) {
    const record = playedTo(
      address,
      (game) => game.tick >= TICKS,
      1,
      name === 'Wireframe' ? followCycle : undefined,
    );
    yield await withPhone(async (player) => {
      await player.context.addInitScript(noteFrames);
      await player.open(address);
      await restore(player, { runs: [record] });
      await closeSheets(player);
      await player.press('Records');
      const opening = await timeClick(player, 'Watch', '[data-phase=replay]');
      const seeks = await player.page.getByRole('slider').evaluate(async (slider, ticks) => {
        const taken = [];
        for (let at = 1; at <= 50; at++) {
          const [tick, start] = [(at * 61_803) % ticks, performance.now()];
          slider.value = tick;
          slider.dispatchEvent(new Event('input'));
          while (!window.frameLog.some((frame) => frame.tick === tick))
            await new Promise(requestAnimationFrame);
          taken.push(performance.now() - start);
        }
        return taken;
      }, record.run.ticks);
      return {
        measure: `seek in ${record.run.ticks.toLocaleString('en')} ticks, ${name}`,
        ours: `median ${ms(median(seeks))}, worst ${ms(Math.max(...seeks))}`,
        baseline: `${ms(opening)} to open the replay`,
        target: ['100 ms', Math.max(...seeks) < 100 && record.run.ticks === TICKS],
      };
    });
  }
};

export const links: Benchmark = async function* () {
  const records = Array.from({ length: 100 }, (_, seed) =>
    playedTo('mode=classic', (game) => game.eaten >= 100, seed),
  ).filter(({ result }) => result.apples === 100);
  const longest = Math.max(...records.map((record) => linkTo(record).length));
  yield {
    measure: `link, longest of ${records.length} runs of 100 apples`,
    ours: `${longest} characters`,
    baseline: `${Math.max(...records.map(({ run }) => JSON.stringify(run).length))} as JSON`,
    target: ['600', records.length > 0 && longest <= 600],
  };
};

async function timeStarts(player: Player) {
  const [starts, openings] = [[], []];
  for (let round = 0; round < 11; round++) {
    await player.open();
    starts.push(await player.page.evaluate(() => window.readyAt));
    await delay(300);
    openings.push(await timeClick(player, 'Records', '.runs, .empty'));
  }
  return { start: median(starts), opening: median(openings) };
}

export const records: Benchmark = async function* () {
  const runs = longHistory(RUNS, [
    'mode=classic',
    'mode=classic',
    'mode=classic',
    'mode=wrap',
    'mode=maze',
  ]);
  const { none, many, restoring } = await withPhone(
    async (player) => {
      await player.context.addInitScript(noteReady);
      await player.open();
      await player.untilOffline();
      await player.restart();
      await player.context.addInitScript(noteReady);
      const none = await timeStarts(player);
      await player.open();
      const start = performance.now();
      const said = await restore(player, { runs });
      const restoring = performance.now() - start;
      if (!said.includes('20,000 runs')) throw new Error(said);
      await player.restart();
      await player.context.addInitScript(noteReady);
      return { none, restoring, many: await timeStarts(player) };
    },
    { persistent: true },
  );
  yield {
    measure: 'start with 20,000 stored runs',
    ours: `${ms(many.start)}, ${times(many.start / none.start)}`,
    baseline: `${ms(none.start)} with none`,
    target: ['as fast, within 15%', many.start / none.start <= 1.15],
  };
  yield {
    measure: 'open Records with 20,000 runs',
    ours: ms(many.opening),
    baseline: `${ms(none.opening)} with none`,
    target: ['200 ms', many.opening < 200],
  };
  yield {
    measure: 'restore 20,000 runs',
    ours: ms(restoring),
    baseline: `${ms(restoring / RUNS)} a run`,
  };
};
