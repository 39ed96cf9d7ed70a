import { expect, test, vi } from 'vitest';
import { gatherBackup } from '../../src/storage/backup.ts';
import { Database } from '../../src/storage/database.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import {
  CLASSIC,
  deny,
  fill,
  finish,
  hang,
  inTime,
  newDevice,
  newTab,
  rowsOf,
  scoresOf,
  scoring,
} from './device.ts';

const FAULTS = [
  ['denied', deny],
  ['hanging', hang],
  ['full', fill],
] as const;

async function untilWarned(saves) {
  while (saves.health.at(-1) !== false) {
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(10);
  }
}

test.each(FAULTS)(
  'with storage %s, writes are held, and land once it is mended',
  async (_, cause) => {
    const saves = newDevice();
    const mend = cause();
    finish(saves, scoring(3));
    saves.keep({ record: scoring(1), isOver: false });
    saves.choose({ sound: false });
    await untilWarned(saves);
    mend();
    await inTime(saves.untilIdle());
    expect(saves.health.at(-1)).toBe(true);
    expect(saves.unfiled).toEqual([]);
    const later = newTab();
    expect(await later.load()).toMatchObject({
      settings: { sound: false },
      unfinished: [{ record: { id: 'run-1' } }],
    });
    expect(await rowsOf(later, 'tallies')).toMatchObject([{ games: 1, best: 3 }]);
  },
);

test.each(FAULTS)('with storage %s, a backup has what is held', async (fault, cause) => {
  const saves = newDevice();
  cause();
  finish(saves, scoring(3));
  saves.choose({ sound: false });
  const backup = await inTime(gatherBackup(saves));
  expect(scoresOf(backup.runs)).toEqual([3]);
  expect(backup).toMatchObject({ settings: { sound: false }, isPartial: fault !== 'full' });
});

test('no empty backup is made of a database that cannot be read', async () => {
  const saves = newDevice();
  deny();
  await expect(gatherBackup(saves)).rejects.toThrow('Refused');
});

test('a held run is still a best, and still on offer', async () => {
  const saves = newDevice();
  fill();
  await finish(saves, scoring(3));
  await saves.keep({ record: scoring(1), isOver: false });
  expect((await saves.readStanding(CLASSIC)).best).toBe(3);
  expect((await saves.load()).unfinished).toMatchObject([{ record: { id: 'run-1' } }]);
});

test('a held run can be taken up again with storage denied', async () => {
  const saves = newDevice();
  deny();
  const row = { record: scoring(2, { id: 'a' }), isOver: false };
  await saves.keep(row);
  expect(await saves.reread({ ...row, record: scoring(1, { id: 'a' }) })).toEqual(row);
});

test('a failed load is followed by word of when storage is back', async () => {
  const saves = newDevice();
  const mend = deny();
  await expect(saves.load()).rejects.toThrow('Refused');
  mend();
  await inTime(saves.untilIdle());
  expect([saves.health[0], saves.health.at(-1)]).toEqual([false, true]);
});

test('a cut connection is opened again without a warning', async () => {
  const saves = newDevice();
  (await saves.transact(async (transaction) => transaction.db)).close();
  await finish(saves, scoring(3));
  await inTime(saves.untilIdle());
  expect(saves.health).toEqual([true]);
  expect(await rowsOf(saves, 'runs')).toHaveLength(1);
});

test('of the writes of one name that wait for the database, only the last is made', async () => {
  newDevice();
  const outbox = new Outbox(new Database(), () => {});
  const made = [];
  await Promise.all([1, 2, 3].map((it) => outbox.post('run', async () => made.push(it))));
  expect(made).toEqual([3]);
});

test('writes that give up after a later one has landed raise no warning', async () => {
  newDevice();
  const health = [];
  const outbox = new Outbox(new Database(), (canSave) => health.push(canSave));
  await outbox.post('run', async () => {});
  for (const _ of [1, 2]) {
    outbox.post('run', () => new Promise(() => {}));
    await vi.advanceTimersByTimeAsync(1000);
  }
  await outbox.post('run', async () => {});
  await vi.runAllTimersAsync();
  expect(health).toEqual([true, true]);
});
