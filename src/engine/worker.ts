/** The worker's shell: messages in, reports out. */

import { createEngine } from './engine.ts';
import type { Command, Report } from './protocol.ts';

function report(message: Report, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

export function serveEngine(): void {
  const obey = createEngine();
  self.onmessage = ({ data }: MessageEvent<Command>) => {
    try {
      const frame = obey(data);
      if (frame) report(frame, frame.picture && [frame.picture.bitmap]);
    } catch (error) {
      report({ type: 'failed', cause: `${error}` });
    }
  };
}
