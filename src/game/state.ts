/** The state of a game between two steps, as plain data. */

import type { Direction } from './direction.ts';
import type { Rules } from './rules.ts';

export interface Segment {
  cell: number;
  /** The snake's direction into and out of this cell. Portals and edges part the cells themselves. */
  entered: Direction;
  left: Direction;
  /** Rises by one towards the head, which gives a segment's place without a search. */
  rank: number;
  /** Whether the snake swallowed an apple here. */
  full: boolean;
}

export interface Food {
  kind: 'apple' | 'poison' | 'bonus';
  cell: number;
  /** The tick at which it appeared. */
  since: number;
  /** Counts apples through the run. The two ends of a portal share a number. */
  serving: number;
  /** A winged apple's diagonal, and the cell that it left on this tick. */
  drift?: readonly [x: number, y: number];
  flewFrom?: number;
  /** The tick at which a bonus creature leaves. */
  until?: number;
}

export const ENDINGS = ['wall', 'self', 'filled', 'quota'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface GameEvent {
  kind: Food['kind'] | 'portal' | 'flip' | 'block' | 'bump' | 'shed' | 'crash' | 'win';
  cell: number;
  points?: number;
}

export interface Game {
  readonly rules: Rules;
  readonly seed: number;
  tick: number;
  tickMs: number;
  /** The sum of the ticks played, in ms. Pauses and beats do not count. */
  elapsed: number;
  score: number;
  eaten: number;
  /** Apples placed so far. */
  served: number;
  /** The value of `elapsed` at each of `MILESTONES` passed. */
  splits: number[];
  /** Head first. Never empty. */
  snake: [Segment, ...Segment[]];
  heading: Direction | null;
  /** `dazed`: the head is somewhere new. `stopped`: it met something and did not move. */
  stance: 'moving' | 'dazed' | 'stopped';
  /** The segment that the tail gave up on this tick. */
  vacated: Segment | undefined;
  occupants: (Segment | undefined)[];
  /** 1 for a wall and 0 for floor, by cell. */
  walls: Uint8Array;
  floorCells: number;
  food: Food[];
  /** What happened on this tick. */
  events: GameEvent[];
  ending: Ending | undefined;
}

/** Apple counts whose times are recorded. */
export const MILESTONES = [25, 50, 100] as const;

export const isWin = (ending: string | undefined) => ending === 'filled' || ending === 'quota';

export const isFloor = (game: Game, cell: number) => game.walls[cell] === 0;

/** How long the next tick lasts for the player. */
export const paceOf = (game: Game) => (game.rules.assist ? game.tickMs * 1.5 : game.tickMs);

export function cloneGame(game: Game): Game {
  const snake = game.snake.map((segment) => ({ ...segment })) as Game['snake'];
  const occupants: Game['occupants'] = new Array(game.occupants.length).fill(undefined);
  for (const segment of snake) occupants[segment.cell] = segment;
  return {
    ...game,
    snake,
    occupants,
    splits: [...game.splits],
    walls: game.walls.slice(),
    food: game.food.map((food) => ({ ...food })),
  };
}
