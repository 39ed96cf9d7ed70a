/** A green terminal. Its characters are dots of our own, so they look the same on every phone. */

import { square } from '../shapes.ts';
import { paintDots } from './dots.ts';
import { steppedLook } from './stepped.ts';

const LETTER_O = '.###. #...# #...# #...# .###.';
const GREATER_THAN = '##... .###. ...## .###. ##...';
const ASTERISK = '#.#.# .###. ##### .###. #.#.#';

export const passage = steppedLook({
  ground: (pen, { palette }) => square(pen, palette.weave, 1 / 6),
  body: (pen, { palette }) => paintDots(pen, palette.snake, LETTER_O, 1.1),
  head: (pen, { palette }) => paintDots(pen, palette.marking, GREATER_THAN, 1.1),
  food: (pen, { palette }) => paintDots(pen, palette.apple, ASTERISK, 1.1),
});
