import { expect, test, vi } from 'vitest';
import {
  deleteAllRuns,
  deleteRun,
  readRuns,
  readTallies,
  totalOf,
} from '../../src/storage/records.ts';
import {
  CLASSIC,
  deny,
  fill,
  finish,
  inTime,
  merge,
  newDevice,
  putRow,
  rowsOf,
  scoresOf,
  scoring,
} from './device.ts';

async function deviceWith(...scores: number[]) {
  const saves = newDevice();
  await merge(saves, { runs: scores.map((score, at) => scoring(score, { endedAt: at })) });
  return saves;
}

test('the top ten are by score, and the latest by time', async () => {
  const saves = await deviceWith(5, 12, 1, 9, 2, 11, 3, 10, 4, 8, 7, 6);
  const { top, latest } = await readRuns(saves, CLASSIC, 3);
  expect(scoresOf(top)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(scoresOf(latest)).toEqual([6, 7, 8]);
});

test('of equal scores, the one in fewer moves is higher', async () => {
  const saves = newDevice();
  const quick = scoring(3, { id: 'a' });
  const slow = { ...quick, id: 'b', run: { ...quick.run, ticks: quick.run.ticks + 1 } };
  await merge(saves, { runs: [quick, slow] });
  expect((await readRuns(saves, CLASSIC, 1)).top).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});

test('setups are kept apart, and totals add them up', async () => {
  const saves = await deviceWith(2, 3);
  await finish(saves, scoring(7, {}, 'mode=wrap'));
  const tallies = await readTallies(saves);
  expect(tallies.map(({ best }) => best)).toEqual([7, 3]);
  expect(totalOf(tallies)).toMatchObject({ games: 3, apples: 12, endings: { left: 3 } });
});

test('a damaged row is counted, hides no other, and outlives the deletion of another', async () => {
  const saves = await deviceWith(1, 2, 3);
  const damaged = { ...(await rowsOf(saves, 'runs'))[2], run: null };
  await putRow(saves, 'runs', damaged);
  const { top, damaged: count } = await readRuns(saves, CLASSIC, 10);
  expect([scoresOf(top), count]).toEqual([[2, 1], 1]);
  await deleteRun(saves, top[0]);
  expect(await rowsOf(saves, 'runs')).toContainEqual(damaged);
});

test('deleting the best makes the next one the best', async () => {
  const saves = await deviceWith(2, 5);
  await deleteRun(saves, scoring(5));
  expect(await readTallies(saves)).toMatchObject([{ games: 1, best: 2 }]);
});

test('deleting all leaves stars, settings and the run under way', async () => {
  const saves = await deviceWith(2);
  await merge(saves, { progress: { 1: 2 }, settings: { sound: false } });
  const underWay = { record: scoring(1), isOver: false };
  await saves.keep(underWay);
  await putRow(saves, 'unfinished', { record: scoring(4), isOver: true }, 'run-4');
  await putRow(saves, 'unfinished', 'mangled', 'other');
  await deleteAllRuns(saves);
  expect(await rowsOf(saves, 'unfinished')).toEqual([underWay]);
  expect(await saves.load()).toMatchObject({ progress: { 1: 2 }, settings: { sound: false } });
  expect(await readTallies(saves)).toEqual([]);
});

test('a held run takes its place among the stored ones', async () => {
  const saves = await deviceWith(2, 5);
  fill();
  await finish(saves, scoring(3));
  const { top, latest, isPartial } = await readRuns(saves, CLASSIC, 10);
  expect([scoresOf(top), scoresOf(latest), isPartial]).toEqual([[5, 3, 2], [3, 5, 2], false]);
  expect(await readTallies(saves)).toMatchObject([{ games: 3, apples: 10 }]);
});

test('a run whose write is in flight is shown once', async () => {
  const saves = await deviceWith(2);
  finish(saves, scoring(3));
  const [tallies, { top }] = await Promise.all([readTallies(saves), readRuns(saves, CLASSIC, 10)]);
  expect([tallies[0].games, scoresOf(top)]).toEqual([2, [3, 2]]);
});

test('with storage denied the held runs are shown, and a deletion loses none', async () => {
  const saves = newDevice();
  deny();
  await finish(saves, scoring(3));
  await expect(deleteAllRuns(saves)).rejects.toThrow('Refused');
  expect(await readRuns(saves, CLASSIC, 10)).toMatchObject({ top: [scoring(3)], isPartial: true });
  expect(await readTallies(saves)).toMatchObject([{ best: 3 }]);
});

test.each([
  ['alone', (saves) => deleteRun(saves, scoring(3))],
  ['with all', deleteAllRuns],
])('a held run that is deleted %s does not come back', async (_, remove) => {
  const saves = newDevice();
  await saves.keep({ record: scoring(1, { id: 'run-3' }), isOver: false });
  fill();
  await finish(saves, scoring(3));
  await remove(saves);
  vi.restoreAllMocks();
  await inTime(saves.untilIdle());
  expect([await rowsOf(saves, 'runs'), await rowsOf(saves, 'unfinished')]).toEqual([[], []]);
});
