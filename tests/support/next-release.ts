/** A second real build, from a copy of the source that differs in one line. */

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

/** Builds in an empty folder, and gives the folder to serve. */
export async function buildNextRelease(folder: string): Promise<string> {
  for (const name of SOURCES) await cp(join(ROOT, name), join(folder, name), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // The second stage gets a new name by this, and the page changes with it.
  await appendFile(
    join(folder, 'src/ui/second-stage.tsx'),
    "document.body.dataset.release = 'next';\n",
  );
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, [vite, 'build'], { cwd: folder, env });
  return join(folder, 'dist');
}

export const nextReleaseIn = ({ page }: Player) => page.locator('body[data-release="next"]');
