/** Other real builds, each from a copy of the source that differs in one line. */

import { execFile } from 'node:child_process';
import { appendFile, cp, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Player } from './player.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCES = [
  'src',
  'public',
  'index.html',
  'manifest.webmanifest',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** Builds in an empty folder, with a line added to one file, and gives the folder to serve. */
export async function buildChanged(folder: string, file: string, line: string): Promise<string> {
  for (const name of SOURCES) await cp(join(ROOT, name), join(folder, name), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  await appendFile(join(folder, file), line);
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, [vite, 'build'], { cwd: folder, env });
  return join(folder, 'dist');
}

/** The second stage gets a new name by this, and the page changes with it. */
export const buildNextRelease = (folder: string) =>
  buildChanged(folder, 'src/ui/second-stage.tsx', "document.body.dataset.release = 'next';\n");

export const nextReleaseIn = ({ page }: Player) => page.locator('[data-release="next"] #game');
