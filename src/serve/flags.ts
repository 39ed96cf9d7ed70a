/** The command line. */

import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;
const MAX_PORT = 65535;

export const HELP = `Usage: pocket-snake [--port NUMBER] [--host [ADDRESS]]

Serves Pocket Snake until you press Ctrl+C.

  -p, --port NUMBER     the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host [ADDRESS]  the address to listen on, or every one if none is named
                        (default 127.0.0.1, which only this computer can reach)
  -h, --help            show this text

A phone can play over plain HTTP, but needs HTTPS to install the game or play offline.`;

export interface Flags {
  port: number;
  host: string;
  help: boolean;
}

/** parseArgs has no flags whose value is optional, so a bare `--host` is given one first. */
const withHostValue = (args: string[]) =>
  args.map((arg, at) =>
    arg === '--host' && (args[at + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );

/** Throws what is wrong with the arguments. */
export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args: withHostValue(args),
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { port = `${DEFAULT_PORT}`, host = '127.0.0.1', help = false } = values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new Error(`--port takes a whole number from 0 to ${MAX_PORT}, not "${port}".`);
  }
  // Node reads an empty host as every address, which an unset shell variable must not ask for.
  if (host === '') throw new Error('--host was given an empty address.');
  return { port: Number(port), host, help };
}
