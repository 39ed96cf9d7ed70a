import { createEngine } from './engine.ts';
import type { Command, Report } from './protocol.ts';

const obey = createEngine();
const report = (message: Report, transfer: Transferable[] = []) => postMessage(message, transfer);

self.onmessage = ({ data }: MessageEvent<Command>) => {
  try {
    const frame = obey(data);
    if (frame) report(frame, frame.picture && [frame.picture.bitmap]);
  } catch (error) {
    report({ type: 'failed', cause: `${error}` });
  }
};
