/**
 * `npm run test:kills -- [count]`. Plays, kills the whole browser at a random moment, starts it
 * again, and compares what was stored with what had been on screen.
 */

import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { playBack, resultOf } from '../../src/game/run.ts';
import { autoplay } from '../support/autoplay.ts';
import { storeOf } from '../support/history.ts';
import { aimAt } from '../support/mishaps.ts';
import { Player } from '../support/player.ts';
import { serveSite } from '../support/site.ts';

const KILLS = Number(process.argv[2] ?? 100);
const BOARD = 'mode=classic&size=small&speed=turbo&apples=5';
const LONGEST_LIFE_MS = 3500;
/** An apple or a result of this age must survive, and so must any play that is older than the next. */
const SAFE_AGE_MS = 250;
const MOST_PLAY_LOST_MS = 2000;

interface Sight {
  time: number;
  phase: string;
  score: number;
}

/** Reports each change on screen as it happens, since nothing can be asked after a kill. */
async function watchScreen({ page }: Player): Promise<Sight[]> {
  const sights: Sight[] = [];
  await page.exposeFunction('report', (sight: Sight) => sights.push(sight));
  await page.evaluate(() => {
    const game = document.getElementById('game');
    const { dataset } = game;
    new MutationObserver(() =>
      window.report({ time: Date.now(), phase: dataset.phase, score: Number(dataset.score) }),
    ).observe(game, { attributeFilter: ['data-head', 'data-phase'] });
  });
  return sights;
}

/** Reads the database as the kill left it, before the app has had a chance to touch it. */
async function readRemains(player: Player) {
  await player.page.goto(`${player.url}icons/icon.svg`);
  const [runs, waiting] = [await storeOf(player, 'runs'), await storeOf(player, 'unfinished')];
  const unfiled = waiting.filter((row) => row.isOver).map((row) => row.record);
  return {
    finished: [...runs, ...unfiled].sort((a, b) => a.endedAt - b.endedAt),
    unfinished: waiting.filter((row) => !row.isOver).map((row) => row.record),
  };
}

async function reopen(player: Player, record) {
  const { phase } = await player.open(BOARD);
  if (!record) return assert.equal(phase, 'ready');
  // A database that was slow to recover gives its run as an offer.
  if (phase !== 'paused') await player.press('Resume');
  assert.equal((await player.until('paused')).score, record.result.score);
}

const scoresOf = (records) => records.map((record) => record.result.score);

const site = await serveSite();
const player = await Player.start(site.url, { persistent: true });
const tally = { young: 0, youngLost: 0, resumed: 0, worstLossMs: 0 };
let stored = { finished: [], unfinished: [] };

async function killOnce(style: 'hungry' | 'blind') {
  await reopen(player, stored.unfinished[0]);
  await player.untilOffline();
  const [sights, kill] = [await watchScreen(player), await aimAt(player)];
  await autoplay(player, style);
  await delay(Math.random() * LONGEST_LIFE_MS);
  const killedAt = Date.now();
  await kill();
  await player.restart();

  const before = stored.finished;
  stored = await readRemains(player);
  const isOld = ({ time }: Sight) => time <= killedAt - SAFE_AGE_MS;
  const results = sights.filter((it, at) => it.phase === 'over' && sights[at - 1].phase !== 'over');
  const added = scoresOf(stored.finished.slice(before.length));
  const shown = results.map(({ score }) => score);
  const ids = [...stored.finished, ...stored.unfinished].map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length, 'A run was doubled.');
  assert.deepEqual(scoresOf(stored.finished.slice(0, before.length)), scoresOf(before));
  assert.ok(added.length >= results.filter(isOld).length, 'A finished run was lost.');
  // A result may reach the disk and not this process.
  assert.deepEqual(added.slice(0, shown.length), shown.slice(0, added.length));
  tally.young += results.filter((it) => !isOld(it)).length;
  tally.youngLost += Math.max(0, shown.length - added.length);
  if (added.length > shown.length) return;

  const sinceResult = sights.filter(({ time }) => time > (results[added.length - 1]?.time ?? 0));
  const played = sinceResult.filter(({ phase }) => phase === 'playing');
  if (played.length === 0) return;
  const [record] = stored.unfinished;
  const lostMs = played.at(-1).time - Math.max(played[0].time, record?.endedAt ?? 0);
  assert.ok(lostMs <= MOST_PLAY_LOST_MS, `${lostMs} ms of play were lost.`);
  const safeScore = played.findLast(isOld)?.score ?? 0;
  assert.ok((record?.result.score ?? 0) >= safeScore, 'An apple was lost.');
  tally.resumed += stored.unfinished.length;
  tally.worstLossMs = Math.max(tally.worstLossMs, lostMs);
}

try {
  for (let kill = 1; kill <= KILLS; kill++) {
    await killOnce(Math.random() < 0.3 ? 'hungry' : 'blind');
    if (kill % 10 === 0) console.log(`${kill} kills, ${stored.finished.length} runs kept`);
  }
  assert.ok(stored.finished.length > 0, 'No run was finished.');
  for (const { run, result } of stored.finished) assert.deepEqual(resultOf(playBack(run)), result);
  const { best } = await player
    .open(BOARD)
    .then(() => player.until((state) => state.best >= Math.max(...scoresOf(stored.finished))));
  console.log(`${KILLS} kills. ${stored.finished.length} finished runs kept, with a best of ${best}.
${tally.young} results were under ${SAFE_AGE_MS} ms old at a kill, and ${tally.youngLost} of those came back unfinished.
${tally.resumed} runs came back paused, at most ${tally.worstLossMs} ms of play behind.`);
} finally {
  await player.close();
  await site.stop();
}
