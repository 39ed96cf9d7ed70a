/** The face: eyes that follow the nearest apple, a mouth that opens for it, and a tongue. */

import { gapBetween, neighbour, pointOf } from '../../game/board.ts';
import { DELTA, type Direction } from '../../game/direction.ts';
import { applesOf, foodAt } from '../../game/food.ts';
import { type Game, isWin } from '../../game/state.ts';
import { glidingPoints } from '../glide.ts';
import type { Palette, Pen, Scene, Sprite } from '../look.ts';
import { cross, face, line, oval } from '../shapes.ts';
import { OUTLINE } from './body.ts';

const EYE_WHITE = '#fff';
const PUPIL = '#10161f';
const TONGUE_EVERY = 11;

interface Expression {
  eyes: 'open' | 'crossed' | 'happy';
  /** Where the pupils look, in radians from straight ahead. */
  gaze: number;
  /** From 0 to 1. */
  mouth: number;
  tongue: number;
}

function gazeOf(game: Game, facing: Direction): number {
  const head = game.snake[0].cell;
  const gapTo = (cell: number) => gapBetween(game.rules, head, cell);
  const [nearest] = applesOf(game).sort((a, b) => gapTo(a.cell) - gapTo(b.cell));
  if (!nearest) return 0;
  const [x, y] = pointOf(game.rules, head);
  const [appleX, appleY] = pointOf(game.rules, nearest.cell);
  const [dx, dy] = DELTA[facing];
  return Math.atan2(appleY - y, appleX - x) - Math.atan2(dy, dx);
}

function expressionOf({ game, progress }: Scene, facing: Direction): Expression {
  if (game.ending) {
    return { eyes: isWin(game.ending) ? 'happy' : 'crossed', gaze: 0, mouth: 0, tongue: 0 };
  }
  const head = game.snake[0];
  const arrival = Math.min(1, progress);
  const isFoodAhead = foodAt(game, neighbour(game.rules, head.cell, facing));
  const mouth = Math.max(isFoodAhead ? arrival : 0, head.full ? 1 - arrival ** 3 : 0);
  const flick = (game.tick % TONGUE_EVERY) + arrival;
  const tongue = mouth === 0 && flick < 2 ? Math.sin((flick * Math.PI) / 2) : 0;
  return { eyes: 'open', gaze: gazeOf(game, facing), mouth, tongue };
}

function paintSkull(pen: Pen, colour: string, swell: number): void {
  oval(pen, colour, 0.07, 0, 0.49 + swell, 0.42 + swell);
  for (const side of [-1, 1]) oval(pen, colour, -0.04, side * 0.26, 0.24 + swell);
}

function paintFace(pen: Pen, palette: Palette, { eyes, gaze, mouth }: Expression): void {
  paintSkull(pen, palette.snake, 0);
  if (mouth > 0) oval(pen, PUPIL, 0.37, 0, 0.17 * mouth, 0.25 * mouth);
  for (const side of [-1, 1]) {
    const y = side * 0.25;
    if (mouth < 0.4) oval(pen, palette.outline, 0.4, side * 0.1, 0.035);
    oval(pen, EYE_WHITE, -0.04, y, 0.195);
    if (eyes === 'crossed') cross(pen, PUPIL, -0.04, y, 0.085);
    else if (eyes === 'happy') line(pen, PUPIL, 0.07, -0.09, y - 0.1, 0.03, y, -0.09, y + 0.1);
    else {
      const [pupilX, pupilY] = [-0.04 + 0.07 * Math.cos(gaze), y + 0.07 * Math.sin(gaze)];
      oval(pen, PUPIL, pupilX, pupilY, 0.11);
      oval(pen, EYE_WHITE, pupilX + 0.035, pupilY - 0.035, 0.035);
    }
  }
}

function paintTongue(pen: Pen, colour: string, length: number): void {
  const fork = 0.45 + 0.3 * length;
  line(pen, colour, 0.065, 0.4, 0, fork, 0, fork + 0.11, 0.08, fork, 0, fork + 0.11, -0.08);
}

export function headSprites(scene: Scene): Sprite[] {
  const { game, palette, progress } = scene;
  const facing = scene.facing ?? 'up';
  const expression = expressionOf(scene, facing);
  const isEmerging = game.events.some((event) => event.kind === 'portal');
  const size = isEmerging ? 0.4 + 0.6 * Math.min(1, progress) : 1;
  const pose = (pen: Pen) => {
    face(pen, facing);
    pen.scale(size, size);
    // A crash flattens the nose against what it hit.
    if (expression.eyes === 'crossed') pen.transform(0.86, 0, 0, 1.1, 0.08, 0);
  };
  return glidingPoints(game, progress, facing).map(([x, y]) => ({
    x,
    y,
    reach: expression.tongue > 0 ? 0.95 : 0.7,
    key: JSON.stringify([facing, size, expression]),
    paint: {
      outline(pen) {
        pose(pen);
        if (expression.tongue > 0) paintTongue(pen, palette.apple, expression.tongue);
        paintSkull(pen, palette.outline, OUTLINE);
      },
      top(pen) {
        pose(pen);
        paintFace(pen, palette, expression);
      },
    },
  }));
}
