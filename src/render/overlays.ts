/** What is written over the board in every look: the ghost, rings around food, and marks. */

import { neighbour, pointOf } from '../game/board.ts';
import { DELTA } from '../game/direction.ts';
import { type Food, isWin } from '../game/state.ts';
import { timeLeft } from '../game/twists/bonus.ts';
import { partnerOf } from '../game/twists/portal.ts';
import { glidingPoints } from './glide.ts';
import { type Pen, type Scene, type Sprite, spriteAt } from './look.ts';
import { cross, face, line, oval, polygon, ring } from './shapes.ts';

const GHOST_ALPHA = 0.3;

/** Beads do not overlap, so the ghost is evenly translucent and nothing like a wall. */
export function paintGhostBead(pen: Pen, { ghost, palette }: Scene, cell: number): void {
  if (!ghost?.occupants[cell] || ghost.snake[0].cell === cell) return;
  pen.globalAlpha = GHOST_ALPHA;
  oval(pen, palette.ink, 0, 0, 0.3);
  pen.globalAlpha = 1;
}

function ghostHead({ ghost, palette, progress }: Scene): Sprite[] {
  if (!ghost) return [];
  const facing = ghost.heading ?? 'up';
  const paint = (pen: Pen) => {
    face(pen, facing);
    pen.globalAlpha = 1.5 * GHOST_ALPHA;
    oval(pen, palette.ink, 0, 0, 0.45);
    pen.globalAlpha = 1;
    for (const side of [-1, 1]) oval(pen, palette.ground, 0.14, side * 0.19, 0.1);
  };
  const points = glidingPoints(ghost, ghost.stance === 'moving' ? progress : 1, facing);
  return points.map(([x, y]) => ({ x, y, reach: 0.5, key: facing, paint: { floor: paint } }));
}

/** A portal's ring points at its twin, and a creature's ring runs down with its time. */
function foodRing({ game, palette }: Scene, food: Food): Sprite[] {
  if (food.kind === 'bonus') {
    const share = timeLeft(game, food);
    const paint = (pen: Pen) => ring(pen, palette.bonus, 0.11, 0.6, share);
    return [spriteAt(game, food.cell, `time ${share}`, { top: paint })];
  }
  const twin = food.kind === 'apple' && partnerOf(game, food);
  if (!twin) return [];
  const [x, y] = pointOf(game.rules, food.cell);
  const [twinX, twinY] = pointOf(game.rules, twin.cell);
  const paint = (pen: Pen) => {
    ring(pen, palette.ink, 0.06, 0.55);
    pen.rotate(Math.atan2(twinY - y, twinX - x));
    polygon(pen, palette.ink, 0.52, -0.18, 0.84, 0, 0.52, 0.18);
  };
  return [{ x, y, reach: 0.9, key: `twin ${twin.cell}`, paint: { floor: paint } }];
}

/** These go under the look's own sprites, so that a mark never hides the face. */
export function turnMarks({ game, marks = [], palette }: Scene): Sprite[] {
  return marks.map(({ cell, direction, tick }) =>
    spriteAt(game, cell, `turn ${tick}`, {
      top(pen) {
        face(pen, direction);
        oval(pen, palette.ground, 0, 0, 0.46);
        oval(pen, palette.ink, 0, 0, 0.38);
        line(pen, palette.ground, 0.11, -0.07, -0.17, 0.12, 0, -0.07, 0.17);
      },
    }),
  );
}

/** Stays after the run, to show where it ended. */
function crashMark({ game, palette }: Scene): Sprite[] {
  if (!game.ending || isWin(game.ending) || !game.heading) return [];
  const head = game.snake[0].cell;
  const [x, y] = pointOf(game.rules, head);
  const [dx, dy] = DELTA[game.heading];
  const out = neighbour(game.rules, head, game.heading) < 0 ? 0.42 : 0.8;
  const paint = (pen: Pen) => {
    oval(pen, palette.ink, 0, 0, 0.27);
    cross(pen, palette.ground, 0, 0, 0.1);
  };
  return [{ x: x + dx * out, y: y + dy * out, reach: 0.3, key: 'crash', paint: { top: paint } }];
}

export const overlaySprites = (scene: Scene): Sprite[] => [
  ...ghostHead(scene),
  ...scene.game.food.flatMap((food) => foodRing(scene, food)),
  ...crashMark(scene),
];
