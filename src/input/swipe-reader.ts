/**
 * Turns the movement of fingers into directions, as early as is safe.
 *
 * Each finger is measured from its own anchor. It turns the snake once its travel, carried a moment
 * ahead at its present speed, is longer than a tap and clearly along one axis. The anchor then
 * follows the stroke, so that a corner is measured from the bend. Distances are CSS pixels, times
 * are milliseconds and speeds are pixels a millisecond.
 */
import { DELTA, type Direction } from '../game/direction.ts';

export interface Sample {
  time: number;
  finger: number;
  phase: 'down' | 'move' | 'up';
  x: number;
  y: number;
}

export type SwipeReader = (sample: Sample) => Direction | undefined;

/** A tap stays within 10 px, so a swipe must be on course to pass that. */
const SWIPE_PX = 12;
/** A corner must be on course for more, since a thumb often slips sideways as it stops. */
const CORNER_PX = 20;
/** Three frames: enough for a flick to count at once, too little for the slow roll of a tap. */
const LOOK_AHEAD_MS = 50;
/** Less travel than this may be sensor noise, however fast it looks. */
const NOISE_PX = 3;
/** How far one axis must lead the other. A diagonal start waits until it shows its way. */
const LEAD_PX = 6;
/** Evens out the speed on 240 Hz screens, and adds almost no lag at 60 Hz. */
const SMOOTHING_MS = 6;
/** The anchor creeps after the finger at this speed, so a resting thumb's drift never adds up. */
const DRIFT_SPEED = 0.012;
/** Thumbs move in arcs: a stroke goes on while it strays under this much for each pixel forward. */
const ARC_SLOPE = 1.75;
/** The anchor follows a stroke in steps longer than a still finger's jitter. */
const ADVANCE_PX = 1;
/** A corner must also outrun the hook that ends a stroke, which grows with speed at the bend. */
const HOOK_MS = 40;
const SHORTEST_HOOK_PX = 7;
const LONGEST_HOOK_PX = 24;
/** A stroke that has stood this long is over, and the finger may swipe the same way again. */
const REST_MS = 300;
/** Bounds memory when lifts go unreported. */
const MOST_FINGERS = 10;

interface Track {
  previous: Sample;
  landedAt: number;
  /** Travel from the anchor. */
  dx: number;
  dy: number;
  vx: number;
  vy: number;
  /** The stroke under way: when it last advanced, and the lowest speed near the anchor. */
  stroke?: { direction: Direction; advancedAt: number; bendSpeed: number } | undefined;
}

/** Brings a finger's travel, speed and stroke up to a new sample. */
function follow(track: Track, sample: Sample): void {
  const { previous, stroke } = track;
  const ms = Math.max(sample.time - previous.time, 0);
  const stepX = sample.x - previous.x;
  const stepY = sample.y - previous.y;
  if (stroke && sample.time - stroke.advancedAt > REST_MS) {
    track.stroke = undefined;
    track.dx = track.dy = 0;
  }
  const travel = Math.hypot(track.dx, track.dy);
  const kept = travel && Math.max(1 - (DRIFT_SPEED * ms) / travel, 0);
  track.dx = track.dx * kept + stepX;
  track.dy = track.dy * kept + stepY;
  track.previous = sample;
  // Samples that share a timestamp say nothing about speed.
  if (ms === 0) return;
  const weight = 1 - Math.exp(-ms / SMOOTHING_MS);
  track.vx += (stepX / ms - track.vx) * weight;
  track.vy += (stepY / ms - track.vy) * weight;
  if (stroke && travel < NOISE_PX) {
    stroke.bendSpeed = Math.min(stroke.bendSpeed, Math.hypot(track.vx, track.vy));
  }
}

/** The way that a finger is surely going, if that can be told yet. */
function directionOf(track: Track, sensitivity: number): Direction | undefined {
  const { previous, landedAt, dx, dy, vx, vy, stroke } = track;
  const lifted = previous.phase === 'up';
  let least = NOISE_PX;
  if (stroke) {
    const [alongX, alongY] = DELTA[stroke.direction];
    const forward = dx * alongX + dy * alongY;
    const sideways = Math.abs(dx * alongY - dy * alongX);
    if (forward * ARC_SLOPE > sideways) return forward > ADVANCE_PX ? stroke.direction : undefined;
    const hook = Math.max(stroke.bendSpeed * HOOK_MS, SHORTEST_HOOK_PX / sensitivity);
    least = lifted ? LONGEST_HOOK_PX : Math.min(hook, LONGEST_HOOK_PX);
  }
  // Long travel needs no forecast, which bunched timestamps could mislead.
  const settled = lifted || Math.max(Math.abs(dx), Math.abs(dy)) >= LONGEST_HOOK_PX;
  // A landing thumb jolts, so look no further ahead than the touch has lasted.
  const ahead = settled ? 0 : Math.min(Math.max(previous.time - landedAt, 0), LOOK_AHEAD_MS);
  const x = dx + vx * ahead;
  const y = dy + vy * ahead;
  const level = Math.abs(x) > Math.abs(y);
  const [along, across, travelled] = level ? [x, y, dx] : [y, x, dy];
  const sure =
    travelled * Math.sign(along) >= least &&
    Math.abs(along) * sensitivity >= (stroke ? CORNER_PX : SWIPE_PX) &&
    Math.abs(along) - Math.abs(across) >= LEAD_PX;
  if (!sure) return undefined;
  if (level) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Reads the samples of any number of fingers. A higher `sensitivity` turns after less travel. */
export function createSwipeReader(sensitivity = 1): SwipeReader {
  const tracks = new Map<number, Track>();
  return (sample) => {
    const { time, finger, phase } = sample;
    const track = tracks.get(finger);
    if (phase !== 'move') tracks.delete(finger);
    if (phase === 'down') {
      for (const oldest of tracks.keys()) if (tracks.size >= MOST_FINGERS) tracks.delete(oldest);
      tracks.set(finger, { previous: { ...sample }, landedAt: time, dx: 0, dy: 0, vx: 0, vy: 0 });
      return undefined;
    }
    if (!track) return undefined;
    follow(track, { ...sample });
    const direction = directionOf(track, sensitivity);
    if (!direction) return undefined;
    const goesOn = direction === track.stroke?.direction;
    track.stroke = { direction, advancedAt: time, bendSpeed: Math.hypot(track.vx, track.vy) };
    track.dx = track.dy = 0;
    return goesOn ? undefined : direction;
  };
}
