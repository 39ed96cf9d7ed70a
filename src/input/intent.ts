import type { Direction } from '../game/direction.ts';

/** A wish to steer. `time` is its event's own, so a turn counts from when it was made. */
export type Steer =
  | { type: 'turn'; direction: Direction; time: number }
  | { type: 'veer'; side: -1 | 1; time: number };

/** What any input device can ask for. */
export type Intent =
  | Steer
  /** The system took a touch away, so the player has lost control. */
  | { type: 'interrupt' }
  /** Pause, or go on from wherever the game stands. */
  | { type: 'toggle' }
  /** Pause, resume or leave a replay, but never start a game. */
  | { type: 'escape' };

export type IntentListener = (intent: Intent) => void;

/** The way that an offset mostly points. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
