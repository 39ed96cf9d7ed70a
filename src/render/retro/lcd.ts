/** A monochrome handset's screen, where every piece is told apart by its shape. */

import { DELTA } from '../../game/direction.ts';
import type { Pen } from '../look.ts';
import { square } from '../shapes.ts';
import { paintDots } from './dots.ts';
import { steppedLook } from './stepped.ts';

const GLYPHS = {
  wall: '##### #.#.# ##### #.#.# #####',
  body: '.###. ##### ##### ##### .###.',
  full: '.###. ##.## #...# ##.## .###.',
  head: '####. ##.## ##### ##.## ####.',
  apple: '...#. ..#.. ##.## ##### .###.',
  poison: '.###. ##### ..#.. ..#.. .###.',
  bonus: '#.#.# .###. ##.## .###. #.#.#',
};

const glyph = (pen: Pen, colour: string, name: keyof typeof GLYPHS) =>
  paintDots(pen, colour, GLYPHS[name], 0.94);

export const lcd = steppedLook({
  ground(pen, { game, palette }, cell) {
    square(pen, palette.weave, 5 / 6);
    if (game.walls[cell]) glyph(pen, palette.wall, 'wall');
  },
  body(pen, { palette }, segment) {
    glyph(pen, palette.snake, segment.full ? 'full' : 'body');
    // A link to the segment in front shows which way the body runs when it lies in coils.
    const [dx, dy] = DELTA[segment.left];
    pen.translate(dx / 2, dy / 2);
    square(pen, palette.snake, 0.15);
  },
  head: (pen, { palette }) => glyph(pen, palette.snake, 'head'),
  food: (pen, { palette }, { kind }) => glyph(pen, palette[kind], kind),
});
