/** What makes a floor unfair to a snake, which can never turn back. */

import { type Grid, neighbour, pointOf } from '../../src/game/board.ts';
import { DIRECTIONS } from '../../src/game/direction.ts';
import type { Rules } from '../../src/game/rules.ts';
import { createGame, startingCells } from '../../src/game/step.ts';

/** Floor that is cut off, and cells that are the only door to a part of it. */
export function floorFlaws(grid: Grid, walls: Uint8Array): string[] {
  const flaws: string[] = [];
  const order: number[] = [];
  let visited = 0;
  // A depth-first walk. It gives the earliest cell that can be reached from below this one.
  function visit(cell: number): number {
    order[cell] = ++visited;
    let earliest = visited;
    let branches = 0;
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (walls[next] !== 0) continue;
      const isNew = !order[next];
      const reach = isNew ? visit(next) : order[next];
      const isOnlyDoor = isNew && reach >= order[cell] && (order[cell] > 1 || ++branches > 1);
      if (isOnlyDoor) flaws.push(`dead end behind ${pointOf(grid, cell)}`);
      earliest = Math.min(earliest, reach);
    }
    return earliest;
  }
  visit(walls.indexOf(0));
  const sealed = walls.findIndex((isWall, cell) => !isWall && !order[cell]);
  return sealed < 0 ? flaws : [...flaws, `sealed at ${pointOf(grid, sealed)}`];
}

const RUN_UP = 4;

/** The floor's flaws, and a start without floor under the snake and for four cells ahead. */
export function boardFlaws(rules: Rules): string[] {
  const { walls } = createGame({ ...rules, apples: 0, twists: [] }, 0);
  const cells = startingCells(rules);
  for (let ahead = 0; ahead < RUN_UP; ahead++) {
    cells.unshift(neighbour(rules, cells[0], rules.start.heading ?? 'up'));
  }
  const isCramped = cells.some((cell) => walls[cell] !== 0);
  return [...floorFlaws(rules, walls), ...(isCramped ? ['no room to start'] : [])];
}
