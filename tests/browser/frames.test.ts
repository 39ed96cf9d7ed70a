import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { setupOf } from '../../src/modes/address.ts';
import { rulesOf } from '../../src/modes/setup.ts';
import { RETRO_THEMES } from '../../src/render/themes/retro.ts';
import { THEMES } from '../../src/render/themes/table.ts';
import { Player } from '../support/player.ts';
import { serveSite } from '../support/site.ts';

/** Zen is apart, since with it nothing crashes. */
const FATAL_TWISTS = TWIST_NAMES.filter((name) => name !== 'zen');
const EVENT_OF = {
  portal: 'portal',
  blocks: 'block',
  flip: 'flip',
  poison: 'poison',
  bonus: 'bonus',
  zen: 'bump',
};

let folder;
let site;
let player;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'pocket-snake-frames-'));
  await build({
    configFile: false,
    root: join(import.meta.dirname, 'frames'),
    base: './',
    logLevel: 'error',
    build: { outDir: folder },
  });
  site = await serveSite({ folder });
  player = await Player.start(site.url);
  await player.page.goto(site.url);
}, 60_000);

afterAll(async () => {
  await site?.stop();
  await rm(folder, { recursive: true });
  await player?.close();
}, 60_000);

/** Compares every pixel of every frame of one run, and gives the kinds of event in it. */
async function compare(theme, address, { side = 26, ticks = 90, seed = 1, isCalm = false } = {}) {
  const { fault, frames, fullFrames, colours, seen } = await player.page.evaluate(
    (given) => globalThis.compareFrames(...given),
    [{ ...theme, isCalm }, side, { rules: rulesOf(setupOf(address)), seed, ticks }],
  );
  expect(fault).toBe('');
  // Two blank boards would be equal too, and so would two full redraws.
  expect(colours).toBeGreaterThan(2);
  expect(fullFrames).toBeLessThan(frames / 3);
  return seen;
}

describe('a frame made of changed parts equals a full redraw', { timeout: 60_000 }, () => {
  test.each(Object.keys(THEMES))('in the %s theme, with twists, up to a crash', async (name) => {
    const address = `mode=wrap&size=small&apples=3&twists=${FATAL_TWISTS}`;
    expect(await compare(THEMES[name], address)).toContain('crash');
  });

  test.each(Object.keys(RETRO_THEMES))('in the %s mode', async (mode) => {
    const side = 2 * Math.ceil(200 / rulesOf(setupOf(`mode=${mode}`)).columns);
    expect(await compare(RETRO_THEMES[mode], `mode=${mode}`, { side })).toContain('apple');
  });

  describe.each(['day', 'lcd'])('in the %s theme', (name) => {
    test.each(TWIST_NAMES)('with the %s twist', async (twist) => {
      const mode = twist === 'zen' ? 'classic' : 'wrap';
      const seen = await compare(THEMES[name], `mode=${mode}&size=small&apples=3&twists=${twist}`);
      expect(seen).toContain(EVENT_OF[twist] ?? 'apple');
    });

    test('in a maze', () => compare(THEMES[name], 'mode=maze', { side: 18 }));
  });

  test.each([14, 33, 78])('with cells of %i pixels', async (side) => {
    expect(await compare(THEMES.day, 'size=small', { side, ticks: 30 })).toContain('crash');
  });

  // These seeds flip a snake whose segment of rank 0, which keeps its rank, is beside a portal.
  test.each([1, 8, 15])('through the first flips of seed %i', async (seed) => {
    const address = 'size=small&apples=5&twists=portal,flip';
    expect(await compare(THEMES.lcd, address, { seed, ticks: 30 })).toContain('flip');
  });

  test('with less motion', () => compare(THEMES.night, 'size=small', { isCalm: true }));

  test('through a win', async () => {
    const seen = await compare(THEMES.day, 'mode=campaign&level=1', { side: 18, ticks: 400 });
    expect(seen).toContain('win');
  });
});
