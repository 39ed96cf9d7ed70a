/** `npm run test:engines -- [firefox] [webkit] [chromium] [--screenshots FOLDER]` */

import { join } from 'node:path';
import { test } from 'node:test';
import { parseArgs } from 'node:util';
import { chromium } from './chromium.ts';
import { firefox } from './firefox.ts';
import { checkJourney } from './journey.ts';
import { checkRules } from './rules.ts';
import { takeScreenshots } from './screenshots.ts';
import { webkit } from './webkit.ts';

/** Each finds its programs or throws, and gives a function that launches it. */
const ENGINES = new Map(Object.entries({ firefox, webkit, chromium }));

const { values, positionals } = parseArgs({
  options: { screenshots: { type: 'string' } },
  allowPositionals: true,
});

const obstacles: string[] = [];
const chosen = (positionals.length > 0 ? positionals : ['firefox', 'webkit']).flatMap((name) => {
  try {
    const find = ENGINES.get(name);
    if (!find) throw new Error(`“${name}” is not one of ${[...ENGINES.keys()].join(', ')}.`);
    return { name, launch: find() };
  } catch (error) {
    obstacles.push(error.message);
    return [];
  }
});
if (obstacles.length > 0) {
  console.error(obstacles.join('\n'));
  process.exit(1);
}

for (const { name, launch } of chosen) {
  test(name, async (t) => {
    const driver = await launch();
    t.after(driver.close);
    t.diagnostic(driver.version);
    await t.test('the rules', (t) => checkRules(t, driver));
    await t.test('the game', (t) => checkJourney(t, driver));
    const folder = values.screenshots && join(values.screenshots, name);
    if (folder) await t.test(`screenshots in ${folder}`, (t) => takeScreenshots(t, driver, folder));
  });
}
