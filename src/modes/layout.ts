/** Boards written as pictures: `#` is a wall, `.` is floor, and one of `^>v<` is the head. */

import { DIRECTIONS } from '../game/direction.ts';
import type { Rules } from '../game/rules.ts';
import { openBoard } from './mode.ts';

const ARROWS = '^>v<';

export function picturedBoard(picture: string, changes: Partial<Rules>): Rules {
  const rows = picture.trim().split(/\s+/);
  const marks = [...rows.join('')];
  const head = marks.findIndex((mark) => ARROWS.includes(mark));
  return openBoard(marks.length / rows.length, rows.length, {
    walls: marks.flatMap((mark, cell) => (mark === '#' ? [cell] : [])),
    start: { head, length: 3, heading: DIRECTIONS[ARROWS.indexOf(marks[head] ?? '>')] ?? null },
    ...changes,
  });
}
