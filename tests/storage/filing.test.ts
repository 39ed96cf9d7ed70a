import { expect, test } from 'vitest';
import { gatherBackup } from '../../src/storage/backup.ts';
import { readRuns, readTallies } from '../../src/storage/records.ts';
import { playedTo, recordOf } from '../support/history.ts';
import { CLASSIC, finish, newDevice, newTab, putRow, rowsOf, scoresOf, scoring } from './device.ts';

const steered = (turns, ticks) =>
  recordOf('mode=classic', { ...scoring(1).run, turns, ticks }, { id: 'twin' });

test('a finished run moves from the unfinished to the records', async () => {
  const saves = newDevice();
  await saves.keep({ record: scoring(2, { id: 'a' }), isOver: false });
  expect((await saves.load()).unfinished).toHaveLength(1);
  await finish(saves, scoring(3, { id: 'a' }));
  expect(await rowsOf(saves, 'unfinished')).toEqual([]);
  expect(await newTab().readStanding(CLASSIC)).toMatchObject({ best: 3, bestRun: { id: 'a' } });
});

test('a run that ended in a dying page is filed once, though two tabs find it', async () => {
  const tabs = [newDevice(), newTab()];
  await putRow(tabs[0], 'unfinished', { record: scoring(3), isOver: true }, 'run-3');
  for (const { unfinished } of await Promise.all(tabs.map((tab) => tab.load()))) {
    expect(unfinished).toEqual([]);
  }
  await Promise.all(tabs.map((tab) => tab.untilIdle()));
  expect(await rowsOf(tabs[0], 'tallies')).toMatchObject([{ games: 1, best: 3 }]);
  expect(await rowsOf(tabs[0], 'unfinished')).toEqual([]);
});

test('two tabs that file at once both count', async () => {
  const tabs = [newDevice(), newTab()];
  await Promise.all([finish(tabs[0], scoring(5)), finish(tabs[1], scoring(2))]);
  expect(await readTallies(tabs[1])).toMatchObject([{ games: 2, apples: 7, best: 5 }]);
});

test.each([[[2, 4]], [[4, 2]], [[4, 4]]])(
  'one run filed at scores %j counts once',
  async (scores) => {
    const saves = newDevice();
    for (const score of scores) await finish(saves, scoring(score, { id: 'a' }));
    expect(scoresOf(await rowsOf(saves, 'runs'))).toEqual([4]);
    expect(await readTallies(saves)).toMatchObject([{ games: 1, apples: 4 }]);
  },
);

test.each([
  ['by different turns', steered('1u', 3), steered('1d', 3)],
  ['where one went straight on', steered('1u', 5), steered('1u2r', 8)],
])('a run that was taken two ways, %s, keeps both ends', async (_, one, other) => {
  const saves = newDevice();
  for (const record of [one, other, one, other]) await finish(saves, record);
  expect(await rowsOf(saves, 'runs')).toMatchObject([one, { ...other, id: 'twin+' }]);
  expect(await readTallies(saves)).toMatchObject([{ games: 2 }]);
});

test('a damaged row keeps its place when a run of its id is filed', async () => {
  const saves = newDevice();
  const id = 'x'.repeat(200);
  await putRow(saves, 'runs', { id, run: 'mangled' });
  await finish(saves, scoring(3, { id }));
  await finish(saves, scoring(3, { id }));
  expect(await rowsOf(saves, 'runs')).toMatchObject([{ run: 'mangled' }, { id: `${id}+` }]);
  expect(scoresOf((await readRuns(saves, CLASSIC, 10)).top)).toEqual([3]);
});

test('a race or a chosen seed is a game played, and never a best', async () => {
  const saves = newDevice();
  await finish(saves, scoring(2));
  await finish(saves, scoring(30, { kind: 'race' }));
  await finish(saves, scoring(26, { kind: 'seeded' }));
  const [tally] = await readTallies(saves);
  expect([tally.games, tally.best, tally.times]).toEqual([3, 2, {}]);
  expect(scoresOf((await readRuns(saves, CLASSIC, 10)).top)).toEqual([2]);
});

test('a tally keeps the best time to a milestone and the best of each day', async () => {
  const saves = newDevice();
  const run = (score, split, day) => {
    const record = scoring(score, { endedAt: new Date(2027, 0, day, 12).getTime() });
    return { ...record, result: { ...record.result, splits: [split] } };
  };
  for (const it of [run(27, 900, 1), run(25, 700, 1), run(26, 800, 2)]) await finish(saves, it);
  expect(await readTallies(saves)).toMatchObject([
    { times: { 25: 700 }, days: { '2027-01-01': 27, '2027-01-02': 26 }, endings: { left: 3 } },
  ]);
});

test('a damaged tally is made again from the runs', async () => {
  const saves = newDevice();
  await finish(saves, scoring(4));
  await putRow(saves, 'tallies', { best: 'lots' }, CLASSIC);
  await finish(saves, scoring(1));
  expect(await readTallies(saves)).toMatchObject([{ games: 2, best: 4 }]);
});

test('finishing a level earns stars, which a slower finish does not lower', async () => {
  const saves = newDevice();
  const level = playedTo('mode=campaign&level=1', () => false);
  const inMoves = (ticks) => ({
    ...level,
    id: `${ticks}`,
    run: { ...level.run, turns: '', ticks },
  });
  await finish(saves, inMoves(1));
  await finish(saves, inMoves(9999));
  expect((await newTab().load()).progress).toEqual({ 1: 3 });
});

test('damaged stars and settings are passed over', async () => {
  const saves = newDevice();
  for (const [level, stars] of Object.entries({ 1: 2, 2: 'many', junk: 3 })) {
    await putRow(saves, 'progress', stars, level);
  }
  await putRow(saves, 'settings', 'sideways', 'scheme');
  await putRow(saves, 'settings', false, 'sound');
  const { progress, settings } = await gatherBackup(saves);
  expect([progress, settings]).toEqual([{ 1: 2 }, { sound: false }]);
});
