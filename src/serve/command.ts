#!/usr/bin/env node

/** The `pocket-snake` command. It is built into a folder beside `dist/`. */

import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Flags, HELP, readFlags } from './flags.ts';
import { serve } from './server.ts';
import { urlsOf } from './urls.ts';

async function run({ help, port, host }: Flags): Promise<void> {
  if (help) return console.log(HELP);
  const server = await serve(resolve(fileURLToPath(import.meta.url), '../../dist'), port, host);
  const urls = urlsOf(server.address() as AddressInfo);
  console.log(`Pocket Snake is at ${urls.join(' and ')}\nPress Ctrl+C to stop.`);
}

function fail(message: string, exitCode: number): void {
  console.error(`pocket-snake: ${message}`);
  process.exitCode = exitCode;
}

try {
  run(readFlags(process.argv.slice(2))).catch((error: Error) => fail(error.message, 1));
} catch (error) {
  fail(`${(error as Error).message}\nSee pocket-snake --help.`, 2);
}
