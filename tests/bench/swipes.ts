/** Measures how soon and how surely the swipe reader turns the snake, beside the 40 px rule. */

import { readFileSync } from 'node:fs';
import { type Direction, OPPOSITE } from '../../src/game/direction.ts';
import { createSwipeReader, type SwipeReader } from '../../src/input/swipe-reader.ts';
import { type Gesture, generateGestures } from '../support/gestures.ts';

export interface Score {
  /** From a turn's onset to the request, over gestures read rightly; null if none has a turn. */
  meanDelayMs: number | null;
  misreadPercent: number;
}

export interface Comparison {
  cases: number;
  reader: Score;
  baseline: Score;
}

export interface SwipeFigures extends Comparison {
  kinds: (Comparison & { kind: string })[];
}

const BASELINE_PX = 40;

/** The common rule: the finger that landed first turns the snake at every 40 px along an axis. */
export function createBaselineReader(): SwipeReader {
  let anchors: { finger: number; x: number; y: number }[] = [];
  return ({ finger, phase, x, y }) => {
    if (phase !== 'move') {
      anchors = anchors.filter((anchor) => anchor.finger !== finger);
      if (phase === 'down') anchors.push({ finger, x, y });
      return undefined;
    }
    const [oldest] = anchors;
    if (oldest?.finger !== finger) return undefined;
    const [wide, tall] = [Math.abs(x - oldest.x), Math.abs(y - oldest.y)];
    if (wide < BASELINE_PX && tall < BASELINE_PX) return undefined;
    anchors[0] = { finger, x, y };
    if (wide > tall) return x < oldest.x ? 'left' : 'right';
    return y < oldest.y ? 'up' : 'down';
  };
}

/** The delay of each turn, or undefined unless the snake makes exactly the turns that were meant. */
function delaysOf(gesture: Gesture, reader: SwipeReader): number[] | undefined {
  const delays: number[] = [];
  let heading: Direction = gesture.heading;
  for (const [time, finger, phase, x, y] of gesture.samples) {
    const asked = reader({ time, finger, phase, x, y });
    // The game drops repeats and reversals.
    if (!asked || asked === heading || asked === OPPOSITE[heading]) continue;
    const meant = gesture.turns[delays.length];
    if (asked !== meant?.direction) return undefined;
    delays.push(time - meant.onset);
    heading = asked;
  }
  return delays.length === gesture.turns.length ? delays : undefined;
}

export function scoreReader(createReader: () => SwipeReader, gestures: Gesture[]): Score {
  const results = gestures.map((gesture) => delaysOf(gesture, createReader()));
  const delays = results.flatMap((result) => result ?? []);
  const total = delays.reduce((sum, delay) => sum + delay, 0);
  return {
    meanDelayMs: delays.length > 0 ? total / delays.length : null,
    misreadPercent: (100 * results.filter((result) => !result).length) / gestures.length,
  };
}

function compare(gestures: Gesture[]): Comparison {
  return {
    cases: gestures.length,
    reader: scoreReader(createSwipeReader, gestures),
    baseline: scoreReader(createBaselineReader, gestures),
  };
}

function readGestures(path: string): Gesture[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  const gestures = lines.filter((line) => line.trim()).map((line): Gesture => JSON.parse(line));
  if (gestures.length === 0) throw new Error(`${path} holds no gestures`);
  return gestures;
}

/** Scores the gestures in a file that holds one a line as JSON, or generated ones without a path. */
export function measureSwipes(casesPath?: string): SwipeFigures {
  const gestures = casesPath ? readGestures(casesPath) : generateGestures();
  const kinds = [...new Set(gestures.map(({ kind }) => kind))].map((kind) => ({
    kind,
    ...compare(gestures.filter((gesture) => gesture.kind === kind)),
  }));
  return { ...compare(gestures), kinds };
}
