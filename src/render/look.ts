/**
 * A look turns a game into shapes. It paints in cell units, with the origin at the middle of the
 * cell or sprite in hand, and must paint the same pixels whenever it is given the same scene.
 */

import { pointOf } from '../game/board.ts';
import type { Game } from '../game/state.ts';
import type { View } from './view.ts';

export type Pen = OffscreenCanvasRenderingContext2D;

export type LookName = 'felt' | 'lcd' | 'wireframe' | 'nibbles' | 'passage' | 'tiles';

export interface Palette {
  ground: string;
  /** Every other cell, or the grid. */
  weave: string;
  wall: string;
  snake: string;
  outline: string;
  marking: string;
  apple: string;
  leaf: string;
  poison: string;
  bonus: string;
  /** Whatever is written over the board: rings, ghosts and marks. */
  ink: string;
}

export interface Skin {
  look: LookName;
  palette: Palette;
  /** Leaves out bursts and sparks, for players who prefer less motion. */
  isCalm: boolean;
}

export interface Scene extends View {
  palette: Palette;
  /** A cell's side in canvas pixels. */
  side: number;
}

/** From the bottom up. Within a layer, cells come first and then sprites. */
export const LAYERS = ['ground', 'floor', 'outline', 'body', 'top'] as const;
export type Layer = (typeof LAYERS)[number];

/** How far, in cells, a cell's paint may spill past its edges. */
export const SPILL = 0.2;

/** Something that can change between ticks, or that no cell holds. */
export interface Sprite {
  x: number;
  y: number;
  /** Half the side of the square that it stays within. */
  reach: number;
  /** Differs whenever its pixels do. */
  key: string;
  /** With nothing to paint, a sprite only says that the cells beneath it are changing. */
  paint?: Partial<Record<Layer, (pen: Pen) => void>>;
}

export interface Look {
  /** Whether the snake glides between cells. */
  isSmooth: boolean;
  cell: Partial<Record<Layer, (pen: Pen, scene: Scene, cell: number) => void>>;
  sprites(scene: Scene): Sprite[];
}

export function spriteAt(game: Game, cell: number, key: string, paint?: Sprite['paint']): Sprite {
  const [x, y] = pointOf(game.rules, cell);
  return { x, y, reach: 0.5 + SPILL, key, paint };
}
