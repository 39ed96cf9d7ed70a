/** White outlined squares on black. */

import type { Pen, Scene } from '../look.ts';
import { square } from '../shapes.ts';
import { steppedLook } from './stepped.ts';

/** On whole pixels, since a cell is only about seven CSS pixels wide on a phone. */
function paintOutline(pen: Pen, { palette, side }: Scene): void {
  square(pen, palette.snake, 1 - 2 / side);
  square(pen, palette.ground, 1 - (2 + 2 * Math.ceil(side / 8)) / side);
}

export const wireframe = steppedLook({
  body: paintOutline,
  food: paintOutline,
  head(pen, scene) {
    paintOutline(pen, scene);
    // A heavier leading edge is all that tells a one-cell snake from its food.
    pen.translate(0.2, 0);
    pen.scale(0.5, 1);
    square(pen, scene.palette.snake, 0.7);
  },
});
