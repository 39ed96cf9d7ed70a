/** Turns views into pictures of the parts that changed, packed side by side in one bitmap. */

import { pointOf } from '../game/board.ts';
import type { GameEvent } from '../game/state.ts';
import { BURST_MS, type Burst, burstSprite } from './bursts.ts';
import { type Box, boardBox, boxOf, cellsTouching, Damage, overlaps } from './damage.ts';
import { felt } from './felt/felt.ts';
import {
  LAYERS,
  type Look,
  type LookName,
  type Pen,
  type Scene,
  type Skin,
  type Sprite,
} from './look.ts';
import { overlaySprites, paintGhostBead, turnMarks } from './overlays.ts';
import { type Picture, packPicture, resize } from './picture.ts';
import { lcd } from './retro/lcd.ts';
import { nibbles } from './retro/nibbles.ts';
import { passage } from './retro/passage.ts';
import { tiles } from './retro/tiles.ts';
import { wireframe } from './retro/wireframe.ts';
import type { View } from './view.ts';

const LOOKS: Record<LookName, Look> = { felt, lcd, wireframe, nibbles, passage, tiles };

const newPen = () => new OffscreenCanvas(1, 1).getContext('2d', { alpha: false }) as Pen;

export class Renderer {
  /** As large as the board, but right only within the boxes that were painted last. */
  private readonly easel = newPen();
  private readonly packer = newPen();
  private readonly damage = new Damage();
  private readonly look: Look;
  private bursts: Burst[] = [];

  /** `side` is a cell's side in canvas pixels. */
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
      ...turnMarks(scene),
      ...this.look.sprites(scene),
      ...overlaySprites(scene),
      ...this.bursts.map((burst) => burstSprite(scene, burst, time)),
    ];
    const boxes = this.damage.since(scene, sprites);
    if (boxes.length === 0) return undefined;
    this.paint(scene, sprites, boxes);
    return packPicture(this.packer, this.easel.canvas, boxes);
  }

  private sceneOf(view: View): Scene {
    const { game } = view;
    const hasMoved = game.stance !== 'stopped' && !game.events.some(({ kind }) => kind === 'flip');
    const progress = this.look.isSmooth && hasMoved ? view.progress : 1;
    return { ...view, progress, palette: this.skin.palette, side: this.side };
  }

  /**
   * Paints whatever touches a box, whole and in its true place. A shape that is clipped or moved
   * is anti-aliased differently, by up to a third of full contrast, and its edge would shimmer.
   */
  private paint(scene: Scene, sprites: Sprite[], boxes: Box[]): void {
    const { easel: pen, side } = this;
    const { right: width, bottom: height } = boardBox(scene);
    resize(pen.canvas, width, height);
    const moveTo = (x: number, y: number) =>
      pen.setTransform(side, 0, 0, side, (x + 0.5) * side, (y + 0.5) * side);
    const cells = cellsTouching(scene, boxes);
    const touching = sprites.filter(
      (sprite) => sprite.paint && boxes.some((box) => overlaps(box, boxOf(scene, sprite))),
    );

    pen.resetTransform();
    pen.fillStyle = scene.palette.ground;
    for (const { left, top, right, bottom } of boxes) {
      pen.fillRect(left, top, right - left, bottom - top);
    }
    for (const layer of LAYERS) {
      const paintCell = layer === 'floor' ? paintGhostBead : this.look.cell[layer];
      for (const cell of paintCell ? cells : []) {
        moveTo(...pointOf(scene.game.rules, cell));
        paintCell?.(pen, scene, cell);
      }
      for (const { x, y, paint } of touching) {
        moveTo(x, y);
        paint?.[layer]?.(pen);
      }
    }
  }
}
