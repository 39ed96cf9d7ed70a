/** Works out which parts of the board differ from the last frame, at a cost that ignores length. */

import { pointOf } from '../game/board.ts';
import { DIRECTIONS } from '../game/direction.ts';
import type { Game, Segment } from '../game/state.ts';
import { type Scene, SPILL, type Sprite } from './look.ts';

/** In canvas pixels. `right` and `bottom` lie just outside. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past this many changes, one full redraw is cheaper than sorting them out. */
const MOST_BOXES = 96;

export const overlaps = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const boardBox = ({ game, side }: Scene): Box => ({
  left: 0,
  top: 0,
  right: game.rules.columns * side,
  bottom: game.rules.rows * side,
});

export function boxOf(scene: Scene, { x, y, reach }: Pick<Sprite, 'x' | 'y' | 'reach'>): Box {
  const { right, bottom } = boardBox(scene);
  const pixel = (at: number) => (at + 0.5) * scene.side;
  return {
    left: Math.max(0, Math.floor(pixel(x - reach))),
    top: Math.max(0, Math.floor(pixel(y - reach))),
    right: Math.min(right, Math.ceil(pixel(x + reach))),
    bottom: Math.min(bottom, Math.ceil(pixel(y + reach))),
  };
}

/** The cells whose paint may reach into any of the boxes, in the order of a full redraw. */
export function cellsTouching({ game, side }: Scene, boxes: Box[]): number[] {
  const { columns, rows } = game.rules;
  const first = (pixel: number) => Math.max(0, Math.floor(pixel / side - SPILL));
  const end = (pixel: number, count: number) => Math.min(count, pixel / side + SPILL);
  const cells = new Set<number>();
  for (const { left, top, right, bottom } of boxes) {
    for (let y = first(top); y < end(bottom, rows); y++) {
      for (let x = first(left); x < end(right, columns); x++) cells.add(y * columns + x);
    }
  }
  return [...cells].sort((a, b) => a - b);
}

function merge(boxes: Box[]): Box[] {
  const merged: Box[] = [];
  for (let box = boxes.pop(); box; box = boxes.pop()) {
    const index = merged.findIndex((other) => overlaps(box, other));
    const [other] = index < 0 ? [] : merged.splice(index, 1);
    if (!other) merged.push(box);
    else {
      boxes.push({
        left: Math.min(box.left, other.left),
        top: Math.min(box.top, other.top),
        right: Math.max(box.right, other.right),
        bottom: Math.max(box.bottom, other.bottom),
      });
    }
  }
  return merged;
}

/**
 * All that a segment's look depends on, except near the ends, which sprites cover. Rank alone is
 * not enough: a flip turns the segment of rank 0 round and leaves it its rank.
 */
const shapeOf = ({ rank, entered, left, full }: Segment) =>
  32 * rank + 8 * DIRECTIONS.indexOf(entered) + 2 * DIRECTIONS.indexOf(left) + (full ? 1 : 0);

export class Damage {
  private sprites = new Map<string, Box>();
  private cells: number[] = [];
  private game?: Game;
  private floorCells = 0;
  private stamp = '';

  /** The boxes to repaint, none overlapping, to bring the last scene up to this one. */
  since(scene: Scene, sprites: Sprite[]): Box[] {
    const { game } = scene;
    // A new wall changes the corners of the walls beside it, and is rare enough to redraw for.
    const isNew = game !== this.game || game.floorCells !== this.floorCells;
    this.game = game;
    this.floorCells = game.floorCells;
    const boxes = [...this.changedCells(scene, isNew), ...this.changedSprites(scene, sprites)];
    if (isNew || boxes.length > MOST_BOXES) return [boardBox(scene)];
    return merge(boxes.filter((box) => box.left < box.right && box.top < box.bottom));
  }

  private changedCells(scene: Scene, isNew: boolean): Box[] {
    const { game, ghost } = scene;
    const stamp = `${game.tick} ${ghost?.tick}`;
    if (stamp === this.stamp && !isNew) return [];
    this.stamp = stamp;
    const boxes: Box[] = [];
    const ghostHead = ghost?.snake[0].cell;
    for (let cell = 0; cell < game.occupants.length; cell++) {
      const segment = game.occupants[cell];
      const hasBead = ghost?.occupants[cell] && cell !== ghostHead;
      const state = (segment ? 4 * shapeOf(segment) + 2 : 0) + (hasBead ? 1 : 0);
      if (state === this.cells[cell]) continue;
      this.cells[cell] = state;
      const [x, y] = pointOf(game.rules, cell);
      if (!isNew) boxes.push(boxOf(scene, { x, y, reach: 0.5 + SPILL }));
    }
    return boxes;
  }

  private changedSprites(scene: Scene, sprites: Sprite[]): Box[] {
    const before = this.sprites;
    const after = new Map(sprites.map((it) => [`${it.x} ${it.y} ${it.key}`, boxOf(scene, it)]));
    this.sprites = after;
    const missingFrom = (others: typeof after, own: typeof after) =>
      [...own].filter(([key]) => !others.has(key)).map(([, box]) => box);
    return [...missingFrom(before, after), ...missingFrom(after, before)];
  }
}
