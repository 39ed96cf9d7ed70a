import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { DIST, serveSite } from '../support/site.ts';
import type { Driver } from './driver.ts';

/** Serves a build until the test ends: as it is, or a copy with the driver's watcher in its page. */
export async function host(t: TestContext, { watcher }: Driver, folder = DIST) {
  const site = await serveSite({ folder });
  t.after(site.stop);
  if (!watcher) return site;

  const copy = await mkdtemp(join(tmpdir(), 'pocket-snake-watched-'));
  t.after(() => rm(copy, { recursive: true }));
  await cp(folder, copy, { recursive: true });
  const page = join(copy, 'index.html');
  const html = await readFile(page, 'utf8');
  // A policy in a page governs only what follows it, so it can stay as it was built.
  const watched = html.replace(/<meta charset[^>]*>/, (tag) => `${tag}<script>${watcher}</script>`);
  if (watched === html) throw new Error('The page has no charset tag to put the watcher after.');
  await writeFile(page, watched);
  site.swap(copy);
  return site;
}
