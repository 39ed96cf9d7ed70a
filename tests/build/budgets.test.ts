import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildChanged } from '../support/next-release.ts';

/** Random bytes, which gzip cannot shrink. */
const ballast = (bytes: number) => `console.log('${randomBytes(bytes).toString('base64')}');\n`;

test.for([
  ['the first stage', 'src/main.ts', 10_000, /Over budget. firstStage: 4\d{4} of 35000/],
  ['the precache', 'src/ui/second-stage.tsx', 80_000, /Over budget.* precache: 2\d{5} of 150000/],
])('the build fails when %s is too large', async ([, file, bytes, message], { onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), 'pocket-snake-heavy-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await expect(buildChanged(folder, file, ballast(bytes))).rejects.toThrow(message);
});
