import { createEngine } from './engine.ts';
import type { Command } from './protocol.ts';

const obey = createEngine();

self.onmessage = ({ data }: MessageEvent<Command>) => {
  const report = obey(data);
  if (report) self.postMessage(report, report.picture ? [report.picture.bitmap] : []);
};
