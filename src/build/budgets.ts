/** Fails the build when what a player has to download grows past its budget. */

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In gzipped bytes. */
export const BUDGETS = { firstStage: 35_000, precache: 150_000 };

export function measureBuild(folder: string): typeof BUDGETS {
  const read = (name: string) => readFileSync(join(folder, name));
  const weigh = (name: string) => gzipSync(read(name)).length;
  const precached = [...`${read('sw.js')}`.matchAll(/url:\s*"([^"]+)"/g)].map(
    ([, url]) => `${url}`,
  );
  if (!precached.includes('index.html'))
    throw new Error('The service worker does not list the page.');
  return {
    firstStage: weigh('index.html'),
    precache: [...new Set(precached), 'sw.js'].reduce((sum, name) => sum + weigh(name), 0),
  };
}

export function checkBudgets(folder: string, limits = BUDGETS): string {
  const sizes = measureBuild(folder);
  const parts = Object.keys(limits) as (keyof typeof BUDGETS)[];
  const report = parts.map((part) => `${part}: ${sizes[part]} of ${limits[part]} bytes`).join(', ');
  if (parts.some((part) => sizes[part] > limits[part])) throw new Error(`Over budget. ${report}`);
  return report;
}

export function budgets(): Plugin {
  return {
    name: 'budgets',
    apply: 'build',
    enforce: 'post',
    // After the service worker has been written.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(error) {
        const { root, build } = this.environment.config;
        if (!error) this.info(checkBudgets(resolve(root, build.outDir)));
      },
    },
  };
}
