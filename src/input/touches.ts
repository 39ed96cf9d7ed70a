/**
 * Fingers and the mouse, through hammerjs. Its recognisers are too late for steering and merge two
 * thumbs into one, so this reads its raw stream, which has every sample of every finger.
 */

import Hammer from 'hammerjs';
import type { IntentListener } from './intent.ts';
import { type Controls, type Finger, fingerFor } from './schemes.ts';
import type { Sample } from './swipe-reader.ts';

const sampleOf = (event: PointerEvent, phase: Sample['phase']): Sample => ({
  time: event.timeStamp,
  finger: event.pointerId,
  phase,
  x: event.clientX,
  y: event.clientY,
});

/** A busy page gets several moves as one, which would cut the corner of a stroke. */
function movesOf(event: PointerEvent): PointerEvent[] {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

/**
 * Even where nothing may scroll, Chromium ends a quick swipe in a fling, and the next tap only
 * stops it. A touch that begins on a button is left alone until it steers, or iOS would lose its
 * click, and a slider needs its moves.
 */
function preventFling(event: TouchEvent, hasSteered: boolean): void {
  const control = (event.target as Element).closest('button, input, label');
  if (!control || (hasSteered && control.localName === 'button')) event.preventDefault();
}

/** Returns a function that stops listening. */
export function watchTouches(area: HTMLElement, controls: () => Controls, emit: IntentListener) {
  const fingers = new Map<number, Finger | undefined>();
  const hammer = new Hammer.Manager(area, { touchAction: 'none' });
  const listening = new AbortController();
  let hasSteered = false;

  area.addEventListener('touchmove', (event) => preventFling(event, hasSteered), {
    passive: false,
    signal: listening.signal,
  });
  hammer.on('hammer.input', ({ eventType, srcEvent }) => {
    const event = srcEvent as PointerEvent;
    const id = event.pointerId;
    const follow = (sample: Sample) => {
      const steer = fingers.get(id)?.(sample);
      hasSteered ||= !!steer;
      if (steer) emit(steer);
    };
    if (eventType === Hammer.INPUT_START) {
      hasSteered = false;
      const start = sampleOf(event, 'down');
      fingers.set(id, fingerFor(controls(), area, event.target as Element, start));
      follow(start);
    } else if (eventType === Hammer.INPUT_MOVE) {
      for (const move of movesOf(event)) follow(sampleOf(move, 'move'));
    } else {
      if (eventType === Hammer.INPUT_END) follow(sampleOf(event, 'up'));
      else emit({ type: 'interrupt' });
      fingers.delete(id);
    }
  });
  return () => {
    listening.abort();
    hammer.destroy();
  };
}
