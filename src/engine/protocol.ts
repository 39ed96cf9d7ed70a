/**
 * Everything that passes between the page and the worker. Times are in ms on the page's clock,
 * and the worker answers every `frame` command with exactly one `frame` report.
 */

import type { Direction } from '../game/direction.ts';
import type { Result, Run } from '../game/run.ts';
import type { GameEvent } from '../game/state.ts';
import type { Skin } from '../render/look.ts';
import type { Picture } from '../render/picture.ts';

export type Command =
  /** Takes up a run where it stands: a new one waits for a turn, and one in progress is paused. */
  | { type: 'play'; run: Run; rival?: Run }
  | { type: 'watch'; run: Run; lastSeconds: boolean }
  /** `cell` is a cell's side in canvas pixels. The next frame is a full one. */
  | { type: 'dress'; skin: Skin; cell: number }
  | { type: 'turn'; direction: Direction; time: number }
  /** A turn to the snake's own left (-1) or right (1). */
  | { type: 'veer'; side: -1 | 1; time: number }
  | { type: 'pause' }
  | { type: 'resume'; time: number }
  | { type: 'end' }
  | { type: 'seek'; tick: number }
  | { type: 'speed'; speed: number }
  /** `scene` is echoed, so that the page can tell a frame of a run that it has since replaced. */
  | { type: 'frame'; time: number; scene: number };

export type Phase = 'ready' | 'playing' | 'paused' | 'countdown' | 'over' | 'won' | 'replay';

/** The public state of the game, as of one frame. */
export interface Status {
  phase: Phase;
  tick: number;
  result: Result;
  head: number;
  heading: Direction | null;
  apples: number[];
  /** What the bonus creature is worth now, or 0. */
  bonus: number;
  /** 3, 2 or 1 during a countdown, or 0. */
  count: number;
  /** Whether the snake stands still until it is steered. */
  isWaiting: boolean;
  /** The ghost's score at this tick. */
  rivalScore?: number;
  /** A replay's speed, which is 0 while it stands still. */
  speed?: number;
}

export interface Frame {
  type: 'frame';
  scene: number;
  /** Absent when no pixel changed. */
  picture?: Picture;
  /** Absent when nothing in it changed. */
  status?: Status;
  /** The run's turns since the last frame, to be added to its end. */
  newTurns: string;
  events: GameEvent[];
  /** Whether another frame would differ. */
  isMoving: boolean;
}

export type Report =
  | Frame
  /** A command threw, so the worker's state can no longer be trusted. */
  | { type: 'failed'; cause: string };
