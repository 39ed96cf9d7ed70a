/** Turns the movement of fingers into directions. */
import type { Direction } from '../game/direction.ts';

export interface Sample {
  time: number;
  finger: number;
  phase: 'down' | 'move' | 'up';
  x: number;
  y: number;
}

export type SwipeReader = (sample: Sample) => Direction | undefined;

export function createSwipeReader(sensitivity = 1): SwipeReader {
  const fingers = new Map<number, { x: number; y: number; last?: Direction }>();
  return ({ finger, phase, x, y }) => {
    if (phase === 'down') fingers.set(finger, { x, y });
    const from = fingers.get(finger);
    if (phase === 'up') fingers.delete(finger);
    if (!from) return undefined;
    const dx = x - from.x;
    const dy = y - from.y;
    if (Math.hypot(dx, dy) * sensitivity < 16) return undefined;
    const across = dx > 0 ? 'right' : 'left';
    const direction = Math.abs(dx) > Math.abs(dy) ? across : dy > 0 ? 'down' : 'up';
    const repeat = direction === from.last;
    Object.assign(from, { x, y, last: direction });
    return repeat ? undefined : direction;
  };
}
