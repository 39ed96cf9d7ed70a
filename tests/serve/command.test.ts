import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startCommand } from '../support/command.ts';

const root = mkdtempSync(join(tmpdir(), 'pocket snake '));
const dist = join(root, 'dist');
const script = join(root, '.command/pocket-snake.js');
const CODE = 'console.log("hiss");\n'.repeat(20_000);
let server;

const run = (...args) =>
  spawnSync(process.execPath, [script, ...args], { encoding: 'utf8', timeout: 10_000 });
const ask = (path, options) => fetch(server.url + path, options);

beforeAll(async () => {
  await build({
    configFile: join(import.meta.dirname, '../../src/serve/vite.config.ts'),
    logLevel: 'error',
    // The temporary package has no node_modules.
    ssr: { noExternal: true },
    build: { outDir: join(root, '.command') },
  });
  mkdirSync(join(dist, 'assets'), { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  for (const name of ['index.html', 'sw.js', 'manifest.webmanifest', 'icon.png', 'icon.svg']) {
    writeFileSync(join(dist, name), name);
  }
  writeFileSync(join(dist, 'assets/main-1a2b.js'), CODE);
  server = await startCommand(process.execPath, [script, '--port', '0'], tmpdir());
}, 60_000);

afterAll(async () => {
  await server?.stop();
  rmSync(root, { recursive: true });
});

test('listens on loopback', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test.each([
  ['', 'text/html;charset=utf-8', 'no-cache'],
  ['index.html?from=home', 'text/html;charset=utf-8', 'no-cache'],
  ['sw.js', 'text/javascript', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['icon.svg', 'image/svg+xml', 'no-cache'],
  ['assets/main-1a2b.js', 'text/javascript', 'public, max-age=31536000, immutable'],
])('serves /%s as %s with %s', async (path, type, caching) => {
  const { status, headers } = await ask(path);
  expect(status).toBe(200);
  expect(headers.get('content-type')).toBe(type);
  expect(headers.get('cache-control')).toBe(caching);
});

test.each([
  ['gzip, br', 'gzip'],
  ['gzip;q=0.5', 'gzip'],
  ['gzip;q=0', null],
  ['identity', null],
])('answers Accept-Encoding: %s with %s', async (accepted, encoding) => {
  const response = await ask('assets/main-1a2b.js', { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe(CODE);
});

test('sends an image as it is, and no body for HEAD', async () => {
  expect((await ask('icon.png')).headers.get('content-encoding')).toBeNull();
  expect(await (await ask('sw.js', { method: 'HEAD' })).text()).toBe('');
});

test('serves a rebuilt file without a restart', async () => {
  await ask('sw.js');
  writeFileSync(join(dist, 'sw.js'), 'a newer worker');
  expect(await (await ask('sw.js')).text()).toBe('a newer worker');
});

test.each(['/assets/gone.js', '/../package.json', '/%2e%2e/package.json', '/%', '/%00'])(
  'has nothing at %s',
  async (path) => {
    // fetch would tidy the path before sending it.
    const response = await new Promise((resolve) => get(server.url, { path }, resolve));
    expect(response.resume().statusCode).toBe(404);
    expect(response.headers['cache-control']).toBeUndefined();
  },
);

test('survives a range that runs backwards', async () => {
  expect(await (await ask('', { headers: { range: 'bytes=5-2' } })).text()).toBe('index.html');
});

test('--help names every flag', () => {
  const { status, stdout } = run('--help');
  expect(status).toBe(0);
  expect(stdout).toMatch(/--port.*--host.*--help/s);
});

test.each([
  [['--prot', '80'], '--prot'],
  [['--port'], '--port'],
  [['--port', 'eighty'], 'eighty'],
  [['8080'], '8080'],
])('names what is wrong with %j', (args, culprit) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^pocket-snake: .*${culprit}.*\nSee pocket-snake --help.\n$`));
});

test('says when the port is in use', () => {
  const { port } = new URL(server.url);
  const stderr = `pocket-snake: Port ${port} is in use. Choose another with --port.\n`;
  expect(run('--port', port)).toMatchObject({ status: 1, stderr });
});

test('says how to make a missing build', () => {
  renameSync(dist, `${dist}-away`);
  onTestFinished(() => renameSync(`${dist}-away`, dist));
  const stderr = expect.stringContaining('Run "npm run build" first.');
  expect(run('--port', '0')).toMatchObject({ status: 1, stderr });
});
