/** Stored runs of our own making, and ways to put them in a player's database or read them back. */

import { playBack, type Run, resultOf } from '../../src/game/run.ts';
import type { Game } from '../../src/game/state.ts';
import { keyOf, setupOf } from '../../src/modes/address.ts';
import { rulesOf, seedOf } from '../../src/modes/setup.ts';
import { encodeChallenge } from '../../src/sharing/code.ts';
import { type Backup, writeBackup } from '../../src/storage/backup-file.ts';
import type { StoredRun } from '../../src/storage/rows.ts';
import { type Player as Bot, chooseDirection } from './bot.ts';
import type { Player } from './player.ts';
import { recordRun } from './recorder.ts';

const NEW_YEAR = Date.UTC(2027, 0, 1, 12);
export const DAY_MS = 86_400_000;

export function recordOf(address: string, run: Run, more: Partial<StoredRun> = {}): StoredRun {
  const key = keyOf(setupOf(address));
  const id = `${key} ${run.seed} ${run.ticks}`;
  return {
    id,
    key,
    kind: 'ranked',
    endedAt: NEW_YEAR,
    result: resultOf(playBack(run)),
    run,
    ...more,
  };
}

/** A bot's run on a setup, up to the moment at which `until` holds. */
export function playedTo(
  address: string,
  until: (game: Game) => boolean,
  seed = 1,
  bot: Bot = chooseDirection,
) {
  const setup = setupOf(address);
  return recordOf(address, recordRun(rulesOf(setup), seedOf(setup) ?? seed, bot, until));
}

/** A run that eats some apples and then goes straight on, into a wall if there is one. */
export function finishedRun(address: string, apples: number, seed = 1): StoredRun {
  let limit = Infinity;
  const bot: Bot = (game) => {
    if (game.eaten < apples) return chooseDirection(game);
    limit = Math.min(limit, game.tick + 64);
    return game.heading ?? 'up';
  };
  return playedTo(address, (game) => game.tick >= limit, seed, bot);
}

/** Many runs over many days, improving on the whole. They are a few hundred games, told again. */
export function longHistory(count: number, addresses = ['mode=classic']): StoredRun[] {
  const distinct = Math.min(count, 200);
  const games = Array.from({ length: distinct }, (_, at) =>
    finishedRun(
      addresses[at % addresses.length] as string,
      3 + ((at * 7) % 11) + Math.floor((30 * at) / distinct),
      at,
    ),
  );
  const gap = Math.min(DAY_MS / 3, (700 * DAY_MS) / count);
  return Array.from({ length: count }, (_, at) => ({
    ...(games[Math.floor((at * distinct) / count)] as StoredRun),
    id: `run-${at}`,
    endedAt: Math.round(NEW_YEAR - (count - at) * gap),
  }));
}

export const linkTo = ({ key, run }: StoredRun) =>
  `run=${encodeChallenge({ setup: setupOf(key), run })}`;

export const backupFile = (backup: Partial<Backup> | string | Buffer, name = 'backup.json') => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(
    typeof backup === 'string' || Buffer.isBuffer(backup)
      ? backup
      : writeBackup({ settings: {}, progress: {}, runs: [], ...backup }),
  ),
});

/** Restores through Settings, as a player would, and gives what the app says. Settings stays open. */
export async function restore(player: Player, ...file: Parameters<typeof backupFile>) {
  const { page } = player;
  if (!(await page.getByRole('dialog').isVisible())) await player.press('Settings');
  const message = page.locator('dialog .message');
  const earlier = (await message.count()) > 0 ? await message.elementHandle() : undefined;
  await page.getByLabel('Restore').setInputFiles(backupFile(...file));
  await earlier?.waitForElementState('hidden');
  return message.innerText({ timeout: 120_000 });
}

export async function closeSheets(player: Player) {
  await player.press('Close');
  await player.page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** Reads a store directly, after writing any rows given. The app must have made its database. */
export function storeOf(
  player: Pick<Player, 'page'>,
  store: string,
  rows: Record<string, unknown> = {},
) {
  return player.page.evaluate(
    ({ store, rows }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('pocket-snake');
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () => opening.transaction?.abort();
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          const table = transaction.objectStore(store);
          for (const [key, row] of Object.entries(rows))
            table.put(row, table.keyPath ? undefined : key);
          const all = table.getAll();
          transaction.oncomplete = () => resolve(all.result);
          opening.result.close();
        };
      }),
    { store, rows },
    // biome-ignore lint/suspicious/noExplicitAny: each store has rows of its own shape
  ) as Promise<any[]>;
}

/** Reopens the app on a run that was left unfinished. */
export async function resumeAt(player: Player, record: StoredRun, rival?: StoredRun) {
  await player.untilOffline();
  const row = { record: { ...record, endedAt: Date.now() }, rival, isOver: false };
  await storeOf(player, 'unfinished', { [record.id]: row });
  return player.open();
}
