/** `npm run bench -- [names] [--cases FILE] [--quick]`. Fails if a target is missed. */

import { arch, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { cpu, idle } from './cpu.ts';
import { frames } from './frames.ts';
import { load } from './load.ts';
import { memory } from './memory.ts';
import { print } from './report.ts';
import { links, records, seek } from './runs.ts';
import { swipes, turns } from './steering.ts';

const BENCHMARKS = { swipes, turns, load, cpu, frames, idle, seek, links, records, memory };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cases: { type: 'string' }, quick: { type: 'boolean' } },
});
const unknown = positionals.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(
    `No benchmark is named ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );

console.log(`${cpus().length} ${arch()} cores, Node ${process.versions.node}\n`);
print({ measure: 'measure', ours: 'Pocket Snake', baseline: 'baseline' });
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for await (const row of benchmark(values)) {
    print(row);
    if (row.target?.[1] === false) process.exitCode = 1;
  }
}
