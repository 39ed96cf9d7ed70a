/** Seeded touch gestures, each with the turns that it means, for testing and measuring the reader. */

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { DELTA, DIRECTIONS, type Direction, rotate } from '../../src/game/direction.ts';
import type { Sample } from '../../src/input/swipe-reader.ts';

export type Row = [ms: number, finger: number, phase: Sample['phase'], x: number, y: number];

/** One line of a cases file. A turn's onset is when its leg had moved 1.5 px. */
export interface Gesture {
  kind: string;
  heading: Direction;
  turns: { direction: Direction; onset: number }[];
  samples: Row[];
}

const ONSET_PX = 1.5;
const SAMPLE_RATES = [60, 120, 240];
const DEGREE = Math.PI / 180;

type Between = (low: number, high: number) => number;

/** One movement of a finger. Those that overlap in time add up, which rounds a corner. */
interface Leg {
  direction: Direction;
  start: number;
  ms: number;
  px: number;
  /** Degrees off the axis at the start, and degrees turned by the end. */
  tilt: number;
  bend: number;
  /** At one speed throughout, where a flick speeds up and slows down. */
  steady?: boolean;
  /** Not meant as a turn. */
  stray?: boolean;
}

/** How far along a leg the finger is. Flicks follow the minimum-jerk curve of human reaching. */
function travelled({ start, ms, px, steady }: Leg, time: number): number {
  const t = Math.min(Math.max((time - start) / ms, 0), 1);
  return px * (steady ? t : t ** 3 * (10 - 15 * t + 6 * t * t));
}

function offset(leg: Leg, time: number): [x: number, y: number] {
  const [dx, dy] = DELTA[leg.direction];
  const px = travelled(leg, time);
  const angle = Math.atan2(dy, dx) + (leg.tilt + (leg.bend * px) / leg.px / 2) * DEGREE;
  return [px * Math.cos(angle), px * Math.sin(angle)];
}

function onsetOf(leg: Leg): number {
  let time = leg.start;
  while (travelled(leg, time) < ONSET_PX) time++;
  return Math.round(time);
}

const endOf = (leg: Leg) => leg.start + leg.ms;
const either = (between: Between) => (between(0, 1) < 0.5 ? -1 : 1);
const pick = <T>(between: Between, items: readonly T[]) =>
  items[Math.floor(between(0, items.length))] as T;

function flick(between: Between, direction: Direction, changes: Partial<Leg> = {}): Leg {
  return {
    direction,
    start: between(0, 25),
    ms: between(120, 260),
    px: between(50, 180),
    tilt: between(-12, 12),
    bend: between(-15, 15),
    ...changes,
  };
}

/** Movement in any direction that the player does not mean. */
function wander(between: Between, ms: number, px: number): Leg {
  return { direction: 'up', start: 0, ms, px, tilt: between(0, 360), bend: 0, stray: true };
}

/** Legs without a lift, each beginning a little before or after the last one ends. */
function joined(between: Between, first: Direction, quarters: number[]): Leg[] {
  let last = flick(between, first, { px: between(45, 110) });
  const legs = [last];
  for (const quarter of quarters) {
    const start = endOf(last) + between(-50, 40);
    last = flick(between, rotate(last.direction, quarter), { start, px: between(45, 110) });
    legs.push(last);
  }
  return legs;
}

/** Each kind gives the legs of each finger, for a first swipe that goes `way`. */
const KINDS = {
  stroke: (between, way) => [[flick(between, way)]],
  'same-way': (between, way) => [[flick(between, rotate(way, either(between)), { stray: true })]],
  short: (between, way) => [[flick(between, way, { px: between(20, 40), ms: between(80, 170) })]],
  slow: (between, way) => {
    const px = between(40, 80);
    return [[flick(between, way, { px, ms: px / between(0.06, 0.15), steady: true })]];
  },
  curved: (between, way) => {
    const side = either(between);
    const arc = { tilt: -side * between(5, 30), bend: side * between(35, 55) };
    return [[flick(between, way, arc)]];
  },
  hook: (between, way) => {
    const stroke = flick(between, way);
    const ms = between(70, 110);
    const hook = { start: endOf(stroke) - ms * between(0.8, 1.1), ms, px: between(4, 12) };
    return [[stroke, flick(between, rotate(way, either(between)), { ...hook, stray: true })]];
  },
  tap: (between) => [[wander(between, between(60, 160), between(0.1, 5))]],
  rest: (between) => {
    const ms = between(500, 3000);
    return [[{ ...wander(between, ms, ms * between(0.001, 0.008)), steady: true }]];
  },
  'rest-first': (between, way) => {
    const ms = between(300, 1200);
    const drift = { ...wander(between, ms, ms * between(0.001, 0.008)), steady: true };
    return [[drift, flick(between, way, { start: ms })]];
  },
  corner: (between, way) => [joined(between, way, [either(between)])],
  'round-corner': (between, way) => {
    const first = flick(between, way);
    const start = endOf(first) - first.ms * between(0.4, 0.55);
    return [[first, flick(between, rotate(way, either(between)), { start, px: between(70, 150) })]];
  },
  'u-turn': (between, way) => {
    const side = either(between);
    return [joined(between, way, [side, side])];
  },
  chain: (between, way) => [
    joined(between, way, [either(between), either(between), either(between)]),
  ],
  'two-thumbs': (between, way) => {
    const first = flick(between, way);
    const start = endOf(first) - between(10, 50);
    return [[first], [flick(between, rotate(way, either(between)), { start })]];
  },
} satisfies Record<string, (between: Between, way: Direction) => Leg[][]>;

/** What a touch screen reports of one finger: uneven timing, sensor noise, tenths of a pixel. */
function sampled(between: Between, legs: Leg[], finger: number, hertz: number): Row[] {
  const landing = finger === 0 ? 0 : Math.min(...legs.map((leg) => leg.start)) - 20;
  const lift = Math.max(...legs.map(endOf));
  const home = [between(100, 290), between(300, 700)] as const;
  const noise = between(0, 0.4);
  const tenths = (value: number) => Math.round(value * 10) / 10;
  const rowAt = (time: number, phase: Sample['phase']): Row => {
    const along = (axis: 0 | 1) =>
      legs.reduce((sum, leg) => sum + offset(leg, time)[axis], home[axis] + between(-noise, noise));
    return [tenths(time), finger, phase, tenths(along(0)), tenths(along(1))];
  };
  const rows = [rowAt(landing, 'down')];
  const period = 1000 / hertz;
  for (let time = landing + period; time < lift - 1; time += period) {
    rows.push(rowAt(time + between(-1, 1), 'move'));
  }
  return [...rows, rowAt(lift, 'up')];
}

/** `perKind` gestures of every kind. The same seed gives the same gestures. */
export function generateGestures(seed = 1, perKind = 200): Gesture[] {
  const generator = xoroshiro128plus(seed);
  // A fresh generator's first outputs follow its seed closely.
  generator.jump();
  const between: Between = (low, high) =>
    low + ((high - low) * uniformInt(generator, 0, 2 ** 24 - 1)) / 2 ** 24;

  return Object.entries(KINDS).flatMap(([kind, make]) =>
    Array.from({ length: perKind }, () => {
      const way = pick(between, DIRECTIONS);
      const hertz = pick(between, SAMPLE_RATES);
      const fingers: Leg[][] = make(between, way);
      return {
        kind,
        heading: rotate(way, either(between)),
        turns: fingers
          .flat()
          .filter((leg) => !leg.stray)
          .map((leg) => ({ direction: leg.direction, onset: onsetOf(leg) })),
        samples: fingers
          .flatMap((legs, finger) => sampled(between, legs, finger, hertz))
          .sort((a, b) => a[0] - b[0]),
      };
    }),
  );
}
