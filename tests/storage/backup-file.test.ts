import { expect, test } from 'vitest';
import { checkBackupSize, readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { finishedRun } from '../support/history.ts';

const RUNS = [finishedRun('mode=classic', 2), finishedRun('mode=maze', 1)];
const BACKUP = { settings: { sound: false }, progress: { 1: 3 }, runs: RUNS };
const TEXT = writeBackup(BACKUP);

function edited(change): string {
  const json = JSON.parse(TEXT);
  change(json);
  return JSON.stringify(json);
}

test.each([
  ['as written', TEXT],
  ['indented, with CRLF', JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')],
  ['after a byte-order mark and blank lines', `\ufeff\n\n${TEXT}\n\n`],
  ['with parts that it does not know', edited((json) => (json.note = json.runs[0].note = 'mine'))],
  ['with a run twice', edited((json) => json.runs.push(json.runs[0]))],
  ['with a setting that makes no sense', edited((json) => (json.settings.scheme = 'tilt'))],
])('a backup is read %s', (_, text) => {
  expect(readBackup(text)).toEqual(BACKUP);
});

test('a backup that is cut at any byte is refused as cut', () => {
  for (let length = 1; length < TEXT.trimEnd().length; length++) {
    expect(() => readBackup(TEXT.slice(0, length)), `${length}`).toThrow('cut short');
  }
});

test.each([
  ['nothing', ' \n', 'is empty'],
  ['prose', 'Dear diary', 'not a Pocket Snake backup'],
  ['null', 'null', 'not a Pocket Snake backup'],
  ['a list', '[1, 2]', 'not a Pocket Snake backup'],
  ['another format', edited((json) => (json.format = 'tetris')), 'not a Pocket Snake backup'],
  ['a newer version', '{"format":"pocket-snake-backup","version":2}', 'newer Pocket Snake'],
  ['no version', edited((json) => (json.version = null)), 'damaged at “version”'],
  ['a lost quote', TEXT.replace('"kind"', '"kind'), 'no longer JSON'],
  ['a stray comma', TEXT.replace(/]}\n$/, '],}'), 'no longer JSON'],
  ['words after its end', `${TEXT}Sent from my phone`, 'no longer JSON'],
  ['no runs', edited((json) => delete json.runs), 'damaged at “runs”'],
  ['four stars', edited((json) => (json.progress[1] = 4)), 'damaged at “progress.1”'],
  ['a bad score', edited((json) => (json.runs[1].result.score = -1)), '“runs.1.result.score”'],
  ['bad turns', edited((json) => (json.runs[0].run.turns = '1x')), 'damaged at “runs.0.run”'],
  [
    'a date past all calendars',
    edited((json) => (json.runs[0].endedAt = 1e300)),
    '“runs.0.endedAt”',
  ],
  ['one id for two runs', edited((json) => (json.runs[1].id = json.runs[0].id)), 'the same id'],
])('a file with %s is refused with the cause', (_, text, cause) => {
  expect(() => readBackup(text)).toThrow(cause);
});

test('a file of up to 128 MB is accepted, and a larger one is told the limit', () => {
  expect(() => checkBackupSize(128e6)).not.toThrow();
  expect(() => checkBackupSize(128e6 + 1)).toThrow('up to 128 MB');
});
