/** Geometry. A cell is one number, counted along the rows from the top left. */

import { DELTA, DIRECTIONS, type Direction } from './direction.ts';

export interface Grid {
  columns: number;
  rows: number;
  /** Whether an edge leads to the other side. */
  wrap: boolean;
}

/** Where a step over an edge that does not wrap lands. */
export const OUTSIDE = -1;

function cellAt({ columns, rows, wrap }: Grid, x: number, y: number): number {
  if (wrap) return ((y + rows) % rows) * columns + ((x + columns) % columns);
  return x < 0 || y < 0 || x >= columns || y >= rows ? OUTSIDE : y * columns + x;
}

export function pointOf({ columns }: Grid, cell: number): [x: number, y: number] {
  return [cell % columns, Math.floor(cell / columns)];
}

export function shifted(grid: Grid, cell: number, dx: number, dy: number): number {
  return cellAt(grid, (cell % grid.columns) + dx, Math.floor(cell / grid.columns) + dy);
}

export function neighbour(grid: Grid, cell: number, direction: Direction): number {
  const [dx, dy] = DELTA[direction];
  return shifted(grid, cell, dx, dy);
}

/** The larger of the gaps in columns and in rows, by the shorter way round on a wrapping board. */
export function gapBetween(grid: Grid, a: number, b: number): number {
  const { columns, rows, wrap } = grid;
  const x = Math.abs((a % columns) - (b % columns));
  const y = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return wrap ? Math.max(Math.min(x, columns - x), Math.min(y, rows - y)) : Math.max(x, y);
}

/** The fewest moves from one cell to each cell that it can reach. */
export function walkingDistances(
  grid: Grid,
  from: number,
  isWalkable: (cell: number) => boolean,
): Map<number, number> {
  const distances = new Map([[from, 0]]);
  // A Map iterates over entries added on the way, so it serves as the queue too.
  for (const [cell, distance] of distances) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (!distances.has(next) && isWalkable(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
