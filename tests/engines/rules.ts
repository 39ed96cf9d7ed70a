/** Checks on a page that holds the rules alone, since the app has no way in for tests. */

import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { build } from 'vite';
import frozen from '../fixtures/runs.json';
import type { Driver } from './driver.ts';
import { host } from './host.ts';
import { dailiesDigest } from './page/outcomes.ts';
import { waitFor } from './wait.ts';

export async function checkRules(t: TestContext, driver: Driver) {
  const folder = await mkdtemp(join(tmpdir(), 'pocket-snake-rules-'));
  t.after(() => rm(folder, { recursive: true }));
  await build({
    configFile: false,
    root: join(import.meta.dirname, 'page'),
    base: './',
    logLevel: 'error',
    build: { outDir: folder },
  });
  const site = await host(t, driver, folder);

  await t.test('a planted error and a planted CSP violation are noticed', async () => {
    await driver.goto(`${site.url}#faulty`);
    for (const pattern of [/A planted error/, /Content.Security.Policy/i]) {
      await waitFor(`${pattern}`, async () => {
        await driver.evaluate('0');
        return driver.problems.some((it) => pattern.test(it));
      });
    }
  });
  await driver.goto('about:blank');
  await driver.goto(site.url);
  await waitFor('the rules to load', () => driver.evaluate("'dailiesDigest' in globalThis"));
  driver.problems.length = 0;

  await t.test(`all ${frozen.length} recorded runs give their recorded results`, async () => {
    const recorded = frozen.map(({ name, run, result }) => ({ name, ticks: run.ticks, result }));
    assert.deepEqual(await driver.evaluate('playRecordedRuns()'), recorded);
  });

  await t.test('eleven years of dailies have the same digest as in Node', async () => {
    assert.equal(await driver.evaluate('dailiesDigest()'), await dailiesDigest());
  });
}
