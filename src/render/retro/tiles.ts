/** Flat tiles on a visible grid. */

import type { Pen, Scene } from '../look.ts';
import { polygon, square } from '../shapes.ts';
import { steppedLook } from './stepped.ts';

const tile = (pen: Pen, colour: string, { side }: Scene) => square(pen, colour, 1 - 2 / side);

export const tiles = steppedLook({
  ground: (pen, scene) => tile(pen, scene.palette.weave, scene),
  body: (pen, scene) => tile(pen, scene.palette.snake, scene),
  head(pen, scene) {
    tile(pen, scene.palette.marking, scene);
    if (scene.facing) polygon(pen, scene.palette.weave, -0.1, -0.25, 0.25, 0, -0.1, 0.25);
  },
  food(pen, scene) {
    tile(pen, scene.palette.apple, scene);
    square(pen, scene.palette.weave, 0.3);
  },
});
