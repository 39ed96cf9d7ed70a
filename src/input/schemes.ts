/** The ways that a finger steers. Each follows one finger from where it lands. */

import type { Direction } from '../game/direction.ts';
import type { Steer } from './intent.ts';
import { createStick } from './stick.ts';
import { createSwipeReader, type Sample } from './swipe-reader.ts';

export interface Controls {
  scheme: 'swipe' | 'pad' | 'halves';
  sensitivity: keyof typeof SENSITIVITIES;
}

export type Finger = (sample: Sample) => Steer | undefined;

const SENSITIVITIES = { low: 0.6, medium: 1, high: 1.5 };
const PAD_DEAD_ZONE = 0.2;
/** A finger that lands on a button is pressing it until it has gone this far. */
export const PRESS_SLOP_PX = 16;

const turn = (direction: Direction | undefined, time: number): Steer | undefined =>
  direction && { type: 'turn', direction, time };

function swiping(sensitivity: number, start: Sample, slop: number): Finger {
  const read = createSwipeReader(sensitivity);
  let heldBack: Direction | undefined;
  let isSwiping = false;
  return (sample) => {
    const direction = read(sample) ?? heldBack;
    isSwiping ||= Math.hypot(sample.x - start.x, sample.y - start.y) >= slop;
    heldBack = isSwiping ? undefined : direction;
    return isSwiping ? turn(direction, sample.time) : undefined;
  };
}

function onPad({ left, top, width, height }: DOMRect): Finger {
  const push = createStick(PAD_DEAD_ZONE);
  return ({ x, y, time }) =>
    turn(push((2 * (x - left)) / width - 1, (2 * (y - top)) / height - 1), time);
}

function onHalves({ left, width }: DOMRect): Finger {
  return ({ phase, x, time }) =>
    phase === 'down' ? { type: 'veer', side: x < left + width / 2 ? -1 : 1, time } : undefined;
}

/** How a finger that has just landed on `target`, within `area`, will steer. */
export function fingerFor(controls: Controls, area: Element, target: Element, start: Sample) {
  const pad = target.closest('.pad');
  // A near miss of the offer's Resume must not be the first move, which would end that run.
  const isOnButton = target.closest('button, input, #offer') !== null;
  if (pad) return onPad(pad.getBoundingClientRect());
  if (controls.scheme !== 'halves') {
    return swiping(SENSITIVITIES[controls.sensitivity], start, isOnButton ? PRESS_SLOP_PX : 0);
  }
  return isOnButton ? undefined : onHalves(area.getBoundingClientRect());
}
