/** The backup's format: one JSON file, written here and checked here. */

import * as v from 'valibot';
import type { Progress } from '../modes/campaign.ts';
import { LevelSchema, StarsSchema, type StoredRun, StoredRunSchema } from './rows.ts';
import { readSettings, type Settings } from './settings.ts';

const FORMAT = 'pocket-snake-backup';
const OPENING = `{"format":"${FORMAT}`;
const VERSION = 1;
const MAX_MEGABYTES = 128;

export interface Backup {
  settings: Partial<Settings>;
  progress: Progress;
  /** Dailies are runs like any other, under their date's key. */
  runs: StoredRun[];
}

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.unknown() });

const BodySchema = v.object({
  version: v.literal(VERSION),
  settings: v.record(v.string(), v.unknown()),
  progress: v.record(LevelSchema, StarsSchema),
  runs: v.array(StoredRunSchema),
});

/** A run to a line, so that the file can be read and compared as text. */
export function writeBackup({ settings, progress, runs }: Backup): string {
  const header = JSON.stringify({ format: FORMAT, version: VERSION, settings, progress });
  const lines = runs.map(({ id, key, kind, endedAt, result, run }) =>
    JSON.stringify({ id, key, kind, endedAt, result, run }),
  );
  return `${header.slice(0, -1)},"runs":[\n${lines.join(',\n')}\n]}\n`;
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new Error(`This file is too large. A backup can be up to ${MAX_MEGABYTES} MB.`);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('This file is empty.');
  try {
    return JSON.parse(text.trim());
  } catch {
    if (!text.includes(FORMAT) && !OPENING.startsWith(text.trim())) return undefined;
    const isCut = text.split('{').length > text.split('}').length;
    throw new Error(
      isCut ? 'This backup was cut short.' : 'This backup is damaged: it is no longer JSON.',
    );
  }
}

/** The same run twice is one run. Two runs under one id cannot have come from the game. */
function withoutRepeats(runs: StoredRun[]): StoredRun[] {
  const byId = new Map<string, StoredRun>();
  for (const record of runs) {
    const twin = byId.get(record.id);
    if (twin && JSON.stringify(twin) !== JSON.stringify(record)) {
      throw new Error('This backup is damaged: two different runs have the same id.');
    }
    byId.set(record.id, record);
  }
  return [...byId.values()];
}

/** Throws the cause, in words for the player, unless every part of the file is sound. */
export function readBackup(text: string): Backup {
  const json = parseJson(text);
  if (!v.is(HeaderSchema, json)) throw new Error('This file is not a Pocket Snake backup.');
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new Error('This backup comes from a newer Pocket Snake. Update the game first.');
  }
  const parsed = v.safeParse(BodySchema, json, { abortEarly: true });
  if (!parsed.success) {
    throw new Error(`This backup is damaged at “${v.getDotPath(parsed.issues[0])?.slice(0, 60)}”.`);
  }
  const { settings, progress, runs } = parsed.output;
  return { settings: readSettings(settings), progress, runs: withoutRepeats(runs) };
}
