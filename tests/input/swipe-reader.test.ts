import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DELTA, DIRECTIONS, type Direction, rotate } from '../../src/game/direction.ts';
import { createSwipeReader } from '../../src/input/swipe-reader.ts';
import { measureSwipes, scoreReader } from '../bench/swipes.ts';
import { type Gesture, generateGestures, type Row } from '../support/gestures.ts';

type Leg = [dx: number, dy: number, ms: number];

const SEEDED = { seed: 1, numRuns: 200 };
const SENSITIVITIES = [0.6, 1, 1.5];

/** A finger that lands, moves along each leg at a steady speed, and lifts where it stopped. */
function touch(legs: Leg[], { finger = 0, start = 0, hertz = 60 } = {}): Row[] {
  let [time, x, y] = [start, 200, 400];
  const rows: Row[] = [[time, finger, 'down', x, y]];
  for (const [dx, dy, ms] of legs) {
    const steps = Math.max(Math.round((ms * hertz) / 1000), 1);
    for (let step = 0; step < steps; step++) {
      [time, x, y] = [time + ms / steps, x + dx / steps, y + dy / steps];
      rows.push([time, finger, 'move', x, y]);
    }
  }
  return [...rows, [time, finger, 'up', x, y]];
}

function requests(rows: Row[], sensitivity = 1) {
  const reader = createSwipeReader(sensitivity);
  return rows.flatMap(([time, finger, phase, x, y]) => {
    const direction = reader({ time, finger, phase, x, y });
    return direction ? [{ direction, time, finger }] : [];
  });
}

const read = (rows: Row[], sensitivity = 1) =>
  requests(rows, sensitivity).map(({ direction }) => direction);
const together = (...fingers: Row[][]) => fingers.flat().sort((a, b) => a[0] - b[0]);

// biome-ignore format: one gesture a line
const EXAMPLES: [name: string, legs: Leg[], turns: Direction[]][] = [
  ['a long swipe turns once', [[300, 20, 250]], ['right']],
  ['a short flick turns', [[0, -20, 70]], ['up']],
  ['a slow drag turns once', [[-80, 0, 2000]], ['left']],
  ['a curved stroke turns once', [[0, -40, 50], [20, -35, 50], [30, -25, 50]], ['up']],
  ['a diagonal start waits for the stroke', [[7, -6, 33], [5, -60, 80]], ['up']],
  ['a flick after resting ignores the drift', [[15, 0, 2000], [0, 30, 80]], ['down']],
  ['a corner turns twice', [[80, 0, 130], [0, 50, 100]], ['right', 'down']],
  ['a slow corner turns twice', [[50, 0, 800], [0, 50, 800]], ['right', 'down']],
  ['a U-turn is one stroke', [[60, 0, 100], [0, -40, 80], [-60, 0, 100]], ['right', 'up', 'left']],
  ['a rested finger may repeat', [[50, 0, 80], [0, 0, 400], [50, 0, 80]], ['right', 'right']],
  ['a hesitation is not a second swipe', [[50, 0, 80], [0, 0, 100], [50, 0, 80]], ['right']],
  ['a tap never turns', [[0, 0, 80]], []],
  ['a tap that rolls never turns', [[5, 1, 100]], []],
  ['a tap that jolts on landing never turns', [[3, 0, 8], [0, 0, 60]], []],
  ['a resting thumb never turns', [[80, 0, 10_000]], []],
  ['a fast hook never turns', [[0, -120, 130], [16, 0, 25]], ['up']],
  ['a hook that is held never turns', [[0, -120, 130], [16, 0, 25], [0, 0, 600]], ['up']],
  ['a slip after stopping never turns', [[0, -80, 130], [0, 0, 50], [8, 0, 80]], ['up']],
];

describe.each([60, 120, 240])('at %i Hz', (hertz) => {
  test.each(EXAMPLES)('%s', (_, legs, turns) => {
    for (const sensitivity of SENSITIVITIES) {
      expect(read(touch(legs, { hertz }), sensitivity), `at ${sensitivity}`).toEqual(turns);
    }
  });

  test('a flick turns within two frames', () => {
    expect(requests(touch([[60, 0, 150]], { hertz }))[0]?.time).toBeLessThan(34);
  });
});

test('a higher sensitivity turns sooner', () => {
  const drag = touch([[60, 0, 600]]);
  const [low = 0, usual = 0, high = 0] = SENSITIVITIES.map((s) => requests(drag, s)[0]?.time);
  expect(usual).toBeLessThan(low);
  expect(high).toBeLessThan(usual);
});

describe('several fingers', () => {
  test('a second thumb turns before the first lifts', () => {
    const second = touch([[0, 80, 150]], { finger: 1, start: 90 });
    expect(read(together(touch([[120, 0, 250]]), second))).toEqual(['right', 'down']);
  });

  test('a resting thumb does not block the other', () => {
    const second = touch([[-40, 0, 90]], { finger: 1, start: 300 });
    expect(read(together(touch([[2, 2, 900]]), second))).toEqual(['left']);
  });

  test('a finger that never landed, or has lifted, is ignored', () => {
    const stray: Row = [200, 0, 'move', 900, 400];
    expect(read([stray])).toEqual([]);
    expect(read([...touch([[0, 0, 50]]), stray])).toEqual([]);
  });

  test('a finger that lands again starts afresh', () => {
    const unlifted = touch([[60, 0, 100]]).slice(0, -1);
    expect(read([...unlifted, ...touch([[60, 0, 100]], { start: 120 })])).toEqual([
      'right',
      'right',
    ]);
  });

  test('only the latest fingers are kept when lifts go unreported', () => {
    const landings = Array.from({ length: 50 }, (_, finger): Row => [0, finger, 'down', 0, 0]);
    expect(read([...landings, [50, 0, 'move', 90, 0], [50, 49, 'move', 0, 90]])).toEqual(['down']);
  });
});

describe('synthetic input', () => {
  test.each([0, 16, 5000])('a distant lift %i ms after landing is a swipe', (ms) => {
    const landing: Row = [0, 0, 'down', 0, 0];
    expect(read([landing, [ms, 0, 'up', -30, 4]])).toEqual(['left']);
    expect(read([landing, [ms, 0, 'up', -9, 0]])).toEqual([]);
  });

  test('a click that slips with no time passing never turns', () => {
    expect(read(touch([[9, 0, 0]]))).toEqual([]);
  });

  test('large steps are read whatever their timestamps', () => {
    const leg = fc.record({
      quarter: fc.constantFrom(-1, 1),
      px: fc.integer({ min: 40, max: 300 }),
      gaps: fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -5, max: 90 })), {
        minLength: 1,
        maxLength: 5,
      }),
    });
    const property = fc.property(fc.array(leg, { minLength: 1, maxLength: 5 }), (legs) => {
      let way: Direction = 'up';
      const turns: Direction[] = [];
      const steps = legs.flatMap(({ quarter, px, gaps }) => {
        way = rotate(way, quarter);
        turns.push(way);
        const [dx, dy] = DELTA[way];
        return gaps.map((ms): Leg => [(dx * px) / gaps.length, (dy * px) / gaps.length, ms]);
      });
      expect(read(touch(steps, { hertz: 0 }))).toEqual(turns);
    });
    fc.assert(property, SEEDED);
  });
});

describe('properties', () => {
  const px = fc.integer({ min: -80, max: 80 });
  const scribble = fc.array(fc.tuple(px, px, fc.integer({ min: 0, max: 400 })), { maxLength: 6 });

  test('a quarter turn of the gesture is a quarter turn of the directions', () => {
    const property = fc.property(scribble, (legs) => {
      const rows = touch(legs);
      const turned = rows.map(([time, finger, phase, x, y]): Row => [time, finger, phase, -y, x]);
      expect(read(turned)).toEqual(read(rows).map((direction) => rotate(direction, 1)));
    });
    fc.assert(property, SEEDED);
  });

  test('one finger never changes what another asks for', () => {
    const property = fc.property(scribble, scribble, (mine, other) => {
      const both = requests(together(touch(mine), touch(other, { finger: 1 })));
      expect(both.filter(({ finger }) => finger === 0)).toEqual(requests(touch(mine)));
    });
    fc.assert(property, SEEDED);
  });

  test('a straight swipe turns once, at any speed, tilt and sample rate', () => {
    const swipe = fc.record({
      way: fc.constantFrom(...DIRECTIONS),
      length: fc.integer({ min: 30, max: 400 }),
      slope: fc.integer({ min: -55, max: 55 }),
      pxPerSecond: fc.integer({ min: 50, max: 4000 }),
      hertz: fc.constantFrom(30, 60, 120, 240, 1000),
    });
    const property = fc.property(swipe, ({ way, length, slope, pxPerSecond, hertz }) => {
      const [dx, dy] = DELTA[way];
      const aside = (length * slope) / 100;
      const ms = (1000 * length) / pxPerSecond;
      const leg: Leg = [dx * length + dy * aside, dy * length + dx * aside, ms];
      expect(read(touch([leg], { hertz }))).toEqual([way]);
    });
    fc.assert(property, SEEDED);
  });

  test('jitter of a pixel either way never turns, however it is timed', () => {
    const offset = fc.integer({ min: -1, max: 1 });
    const jitter = fc.array(fc.tuple(fc.integer({ min: 0, max: 20 }), offset, offset), {
      minLength: 50,
    });
    const property = fc.property(jitter, (points) => {
      let time = 0;
      const rows = points.map(([ms, x, y], index): Row => {
        time += ms;
        return [time, 0, index ? 'move' : 'down', x, y];
      });
      expect(read(rows)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });
});

describe('generated gestures', () => {
  const gestures = generateGestures(2, 50);

  test.each([...new Set(gestures.map(({ kind }) => kind))])('every %s is read rightly', (kind) => {
    const ofKind = gestures.filter((gesture) => gesture.kind === kind);
    expect(scoreReader(createSwipeReader, ofKind).misreadPercent).toBe(0);
  });

  test('turns come at least 2.6 times sooner than by the 40 px rule', () => {
    const { reader, baseline } = measureSwipes();
    expect(Number(baseline.meanDelayMs) / Number(reader.meanDelayMs)).toBeGreaterThan(2.6);
    expect(reader.misreadPercent).toBeLessThanOrEqual(0.3);
  });

  test('the benchmark scores a cases file', () => {
    const folder = mkdtempSync(join(tmpdir(), 'swipes-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const flick: Gesture = {
      kind: 'flick',
      heading: 'up',
      turns: [{ direction: 'right', onset: 5 }],
      samples: touch([[30, 0, 25]], { hertz: 0 }),
    };
    const path = join(folder, 'cases.jsonl');
    writeFileSync(path, `${JSON.stringify(flick)}\n`);
    const figures = {
      cases: 1,
      reader: { meanDelayMs: 20, misreadPercent: 0 },
      baseline: { meanDelayMs: null, misreadPercent: 100 },
    };
    expect(measureSwipes(path)).toEqual({ ...figures, kinds: [{ kind: 'flick', ...figures }] });
  });
});
