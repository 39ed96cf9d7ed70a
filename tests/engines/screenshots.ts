/** Pictures of the main screens, upright and sideways, to compare between engines by eye. */

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { crash, eat } from '../support/autopilot.ts';
import { type Driver, SIDEWAYS, UPRIGHT } from './driver.ts';
import { host } from './host.ts';
import { CLASSIC } from './journey.ts';
import { SHEETS, Visitor } from './visitor.ts';

const isStill = () =>
  document
    .getAnimations()
    .every((it) => it.playState !== 'running' || it.effect.getTiming().iterations === Infinity);

export async function takeScreenshots(t: TestContext, driver: Driver, folder: string) {
  await mkdir(folder, { recursive: true });
  const site = await host(t, driver);
  const visitor = new Visitor(driver, site.url);
  visitor.steersBy = 'keys';

  for (const size of [UPRIGHT, SIDEWAYS]) {
    const shoot = async (name: string) => {
      if (name !== 'playing') await visitor.untilPage('the page to be still', isStill);
      const file = join(folder, `${size.width}x${size.height}-${name}.png`);
      await writeFile(file, await driver.screenshot());
    };
    await visitor.resize(size);
    await visitor.open(CLASSIC);
    await shoot('ready');
    await eat(visitor, 4);
    await shoot('playing');
    await crash(visitor);
    await visitor.findButton('Play again');
    await shoot('result');
    for (const sheet of Object.keys(SHEETS)) {
      await visitor.openSheet(sheet);
      await shoot(sheet.toLowerCase());
      await visitor.closeSheet();
    }
  }
  visitor.check();
}
