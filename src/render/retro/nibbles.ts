/** Round joints on black. */

import { paintApple } from '../felt/fare.ts';
import { oval } from '../shapes.ts';
import { steppedLook } from './stepped.ts';

export const nibbles = steppedLook({
  body(pen, { palette }) {
    oval(pen, palette.snake, 0, 0, 0.49);
    oval(pen, '#fff8', -0.14, -0.14, 0.15);
  },
  head(pen, { palette }) {
    oval(pen, palette.marking, 0, 0, 0.56);
    for (const side of [-1, 1]) oval(pen, palette.ground, 0.18, side * 0.22, 0.12);
  },
  food(pen, { palette }) {
    pen.scale(1.3, 1.3);
    paintApple(pen, palette);
  },
});
