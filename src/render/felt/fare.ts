/** What lies on the board: apples, toadstools and beetles, each with a shape of its own. */

import { pointOf } from '../../game/board.ts';
import type { Food } from '../../game/state.ts';
import { type Palette, type Pen, type Scene, type Sprite, spriteAt } from '../look.ts';
import { line, oval, polygon } from '../shapes.ts';

const SHINE = '#fffb';
const SHADOW = '#0002';

export function paintApple(pen: Pen, palette: Palette): void {
  line(pen, palette.leaf, 0.07, 0, -0.2, -0.04, -0.42);
  for (const side of [-1, 1]) oval(pen, palette.apple, side * 0.11, 0.06, 0.29, 0.35);
  oval(pen, SHINE, -0.19, -0.07, 0.06, 0.095);
  pen.rotate(-0.45);
  oval(pen, palette.leaf, 0.31, -0.27, 0.17, 0.085);
}

function paintToadstool(pen: Pen, palette: Palette): void {
  line(pen, palette.poison, 0.3, 0, 0, 0, 0.28);
  line(pen, '#fff', 0.17, 0, 0, 0, 0.28);
  pen.fillStyle = palette.poison;
  pen.beginPath();
  pen.roundRect(-0.44, -0.42, 0.88, 0.52, [0.44, 0.44, 0.08, 0.08]);
  pen.fill();
  for (const x of [-0.23, 0, 0.23]) oval(pen, palette.ground, x, x ? -0.07 : -0.24, 0.075);
}

function paintBeetle(pen: Pen, palette: Palette): void {
  for (const side of [-1, 1]) {
    for (const y of [-0.14, 0.08, 0.3]) line(pen, palette.ink, 0.05, 0, y / 2, side * 0.36, y);
    line(pen, palette.ink, 0.04, 0, -0.22, side * 0.15, -0.42);
  }
  oval(pen, palette.ink, 0, -0.21, 0.14);
  oval(pen, palette.bonus, 0, 0.08, 0.26, 0.29);
  line(pen, palette.ground, 0.035, 0, -0.17, 0, 0.34);
  oval(pen, SHINE, -0.12, 0, 0.045, 0.08);
}

function paintWings(pen: Pen, palette: Palette, lift: number): void {
  for (const side of [-1, 1]) {
    const points = [0.2, 0.14, 0.66, -0.3 + lift, 0.56, 0.1 + lift / 2, 0.2, 0.14];
    const mirrored = points.map((value, at) => (at % 2 ? value : value * side));
    polygon(pen, '#fff', ...mirrored);
    line(pen, palette.ink, 0.04, ...mirrored);
  }
}

const PAINTERS = { apple: paintApple, poison: paintToadstool, bonus: paintBeetle };

/** Overshoots a little, so that new food pops into place. */
const pop = (share: number) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

function spriteOf(scene: Scene, kind: Food['kind'], cell: number, size: number): Sprite {
  const { game, palette } = scene;
  const isWinged = kind === 'apple' && game.rules.twists.includes('winged');
  const lift = isWinged ? (game.tick % 2) * 0.28 : 0;
  const paint = (pen: Pen) => {
    pen.scale(size, size);
    oval(pen, SHADOW, 0, 0.38, 0.3, 0.09);
    if (isWinged) paintWings(pen, palette, lift);
    PAINTERS[kind](pen, palette);
  };
  return { ...spriteAt(game, cell, `${kind} ${size} ${lift}`, { floor: paint }), reach: 0.8 };
}

export function fareSprites(scene: Scene): Sprite[] {
  const { game } = scene;
  const arrival = Math.min(1, scene.progress);
  const sprites = game.food.map((food) => {
    const size = food.since === game.tick ? pop(arrival) : 1;
    const sprite = spriteOf(scene, food.kind, food.cell, size);
    const [fromX, fromY] = pointOf(game.rules, food.flewFrom ?? food.cell);
    sprite.x += (fromX - sprite.x) * (1 - arrival);
    sprite.y += (fromY - sprite.y) * (1 - arrival);
    return sprite;
  });
  // The rules have eaten it already, but the mouth is still on its way.
  for (const { kind, cell } of game.events) {
    if (kind in PAINTERS && arrival < 1) {
      sprites.push(spriteOf(scene, kind as Food['kind'], cell, 1 - arrival ** 2));
    }
  }
  return sprites;
}
