import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startCommand } from '../support/command.ts';
import { Player } from '../support/player.ts';

const CHECKOUT = join(import.meta.dirname, '../..');
const NOT_SOURCE = ['.git', '.scratch', '.command', 'dist', 'node_modules'];
/** An install from git fetches every development dependency, and builds. */
const TIMEOUT_MS = 600_000;

/** A user's shell has neither vitest's NODE_ENV, nor a hook's repository, nor our own programs. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_ENV$|VITEST|GIT_)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes(join('node_modules', '.bin')))
    .join(delimiter),
};

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env });

let scratch;

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'pocket-snake-package-'));
});

afterAll(() => rm(scratch, { recursive: true, force: true }), 60_000);

/** Packing builds, which in the checkout would replace the `dist/` that other tests serve. */
async function copySource(name) {
  const copy = join(scratch, name);
  const filter = (path) => !NOT_SOURCE.some((it) => path === join(CHECKOUT, it));
  await cp(CHECKOUT, copy, { recursive: true, filter });
  return copy;
}

async function installAndPlay(name, source) {
  const home = join(scratch, name);
  await mkdir(home);
  await writeFile(join(home, 'package.json'), '{ "private": true }');
  await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  const shipped = await readdir(join(home, 'node_modules/pocket-snake'));
  expect(shipped).toEqual(expect.arrayContaining(['.command', 'dist', 'LICENSE']));
  expect(shipped).not.toContain('tests');

  const program = join(home, 'node_modules/.bin/pocket-snake');
  const command = await startCommand(program, ['--port', '0'], home);
  onTestFinished(command.stop);
  const player = await Player.start(command.url);
  onTestFinished(() => player.close());
  expect(await player.open('size=small&speed=slow')).toMatchObject({ phase: 'ready', score: 0 });
  await player.untilOffline();
  await player.eat(2);
  expect((await player.crash()).score).toBeGreaterThanOrEqual(2);
}

test('the game plays when installed from npm pack', { timeout: TIMEOUT_MS }, async () => {
  const source = await copySource('to-pack');
  await symlink(join(CHECKOUT, 'node_modules'), join(source, 'node_modules'));
  await run(source, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = (await readdir(scratch)).find((name) => name.endsWith('.tgz'));
  await installAndPlay('from-pack', join(scratch, tarball));
});

test('the game plays when installed from a git URL', { timeout: TIMEOUT_MS }, async () => {
  const source = await copySource('repository');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', ...settings.flatMap((it) => ['-c', it]), 'commit', '-qm', 'Release');
  await installAndPlay('from-git', `git+${pathToFileURL(source)}`);
});
