import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUDGETS, measureBuild } from '../../src/build/budgets.ts';
import { finishedRun, linkTo } from '../support/history.ts';
import { Player } from '../support/player.ts';
import { DIST, serveSite } from '../support/site.ts';
import { type Benchmark, kilobytes, median, ms, sum, times } from './report.ts';
import { noteReady } from './rig.ts';

const SLOW_3G = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
const ROUNDS = 5;

/** In a new browser each time. */
async function coldLoad(folder: string, hash = '') {
  const site = await serveSite({ folder });
  const player = await Player.start(site.url, { deviceScaleFactor: 3 });
  await player.context.addInitScript(noteReady);
  await player.cdp.send('Network.enable');
  await player.cdp.send('Network.emulateNetworkConditions', SLOW_3G);
  await player.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await player.open(hash);
  const loaded = await player.page.evaluate(() => ({
    time: window.readyAt,
    sizes: [
      ...performance.getEntriesByType('navigation'),
      ...performance.getEntriesByType('resource'),
    ]
      .filter((entry) => entry.responseEnd <= window.readyAt)
      .map((entry) => entry.transferSize),
  }));
  await player.close();
  await site.stop();
  return { time: loaded.time, bytes: sum(loaded.sizes) };
}

async function typicalLoad(folder: string, hash = '') {
  const loads = [];
  for (let round = 0; round < ROUNDS; round++) loads.push(await coldLoad(folder, hash));
  return { time: median(loads.map((it) => it.time)), bytes: median(loads.map((it) => it.bytes)) };
}

export const load: Benchmark = async function* () {
  const empty = mkdtempSync(join(tmpdir(), 'pocket-snake-empty-'));
  writeFileSync(
    join(empty, 'index.html'),
    '<p id="game"></p><script>game.dataset.phase = "ready"</script>',
  );
  const floor = await typicalLoad(empty);
  rmSync(empty, { recursive: true });
  const ways = {
    Classic: '',
    Daily: 'mode=daily',
    'a challenge': linkTo(finishedRun('mode=classic', 40)),
  };
  for (const [name, hash] of Object.entries(ways)) {
    const { time, bytes } = await typicalLoad(DIST, hash);
    const isMet = time <= 1600 && bytes <= BUDGETS.firstStage;
    yield {
      measure: `cold load on slow 3G, ${name}`,
      ours: `${ms(time)}, ${kilobytes(bytes)}`,
      baseline: `${ms(floor.time)} an empty page: ${times(time / floor.time)}`,
      // A challenge needs the second stage before it can show its board.
      target: hash.startsWith('run') ? undefined : ['1.6 s, 35 kB', isMet],
    };
  }
  const { precache, firstStage } = measureBuild(DIST);
  yield {
    measure: 'everything precached, gzipped',
    ours: kilobytes(precache),
    baseline: `${kilobytes(firstStage)} the first stage`,
    target: ['150 kB', precache <= BUDGETS.precache],
  };
};
