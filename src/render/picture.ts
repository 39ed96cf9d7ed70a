/** A frame's pixels as they travel from the worker, and how they are put back in place. */

import type { Box } from './damage.ts';

export interface Picture {
  /** The changed parts, side by side along the top. */
  bitmap: ImageBitmap;
  /** Where each belongs on the board, and the x in the bitmap that it starts `from`. */
  parts: (Box & { from: number })[];
  /** The whole board's size. */
  width: number;
  height: number;
}

interface Screen extends CanvasDrawImage {
  canvas: { width: number; height: number };
}

/** Uses the picture up. */
export function showPicture(screen: Screen, { bitmap, parts, width, height }: Picture): void {
  const { canvas } = screen;
  // Setting a size clears the canvas, so it waits for the full picture that comes with a new one.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  for (const { left, top, right, bottom, from } of parts) {
    const size = [right - left, bottom - top] as const;
    screen.drawImage(bitmap, from, 0, ...size, left, top, ...size);
  }
  // Left to the collector, bitmaps pile up by the hundred megabytes.
  bitmap.close();
}
