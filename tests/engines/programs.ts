/** Finds the programs that the engines need. They are large, so installing is left to the user. */

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names: string[], debianPackage: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const path = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (path) return path;
  throw new Error(`${names[0]} is not on the PATH. On Debian: sudo apt install ${debianPackage}`);
}
