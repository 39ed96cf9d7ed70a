import { setTimeout as delay } from 'node:timers/promises';
import { autoplay } from '../support/autoplay.ts';
import { finishedRun, linkTo } from '../support/history.ts';
import type { Player } from '../support/player.ts';
import { type Benchmark, median, percent, times } from './report.ts';
import { coreShare, withPhone } from './rig.ts';

const ONE_SQUARE = `<meta name="viewport" content="width=device-width"><body style="margin:0">
<canvas width="780" height="1000" style="width:390px"></canvas><script>
const pen = document.querySelector('canvas').getContext('2d');
let x = 0;
(function move() {
  pen.clearRect(x, 500, 40, 40);
  x = (x + 4) % 740;
  pen.fillRect(x, 500, 40, 40);
  requestAnimationFrame(move);
})();
</script>`;

const ROUNDS = 3;
const WARM_UP_MS = 5000;
const WINDOW_MS = 8000;

const measured = (start: (player: Player) => Promise<unknown>) =>
  withPhone(async (player) => {
    await start(player);
    await delay(WARM_UP_MS);
    return coreShare(player, WINDOW_MS);
  });

export const cpu: Benchmark = async function* () {
  const boards = {
    Classic: '',
    'a ghost and all twists': linkTo(
      finishedRun('mode=wrap&twists=portal,blocks,flip,winged,poison,bonus,rush,zen', 30),
    ),
    Wireframe: 'mode=wireframe',
  };
  for (const [name, hash] of Object.entries(boards)) {
    const [ours, square] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      square.push(await measured((player) => player.page.setContent(ONE_SQUARE)));
      ours.push(
        await measured((player) => player.open(hash).then(() => autoplay(player, 'hungry'))),
      );
    }
    const ratio = median(ours) / median(square);
    yield {
      measure: `browser CPU in play, ${name}`,
      ours: `${percent(median(ours))} of a core, ${times(ratio)}`,
      baseline: `${percent(median(square))} moving one square`,
      target: ['2.0×', ratio <= 2],
    };
  }
  const density = await withPhone(async (player) => {
    await player.open();
    return player.page
      .locator('#canvas')
      .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  });
  yield {
    measure: 'canvas resolution',
    ours: times(density),
    baseline: 'CSS pixels',
    target: ['2×', density > 1.995],
  };
};

function countWakeUps(): void {
  window.wakeUps = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original(
        (...given) => {
          window.wakeUps++;
          callback(...given);
        },
        ...rest,
      );
  }
}

const SETTLE_MS = 6500;

export const idle: Benchmark = async function* () {
  const blank = await measured(async () => {});
  const states = {
    waiting: async () => {},
    paused: async (player: Player) => {
      await player.eat(1);
      await player.tap('Pause');
    },
    finished: (player: Player) => player.eat(1).then(() => player.crash()),
  };
  for (const [name, reach] of Object.entries(states)) {
    yield await withPhone(async (player) => {
      await player.context.addInitScript(countWakeUps);
      await player.open();
      await reach(player);
      await delay(SETTLE_MS);
      const wakeUps = () => player.page.evaluate(() => window.wakeUps);
      const before = await wakeUps();
      const share = await coreShare(player, WINDOW_MS);
      const count = (await wakeUps()) - before;
      return {
        measure: `idle, ${name}`,
        ours: `${percent(share)}, ${count} frames or timers`,
        baseline: `${percent(blank)} a blank page`,
        target: ['2%, none', share <= 0.02 && count === 0],
      };
    });
  }
};
