/** Five classic versions. Each is drawn in the look that shares its name. */

import type { Direction } from '../game/direction.ts';
import { type Mode, openBoard, SPEEDS } from './mode.ts';

const snakeAt = (head: number, length: number, heading: Direction | null) => ({
  start: { head, length, heading },
});

export const wireframe: Mode = {
  name: 'Wireframe',
  summary: 'Huge, bare and very fast',
  options: [],
  rules: () => openBoard(50, 50, { wrap: true, tickMs: 40, ...snakeAt(25 * 50 + 25, 1, 'right') }),
};

export const nibbles: Mode = {
  name: 'Nibbles',
  summary: 'Round joints; the tail bites',
  options: [],
  rules: () =>
    openBoard(30, 30, { tickMs: 140, tailIsFatal: true, ...snakeAt(5 * 30 + 5, 3, 'right') }),
};

export const tiny: Mode = {
  name: 'Tiny',
  summary: 'Ten by ten on a handset',
  options: [],
  rules: () => openBoard(10, 10, { tickMs: 200, tailIsFatal: true, ...snakeAt(0, 1, 'right') }),
};

export const passage: Mode = {
  name: 'Passage',
  summary: 'A terminal with open edges',
  options: ['speed'],
  rules: ({ speed }) =>
    openBoard(32, 24, { wrap: true, tickMs: SPEEDS[speed], ...snakeAt(32, 2, 'down') }),
};

export const tiles: Mode = {
  name: 'Tiles',
  summary: 'One tile; set off any way',
  options: [],
  rules: () => openBoard(25, 25, { tickMs: 110, ...snakeAt(12 * 25 + 12, 1, null) }),
};
