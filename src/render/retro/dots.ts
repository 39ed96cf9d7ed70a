import type { Pen } from '../look.ts';

const GRID = 6;

/**
 * A glyph of five rows of five dots, `#` for lit, with half a dot of margin. `fill` is the share
 * of each dot that is inked.
 */
export function paintDots(pen: Pen, colour: string, glyph: string, fill: number): void {
  pen.fillStyle = colour;
  glyph.split(' ').forEach((row, y) => {
    [...row].forEach((dot, x) => {
      const [left, top] = [(x - 2 - fill / 2) / GRID, (y - 2 - fill / 2) / GRID];
      if (dot === '#') pen.fillRect(left, top, fill / GRID, fill / GRID);
    });
  });
}
