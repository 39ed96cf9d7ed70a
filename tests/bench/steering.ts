import { setTimeout as delay } from 'node:timers/promises';
import { DIRECTIONS } from '../../src/game/direction.ts';
import { type Benchmark, median, ms, percent, quantile, times } from './report.ts';
import { withPhone } from './rig.ts';
import { measureSwipes } from './swipes.ts';

const FRAME_MS = 1000 / 60;
const TURNS = 100;

export const swipes: Benchmark = async function* ({ cases }) {
  const { cases: count, reader, baseline } = measureSwipes(cases);
  const ratio = baseline.meanDelayMs / reader.meanDelayMs;
  yield {
    measure: `finger to turn, ${count} ${cases ? 'given' : 'generated'} gestures`,
    ours: `${reader.meanDelayMs.toFixed(1)} ms, ${times(ratio)} sooner`,
    baseline: `${baseline.meanDelayMs.toFixed(1)} ms by the 40 px rule`,
    target: ['2.6×', ratio >= 2.6],
  };
  yield {
    measure: 'gestures misread',
    ours: percent(reader.misreadPercent / 100, 2),
    baseline: `${percent(baseline.misreadPercent / 100, 2)} by the 40 px rule`,
    target: ['0.3%', reader.misreadPercent <= 0.3],
  };
};

/** From the moment that a turn is recognised: to its painting, and to the head's next cell. */
function noteTurns(): void {
  window.turnLog = [];
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (command) {
    if (command.type === 'turn') window.turnLog.push({ ...command, at: performance.now() });
    send.call(this, command);
  };
  const observer = new MutationObserver((changes) => {
    const turn = window.turnLog.at(-1);
    if (!turn || document.getElementById('game').dataset.heading !== turn.direction) return;
    turn.painted ??= performance.now() - turn.at;
    if (changes.some((it) => it.attributeName === 'data-head'))
      turn.stepped ??= performance.now() - turn.at;
  });
  observer.observe(document, { subtree: true, attributeFilter: ['data-heading', 'data-head'] });
}

export const turns: Benchmark = async function* () {
  const log = await withPhone(async (player) => {
    await player.context.addInitScript(noteTurns);
    await player.open('mode=wrap&twists=zen');
    for (let turn = 0; turn < TURNS; turn++) {
      if ((await player.state()).phase === 'paused') await player.tap('Resume');
      await player.fingers.swipe(DIRECTIONS[turn % 2]);
      await delay(150 + ((turn * 37) % 165));
    }
    return player.page.evaluate(() => window.turnLog);
  });
  // What has been painted by the end of one frame's time is on screen in the next.
  const painted = log.map((turn) => turn.painted ?? Infinity);
  const within = (frames: number) =>
    painted.filter((it) => it < frames * FRAME_MS).length / log.length;
  yield {
    measure: 'turn to the head painted facing that way',
    ours: `median ${ms(median(painted))}, p95 ${ms(quantile(painted, 0.95))}`,
    baseline: `median ${ms(median(log.map((turn) => turn.stepped ?? Infinity)))} to the next tick`,
    target: ['next frame', median(painted) < FRAME_MS],
  };
  yield {
    measure: 'turns shown within one frame, and two',
    ours: `${percent(within(1), 0)}, ${percent(within(2), 0)}`,
    baseline: `of ${log.length} swipes`,
    target: ['95% within two', within(2) >= 0.95],
  };
};
