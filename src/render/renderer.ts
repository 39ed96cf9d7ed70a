/** Turns views into pictures of the parts that changed, packed side by side in one bitmap. */

import type { GameEvent } from '../game/state.ts';
import { BURST_MS, type Burst, burstSprite } from './bursts.ts';
import { type Box, boardBox, boxOf, Damage, overlaps } from './damage.ts';
import { felt } from './felt/felt.ts';
import {
  LAYERS,
  type Look,
  type LookName,
  type Pen,
  type Scene,
  type Skin,
  SPILL,
  type Sprite,
} from './look.ts';
import { overlaySprites, paintGhostBead } from './overlays.ts';
import type { Picture } from './picture.ts';
import { lcd } from './retro/lcd.ts';
import { nibbles } from './retro/nibbles.ts';
import { passage } from './retro/passage.ts';
import { tiles } from './retro/tiles.ts';
import { wireframe } from './retro/wireframe.ts';
import type { View } from './view.ts';

const LOOKS: Record<LookName, Look> = { felt, lcd, wireframe, nibbles, passage, tiles };

export class Renderer {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly pen = this.canvas.getContext('2d', { alpha: false }) as Pen;
  private readonly damage = new Damage();
  private readonly look: Look;
  private bursts: Burst[] = [];

  /** `side` is a cell's side in canvas pixels. An even one keeps cell middles on whole pixels. */
  constructor(
    private readonly skin: Skin,
    private readonly side: number,
  ) {
    this.look = LOOKS[skin.look];
  }

  get isAnimating(): boolean {
    return this.bursts.length > 0;
  }

  /** The changes since the last call, if there are any. The first picture covers the board. */
  draw(view: View, events: GameEvent[], time: number): Picture | undefined {
    const scene = this.sceneOf(view);
    if (this.look.isSmooth && !this.skin.isCalm) {
      this.bursts.push(...events.map((event) => ({ ...event, since: time })));
    }
    this.bursts = this.bursts.filter((burst) => time < burst.since + BURST_MS);
    const sprites = [
      ...this.look.sprites(scene),
      ...overlaySprites(scene),
      ...this.bursts.map((burst) => burstSprite(scene, burst, time)),
    ];
    const boxes = this.damage.since(scene, sprites);
    if (boxes.length === 0) return undefined;

    let width = 0;
    const parts = boxes.map((box) => {
      const from = width;
      width += box.right - box.left;
      return { ...box, from };
    });
    this.canvas.width = width;
    this.canvas.height = Math.max(...boxes.map((box) => box.bottom - box.top));
    for (const part of parts) this.paint(scene, sprites, part, part.from);
    const { right, bottom } = boardBox(scene);
    return { bitmap: this.canvas.transferToImageBitmap(), parts, width: right, height: bottom };
  }

  private sceneOf(view: View): Scene {
    const { game } = view;
    const hasMoved = game.stance !== 'stopped' && !game.events.some(({ kind }) => kind === 'flip');
    const progress = this.look.isSmooth && hasMoved ? view.progress : 1;
    return { ...view, progress, palette: this.skin.palette, side: this.side };
  }

  private paint(scene: Scene, sprites: Sprite[], box: Box, from: number): void {
    const { pen, side } = this;
    const { columns, rows } = scene.game.rules;
    const moveTo = (x: number, y: number) =>
      pen.setTransform(side, 0, 0, side, (x + 0.5) * side - box.left + from, (y + 0.5) * side - box.top);
    const first = (pixel: number) => Math.max(0, Math.floor(pixel / side - SPILL));
    const end = (pixel: number, count: number) => Math.min(count, pixel / side + SPILL);
    const inBox = sprites.filter((sprite) => sprite.paint && overlaps(box, boxOf(scene, sprite)));

    pen.save();
    pen.beginPath();
    pen.rect(from, 0, box.right - box.left, box.bottom - box.top);
    pen.clip();
    pen.fillStyle = scene.palette.ground;
    pen.fill();
    for (const layer of LAYERS) {
      const paintCell = layer === 'floor' ? paintGhostBead : this.look.cell[layer];
      for (let y = first(box.top); paintCell && y < end(box.bottom, rows); y++) {
        for (let x = first(box.left); x < end(box.right, columns); x++) {
          moveTo(x, y);
          paintCell(pen, scene, y * columns + x);
        }
      }
      for (const { x, y, paint } of inBox) {
        moveTo(x, y);
        paint?.[layer]?.(pen);
      }
    }
    pen.restore();
  }
}
