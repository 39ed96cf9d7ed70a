/** Makes every icon from `public/icons/icon.svg`. */

import { readFileSync } from 'node:fs';
import sharp from 'sharp';

const FOLDER = 'public/icons';

/** The system cuts its own shape from these, so the cloth is square and the snake stays clear of the edge. */
const filling = (svg: string, scale: number) =>
  svg
    .replace(' rx="112"', '')
    .replace(
      'id="snake"',
      `transform="translate(${256 * (1 - scale)} ${250 * (1 - scale)}) scale(${scale})"`,
    );

export async function makeIcons() {
  const svg = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
  const icons = [
    ['icon-192', 192, svg],
    ['icon-512', 512, svg],
    ['maskable-512', 512, filling(svg, 0.86)],
    ['apple-touch-icon', 180, filling(svg, 1)],
  ] as const;
  for (const [name, side, source] of icons) {
    await sharp(Buffer.from(source))
      .resize(side)
      .png({ palette: true, colours: 48, dither: 0, effort: 10 })
      .toFile(`${FOLDER}/${name}.png`);
  }
}
