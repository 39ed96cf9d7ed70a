import type { Direction } from '../game/direction.ts';
import { directionOf } from './intent.ts';

/** How far one axis must lead before a held direction gives way, so a diagonal does not chatter. */
const LEAD = 1.25;

/**
 * Reads something pushed from a centre: a thumb on the pad, or a gamepad's stick. Gives a direction
 * when it is newly pushed that way. Offsets run from -1 to 1.
 */
export function createStick(deadZone: number): (x: number, y: number) => Direction | undefined {
  let held: Direction | undefined;
  return (x, y) => {
    const [minor, major] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b) as [number, number];
    if (major < deadZone / 2) held = undefined;
    const direction = directionOf(x, y);
    if (major < deadZone || direction === held || (held && major < minor * LEAD)) return undefined;
    held = direction;
    return direction;
  };
}
