import { describe, expect, test } from 'vitest';
import { RETRO_THEMES } from '../../src/render/themes/retro.ts';
import { THEMES } from '../../src/render/themes/table.ts';

/** WCAG 2's least contrast for graphics that carry meaning. */
const LEAST_CONTRAST = 3;
const PIECES = ['snake', 'wall', 'apple', 'poison', 'bonus', 'ink'];
/** These looks paint the whole head in the colour of the markings. */
const MARKED_HEADS = ['nibbles', 'passage', 'tiles'];

function luminanceOf(colour) {
  expect(colour).toMatch(/^#[0-9a-f]{6}$/i);
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const share = Number.parseInt(hex, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(...colours) {
  const levels = colours.map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test('contrast is measured as WCAG does', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#ffffff', '#767676')).toBeCloseTo(4.54);
});

describe.each(Object.entries({ ...THEMES, ...RETRO_THEMES }))('%s', (_, { look, palette }) => {
  const pieces = MARKED_HEADS.includes(look) ? [...PIECES, 'marking'] : PIECES;
  test.each(pieces)('%s stands out from both colours of the board', (piece) => {
    expect(contrastOf(palette[piece], palette.ground)).toBeGreaterThanOrEqual(LEAST_CONTRAST);
    expect(contrastOf(palette[piece], palette.weave)).toBeGreaterThanOrEqual(LEAST_CONTRAST);
  });
});
