import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { gatherBackup, restoreBackup } from '../../src/storage/backup.ts';
import { deleteRun, readTallies } from '../../src/storage/records.ts';
import { seeded } from '../support/arbitraries.ts';
import { playedTo, recordOf } from '../support/history.ts';
import { finish, merge, newDevice, rowsOf, scoring } from './device.ts';

const forked = (turns, ticks, id) =>
  recordOf('mode=classic', { ...scoring(1).run, turns, ticks }, { id });

/** Plain runs, one run at three lengths, and one that was taken three ways. */
const POOL = [
  ...[1, 4, 26].map((score) => scoring(score)),
  scoring(6, {}, 'mode=wrap'),
  scoring(9, { kind: 'race' }),
  playedTo('mode=campaign&level=1', () => false),
  ...[2, 5, 8].map((score) => scoring(score, { id: 'growing' })),
  forked('1u', 2, 'fork'),
  forked('1u', 5, 'fork'),
  forked('1u2r', 6, 'fork+'),
  forked('1d', 4, 'fork+'),
];

const anyBackup = fc.record({
  runs: fc.shuffledSubarray(POOL),
  progress: fc.dictionary(fc.constantFrom('1', '2', '3'), fc.constantFrom(1, 2, 3)),
});

/** Which end of a forked run has the `+` depends on the order, and matters to nobody. */
async function contentsOf(saves) {
  const { runs, progress } = await gatherBackup(saves);
  const tallies = (await readTallies(saves)).sort((a, b) => a.key.localeCompare(b.key));
  const texts = runs.map(({ id, run }) => `${id.replaceAll('+', '')} ${run.turns} ${run.ticks}`);
  return { runs: texts.sort(), progress, tallies };
}

async function deviceAfter(backups) {
  const saves = newDevice();
  for (const backup of backups) await merge(saves, backup);
  return saves;
}

test('backups give the same records in any order, and again add nothing', () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyBackup, { minLength: 2, maxLength: 3 }), async (backups) => {
      const expected = await contentsOf(await deviceAfter(backups));
      const saves = await deviceAfter(backups.toReversed());
      for (const backup of [...backups, await gatherBackup(saves)]) {
        expect(await merge(saves, backup)).toEqual({ runs: 0, stars: 0, settings: 0 });
      }
      expect(await contentsOf(saves)).toEqual(expected);
      expect(new Set(expected.runs).size).toBe(expected.runs.length);
      expect(expected.tallies.reduce((sum, { games }) => sum + games, 0)).toBe(
        expected.runs.length,
      );
    }),
    seeded(60),
  ));

test('a restore worsens no best, time or star', () =>
  fc.assert(
    fc.asyncProperty(anyBackup, anyBackup, async (first, second) => {
      const saves = await deviceAfter([first]);
      const before = await contentsOf(saves);
      await merge(saves, second);
      const after = await contentsOf(saves);
      for (const { key, best, times } of before.tallies) {
        const tally = after.tallies.find((it) => it.key === key);
        expect(tally.best).toBeGreaterThanOrEqual(best);
        for (const name in times) expect(tally.times[name]).toBeLessThanOrEqual(times[name]);
      }
      for (const [level, stars] of Object.entries(before.progress)) {
        expect(after.progress[level]).toBeGreaterThanOrEqual(stars);
      }
    }),
    seeded(60),
  ));

test('a restore that fails at any of its writes changes nothing', async () => {
  const backup = { runs: POOL, progress: { 2: 3 }, settings: { sound: false } };
  const { put } = IDBObjectStore.prototype;
  const counter = vi.spyOn(IDBObjectStore.prototype, 'put');
  const sample = await deviceAfter([{ runs: [scoring(3)] }]);
  const before = await gatherBackup(sample);
  const tallies = await readTallies(sample);
  counter.mockClear();
  await merge(sample, backup);
  const writes = counter.mock.calls.length;
  expect(writes).toBeGreaterThan(POOL.length);

  for (let room = 0; room < writes; room++) {
    counter.mockImplementation(put);
    const saves = await deviceAfter([{ runs: [scoring(3)] }]);
    const used = new Map();
    counter.mockImplementation(function (...given) {
      used.set(this.transaction, (used.get(this.transaction) ?? 0) + 1);
      if (used.get(this.transaction) > room) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, given);
    });
    await expect(merge(saves, backup)).rejects.toThrow('Full');
    expect([await gatherBackup(saves), await readTallies(saves)]).toEqual([before, tallies]);
  }
});

test('the second end of a run is not doubled after the first has been deleted', async () => {
  const saves = newDevice();
  for (const turns of ['1u', '1d']) await finish(saves, forked(turns, 3, 'fork'));
  await deleteRun(saves, forked('1u', 3, 'fork'));
  await merge(saves, await gatherBackup(saves));
  expect(await rowsOf(saves, 'runs')).toMatchObject([{ id: 'fork+' }]);
});

test('a restore says what it added, and keeps the settings chosen here', async () => {
  const saves = await deviceAfter([
    { runs: [scoring(1)], progress: { 1: 2 }, settings: { theme: 'night' } },
  ]);
  const gains = await merge(saves, {
    runs: [scoring(1), scoring(2)],
    progress: { 1: 3, 2: 1 },
    settings: { theme: 'day', sound: false },
  });
  expect(gains).toEqual({ runs: 1, stars: 2, settings: 1 });
  expect((await saves.load()).settings).toEqual({ theme: 'night', sound: false });
});

test('a long restore reports its progress, and a reload waits for it', async () => {
  const saves = newDevice();
  const runs = Array.from({ length: 625 }, (_, at) => ({ ...POOL[0], id: `${at}` }));
  const backup = { settings: {}, progress: {}, runs };
  const steps = [];
  const restoring = restoreBackup(saves, backup, (share) => steps.push(share));
  await Promise.all([restoring, saves.untilIdle().then(() => steps.push('idle'))]);
  expect(steps).toEqual([0, 0.8, 'idle']);
  expect(await readTallies(saves)).toMatchObject([{ games: 625 }]);
});
