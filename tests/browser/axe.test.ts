import axe from 'axe-core';
import { expect } from 'vitest';
import { THEMES } from '../../src/render/themes/table.ts';
import { test } from '../support/fixtures.ts';
import { tourRetro, tourScreens } from '../support/screens.ts';

async function violationsOn(player, tour) {
  const violations = [];
  await player.context.addInitScript(axe.source);
  await tour(async (screen) => {
    const results = await player.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], preload: false }),
    );
    for (const { id, nodes } of results.violations) {
      violations.push(
        ...nodes.map((node) => `${screen}: ${id} at ${node.target}. ${node.failureSummary}`),
      );
    }
  });
  return violations;
}

for (const theme of Object.keys(THEMES)) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async ({ player }) => {
    expect(await violationsOn(player, (visit) => tourScreens(player, theme, visit))).toEqual([]);
  }, 240_000);
}

test('axe finds nothing in the retro modes', async ({ player }) => {
  expect(await violationsOn(player, (visit) => tourRetro(player, visit))).toEqual([]);
}, 240_000);
