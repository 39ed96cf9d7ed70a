/** Draws each moment twice, in changed parts and in full, and compares the pixels. */

import type { Pen, Skin } from '../../../src/render/look.ts';
import { showPicture } from '../../../src/render/picture.ts';
import { Renderer } from '../../../src/render/renderer.ts';
import { momentsOf, type Script } from './moments.ts';

const newScreen = () =>
  new OffscreenCanvas(1, 1).getContext('2d', { alpha: false, willReadFrequently: true }) as Pen;

const pixelsOf = (screen: Pen) =>
  new Uint32Array(screen.getImageData(0, 0, screen.canvas.width, screen.canvas.height).data.buffer);

function firstDifference(a: Uint32Array, b: Uint32Array): number | undefined {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return at;
}

/** Stops at the first fault. `seen` is the kinds of event that were drawn. */
function compareFrames(skin: Skin, side: number, script: Script) {
  const [inParts, inFull] = [new Renderer(skin, side), new Renderer(skin, side)];
  const [patched, redrawn] = [newScreen(), newScreen()];
  const report = { fault: '', frames: 0, fullFrames: 0, colours: 0, seen: [] as string[] };
  for (const { view, events, time } of momentsOf(script)) {
    // A renderer takes a copy for another game, and so redraws everything.
    const whole = inFull.draw({ ...view, game: { ...view.game } }, events, time);
    if (!whole || whole.bitmap.width * whole.bitmap.height < whole.width * whole.height) {
      throw new Error('The reference is not a full redraw.');
    }
    const { width, height } = whole;
    showPicture(redrawn, whole);

    const changes = inParts.draw(view, events, time);
    const isFull = changes?.parts.length === 1 && changes.bitmap.width === width;
    if (isFull && changes.bitmap.height === height) report.fullFrames++;
    if (changes) showPicture(patched, changes);

    report.frames++;
    report.seen.push(...events.map(({ kind }) => kind));
    const at = firstDifference(pixelsOf(redrawn), pixelsOf(patched));
    if (at !== undefined) {
      const [x, y] = [at % width, Math.floor(at / width)].map((it) => (it / side).toFixed(2));
      report.fault = `cell ${x},${y} differs at tick ${view.game.tick}, progress ${view.progress}`;
      break;
    }
  }
  return { ...report, colours: new Set(pixelsOf(patched)).size };
}

Object.assign(globalThis, { compareFrames });
