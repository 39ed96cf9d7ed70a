import { setTimeout as delay } from 'node:timers/promises';
import { setupOf } from '../../src/modes/address.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { rulesOf } from '../../src/modes/setup.ts';
import { autoplay } from '../support/autoplay.ts';
import { followCycle } from '../support/bot.ts';
import { recordOf, resumeAt } from '../support/history.ts';
import { recordRun } from '../support/recorder.ts';
import { type Benchmark, median, ms, percent, sum, times } from './report.ts';
import { noteFrames, withPhone } from './rig.ts';

const ROUNDS = 3;
const WINDOW_MS = 8000;
const LATE_MS = 25;

function watchPace(): void {
  Object.assign(window, { frameLog: [], gaps: [], longTasks: 0 });
  new PerformanceObserver((list) => {
    window.longTasks += list.getEntries().length;
  }).observe({ type: 'longtask' });
  const next = (last) =>
    requestAnimationFrame((now) => {
      if (last) window.gaps.push(now - last);
      next(now);
    });
  next(0);
}

const measure = (record) =>
  withPhone(async (player) => {
    await player.context.addInitScript(noteFrames);
    await player.open();
    await resumeAt(player, record);
    await autoplay(player, 'cycle');
    await delay(2000);
    await player.page.evaluate(watchPace);
    await delay(WINDOW_MS);
    const { frameLog, gaps, longTasks } = await player.page.evaluate(() => ({
      frameLog,
      gaps,
      longTasks,
    }));
    const costs = frameLog.filter((frame) => frame.isPainted).map((frame) => frame.ms);
    return { cost: sum(costs) / costs.length, gaps, longTasks };
  });

export const frames: Benchmark = async function* () {
  const boards = {
    felt: ['mode=wrap', openBoard(50, 50, { wrap: true })],
    Wireframe: ['mode=wireframe', rulesOf(setupOf('mode=wireframe'))],
  };
  for (const [look, [address, rules]] of Object.entries(boards)) {
    const [short, long] = [3, 2000].map((length) =>
      recordOf(
        address,
        recordRun(rules, 1, followCycle, (game) => game.snake.length >= length && game.tick > 0),
      ),
    );
    const [shorts, longs] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      shorts.push(await measure(short));
      longs.push(await measure(long));
    }
    const [shortCost, longCost] = [shorts, longs].map((all) => median(all.map((it) => it.cost)));
    const [shortLate, longLate] = [shorts, longs].map((all) => {
      const gaps = all.flatMap((it) => it.gaps);
      return gaps.filter((gap) => gap > LATE_MS).length / gaps.length;
    });
    const longTasks = sum(longs.map((it) => it.longTasks));
    yield {
      measure: `frame cost, 2,000 cells on 50x50, ${look}`,
      ours: `${ms(longCost)}, ${times(longCost / shortCost)}`,
      baseline: `${ms(shortCost)} with 3 cells`,
      target: ['1.2×', longCost / shortCost <= 1.2],
    };
    yield {
      measure: `late frames and tasks over 50 ms, ${look}`,
      ours: `${percent(longLate, 2)}, ${longTasks}`,
      baseline: `${percent(shortLate, 2)} with 3 cells`,
      target: ['1%, none', longLate < 0.01 && longTasks === 0],
    };
  }
};
