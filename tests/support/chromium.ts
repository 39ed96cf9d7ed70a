/** Finds a browser for the tests, and installs one on a machine that has none. */

import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Where Chrome's own installers put it, without adding it to the PATH. */
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Without the last three, Chromium calls home at every start. Playwright adds the rest. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) throw new Error(`CHROME_PATH is not a program: ${chosen}`);
  if (chosen) return chosen;
  const places = [...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()];
  return places.find((path) => path && isProgram(path));
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 'inherit', 'inherit'] }).status === 0;
}

function installFromApt(): void {
  // Only root can use apt, and a test run must never ask for a password.
  if (!onPath('apt-get') || process.getuid?.() !== 0) return;
  console.log('No Chrome or Chromium found. Installing the chromium package with apt-get.');
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
}

function installFromPlaywright(): void {
  console.log("No Chrome or Chromium found. Downloading Playwright's Chromium.");
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(folder, 'cli.js'), 'install', '--no-shell', 'chromium');
}

export function ensureChromium(): string {
  if (!findChromium()) installFromApt();
  if (!findChromium()) installFromPlaywright();
  const path = findChromium();
  if (path) return path;
  throw new Error('Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH.');
}

export const launchOptions = () => ({ executablePath: ensureChromium(), args: FLAGS });

export const launchChromium = () => chromium.launch(launchOptions());
