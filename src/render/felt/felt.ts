/** The modern look: a felt snake on checked cloth, among stitched patches. */

import { pointOf, shifted } from '../../game/board.ts';
import { DELTA, DIRECTIONS } from '../../game/direction.ts';
import type { Look, Pen, Scene } from '../look.ts';
import { cross, square } from '../shapes.ts';
import { movingStretches, OUTLINE, paintHoles, paintMarkings, paintTube } from './body.ts';
import { fareSprites } from './fare.ts';
import { headSprites } from './head.ts';

/** A patch with a cross-stitch. It keeps square corners where it meets another wall. */
function paintWall(pen: Pen, { game, palette }: Scene, cell: number): void {
  const { columns, rows } = game.rules;
  const [up, right, down, left] = DIRECTIONS.map(
    (side) => game.walls[shifted({ columns, rows, wrap: false }, cell, ...DELTA[side])] !== 0,
  );
  const corners = [up || left, up || right, down || right, down || left];
  pen.fillStyle = palette.wall;
  pen.beginPath();
  pen.roundRect(
    -0.5,
    -0.5,
    1,
    1,
    corners.map((isJoined) => (isJoined ? 0 : 0.26)),
  );
  pen.fill();
  pen.globalAlpha = 0.55;
  cross(pen, palette.ground, 0, 0, 0.1);
  pen.globalAlpha = 1;
}

export const felt: Look = {
  isSmooth: true,
  cell: {
    ground(pen, scene, cell) {
      const [x, y] = pointOf(scene.game.rules, cell);
      if ((x + y) % 2) square(pen, scene.palette.weave, 1);
      if (scene.game.walls[cell]) paintWall(pen, scene, cell);
    },
    outline: (pen, scene, cell) => paintTube(pen, scene, cell, scene.palette.outline, OUTLINE),
    body: (pen, scene, cell) => paintTube(pen, scene, cell, scene.palette.snake, 0),
    top(pen, scene, cell) {
      paintMarkings(pen, scene, cell);
      paintHoles(pen, scene, cell);
    },
  },
  sprites: (scene) => [...fareSprites(scene), ...movingStretches(scene), ...headSprites(scene)],
};
