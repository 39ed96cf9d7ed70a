/** Takes the manifest's and the README's pictures from the real build. */

import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { cloneGame } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { closeSheets, longHistory, playedTo, restore, resumeAt } from '../support/history.ts';
import { Player, type PlayerOptions } from '../support/player.ts';
import { settle } from '../support/screens.ts';
import { serveSite } from '../support/site.ts';

const FOLDER = 'public/screenshots';
const DESKTOP = {
  viewport: { width: 1440, height: 900 },
  deviceScaleFactor: 1,
  isMobile: false,
  hasTouch: false,
};

const save = (picture: sharp.Sharp, path: string) =>
  picture.png({ palette: true, dither: 0, effort: 10 }).toFile(path);

async function shoot(pose: (player: Player) => Promise<unknown>, options: PlayerOptions = {}) {
  const site = await serveSite();
  const player = await Player.start(site.url, options);
  await player.open();
  await restore(player, { runs: longHistory(40), progress: { 1: 3, 2: 3, 3: 2, 4: 3 } });
  await closeSheets(player);
  await pose(player);
  await settle(player);
  const picture = await player.page.screenshot();
  await player.close();
  await site.stop();
  return picture;
}

/** Plays a run on from a moment at which it has a clear way ahead. */
const playing = (address: string, apples: number, seed: number) => async (player: Player) => {
  await resumeAt(
    player,
    playedTo(address, (game) => game.eaten >= apples && isCoasting(game), seed),
  );
  await player.press('Resume');
  await player.until('playing');
};

function isCoasting(game): boolean {
  const ahead = cloneGame(game);
  for (let tick = 0; tick < 6 && !ahead.ending; tick++) step(ahead, game.heading);
  const corners = game.snake.filter((segment) => segment.entered !== segment.left).length;
  return !ahead.ending && corners >= 5;
}

async function phone(picture: Buffer, width: number) {
  const height = Math.round((width * 844) / 390);
  const mask = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="${width / 16}"/></svg>`;
  return sharp(picture)
    .resize(width, height)
    .composite([{ input: Buffer.from(mask), blend: 'dest-in' }])
    .png()
    .toBuffer();
}

const cloth = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#1d3560' } });

export async function makeScreenshots() {
  mkdirSync(FOLDER, { recursive: true });
  const pictures = {
    play: await shoot(playing('mode=classic&apples=3', 24, 3)),
    modes: await shoot((player) => player.press('Modes')),
    night: await shoot(playing('mode=maze&layout=pinwheel&twists=winged,poison', 15, 5), {
      colorScheme: 'dark',
    }),
    wide: await shoot(playing('mode=classic&apples=3', 24, 3), DESKTOP),
  };
  for (const [name, picture] of Object.entries(pictures))
    await save(sharp(picture), `${FOLDER}/${name}.png`);

  const row = [
    pictures.play,
    pictures.night,
    await shoot(playing('mode=tiny', 11, 2)),
    pictures.modes,
  ];
  const phones = await Promise.all(
    row.map(async (picture, at) => ({
      input: await phone(picture, 390),
      left: 30 + 420 * at,
      top: 30,
    })),
  );
  await save(cloth(1710, 904).composite(phones), 'docs/screens.png');

  const title = `<svg width="560" height="170" font-family="Roboto, sans-serif" text-anchor="middle" fill="#fffaf0">
    <text x="280" y="80" font-size="76" font-weight="800">Pocket Snake</text>
    <text x="280" y="140" font-size="32" fill="#ffb84d">Swipe to steer. Plays offline.</text></svg>`;
  const preview = cloth(1200, 630).composite([
    {
      input: await sharp('public/icons/icon.svg').resize(260).png().toBuffer(),
      left: 180,
      top: 90,
    },
    { input: Buffer.from(title), left: 30, top: 370 },
    { input: await phone(pictures.play, 262), left: 610, top: 31 },
    { input: await phone(pictures.night, 262), left: 900, top: 31 },
  ]);
  await save(preview, `${FOLDER}/preview.png`);
}
