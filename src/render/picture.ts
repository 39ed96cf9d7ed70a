/** A frame's pixels as they travel from the worker, and how they are put back in place. */

import type { Box } from './damage.ts';
import type { Pen } from './look.ts';

export interface Picture {
  /** The changed parts, side by side along the top. */
  bitmap: ImageBitmap;
  /** Where each belongs on the board, and the x in the bitmap that it starts `from`. */
  parts: (Box & { from: number })[];
  /** The whole board's size. */
  width: number;
  height: number;
}

interface Size {
  width: number;
  height: number;
}

interface Screen extends CanvasDrawImage {
  canvas: Size;
}

/** Setting a size clears a canvas, even the size that it has. */
export function resize(canvas: Size, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Cuts the boxes out of the board, using the packer's canvas to lay them side by side. */
export function packPicture(packer: Pen, board: OffscreenCanvas, boxes: Box[]): Picture {
  let width = 0;
  const parts = boxes.map((box) => {
    const from = width;
    width += box.right - box.left;
    return { ...box, from };
  });
  resize(packer.canvas, width, Math.max(...boxes.map((box) => box.bottom - box.top)));
  for (const { left, top, right, bottom, from } of parts) {
    const size = [right - left, bottom - top] as const;
    packer.drawImage(board, left, top, ...size, from, 0, ...size);
  }
  const bitmap = packer.canvas.transferToImageBitmap();
  return { bitmap, parts, width: board.width, height: board.height };
}

/** Uses the picture up. */
export function showPicture(screen: Screen, { bitmap, parts, width, height }: Picture): void {
  // Not before now, since only the full picture that comes with a new size can refill the canvas.
  resize(screen.canvas, width, height);
  for (const { left, top, right, bottom, from } of parts) {
    const size = [right - left, bottom - top] as const;
    screen.drawImage(bitmap, from, 0, ...size, left, top, ...size);
  }
  // Left to the collector, bitmaps pile up by the hundred megabytes.
  bitmap.close();
}
