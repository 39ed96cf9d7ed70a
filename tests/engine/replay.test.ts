import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Replay } from '../../src/engine/replay.ts';
import { BEAT_MS } from '../../src/engine/timeline.ts';
import { playBack } from '../../src/game/run.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { seeded } from '../support/arbitraries.ts';
import { chooseDirection, followCycle } from '../support/bot.ts';
import { recordRun } from '../support/recorder.ts';

const until = (ticks: number) => (game) => game.tick >= ticks;
const plain = recordRun(openBoard(10, 12, { tickMs: 100 }), 1, followCycle, until(300));
const twisted = recordRun(
  openBoard(10, 12, { apples: 3, twists: TWIST_NAMES }),
  2,
  chooseDirection,
  until(450),
);

/** Shows frames for some time, and gives the kinds of the events. */
function watch(replay: Replay, ms: number, from = 0) {
  const events = [];
  for (let time = from; time <= from + ms; time += 10) events.push(...replay.advance(time).events);
  return events.map((event) => event.kind);
}

function at(tick: number, run = plain) {
  const replay = new Replay(run, false);
  replay.obey({ type: 'seek', tick });
  return replay;
}

test('any seek, forwards or back, gives the game and marks of watching from the start', () => {
  const watched = new Replay(twisted, false);
  const marks = [[]];
  for (let time = 0; watched.isMoving(); time += 30) {
    watched.advance(time);
    marks[watched.game.tick] = [...watched.view().marks];
  }
  const replay = new Replay(twisted, false);
  const ticks = fc.oneof(fc.nat(twisted.ticks), fc.integer({ min: 98, max: 122 }));
  const property = fc.property(ticks, (tick) => {
    replay.obey({ type: 'seek', tick });
    expect(replay.game).toEqual(playBack({ ...twisted, ticks: tick }));
    expect(replay.view().marks).toEqual(marks[tick]);
  });
  fc.assert(property, seeded(60));
});

test('a seek in a run of 100,000 ticks lands on the same game', () => {
  const run = recordRun(openBoard(26, 26), 1, followCycle);
  expect(run.ticks).toBe(100_000);
  expect(at(87_654, run).game).toEqual(playBack({ ...run, ticks: 87_654 }));
});

test.each([
  [-5, 0],
  [Number.NaN, 0],
  [12.7, 12],
  [9999, 300],
])('a seek to %d lands on tick %i', (wanted, tick) => {
  expect(at(wanted).game.tick).toBe(tick);
});

test('a turn is marked where the head turned, for twenty ticks', () => {
  const run = { rules: openBoard(40, 40), seed: 1, turns: '3u2r', ticks: 25 };
  const up = { tick: 3, cell: 20 * 40 + 12, direction: 'up' };
  const right = { tick: 5, cell: 18 * 40 + 12, direction: 'right' };
  const marks = [2, 3, 22, 23, 25].map((tick) => at(tick, run).view().marks);
  expect(marks).toEqual([[], [up], [up, right], [right], []]);
});

test.each([0.5, 1, 2, 4, 8])('plays at %d times the speed', (speed) => {
  const replay = at(0);
  replay.obey({ type: 'speed', speed });
  watch(replay, 2000);
  expect([replay.game.tick, replay.status().speed]).toEqual([20 * speed, speed]);
});

test('a pause holds it, and it goes on from there', () => {
  const replay = at(50);
  replay.obey({ type: 'pause' });
  watch(replay, 1000);
  expect([replay.game.tick, replay.isMoving()]).toEqual([50, false]);
  replay.obey({ type: 'speed', speed: 1 });
  watch(replay, 1000, 60_000);
  expect(replay.game.tick).toBe(60);
});

test('a stall skips nothing', () => {
  const replay = at(0);
  for (const time of [0, 60_000]) replay.advance(time);
  expect(replay.game.tick).toBe(1);
});

test('it reports each apple once, stops at the end, and plays again from the start', () => {
  const replay = at(0);
  expect(watch(replay, 40_000)).toEqual(Array(playBack(plain).eaten).fill('apple'));
  expect([replay.game.tick, replay.isMoving()]).toEqual([300, false]);
  replay.obey({ type: 'speed', speed: 1 });
  expect([replay.game.tick, replay.isMoving()]).toEqual([0, true]);
});

test('it holds the beat after a flip', () => {
  const rules = openBoard(10, 12, { twists: ['flip'] });
  const flipped = recordRun(rules, 1, chooseDirection, (game) => game.eaten === 1).ticks;
  const replay = at(flipped, recordRun(rules, 1, chooseDirection, until(flipped + 5)));
  watch(replay, BEAT_MS);
  expect(replay.game.tick).toBe(flipped);
  watch(replay, 10, BEAT_MS);
  expect(replay.game.tick).toBe(flipped + 1);
});

test('the last seconds play in slow motion up to the crash', () => {
  const crash = { ...plain, ticks: 9999 };
  const replay = new Replay(crash, true);
  expect([replay.game.tick, replay.status().speed]).toEqual([playBack(crash).tick - 25, 0.5]);
  expect(watch(replay, 5000).at(-1)).toBe('crash');
});

test('the last seconds of a very short run are all of it', () => {
  expect(new Replay({ ...plain, ticks: 3 }, true).game.tick).toBe(0);
});
