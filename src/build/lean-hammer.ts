/**
 * hammerjs is published as one script that no bundler can trim, and half of it is recognisers and
 * inputs for browsers without pointer events. This joins the source files that the game uses, as
 * its own build joins them all.
 */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PARTS = ['utils', 'input', 'input/pointerevent', 'touchaction', 'hammer', 'manager'];
/** Named by the default options, which a bare `Manager` does not use. */
const LEFT_OUT = ['Rotate', 'Pinch', 'Swipe', 'Pan', 'Tap', 'Press'];
const ID = '\0hammerjs';

function read(part: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`hammerjs/src/${part}.js`), 'utf8');
}

export function leanHammer(): Plugin {
  return {
    name: 'lean-hammer',
    enforce: 'pre',
    resolveId: (id) => (id === 'hammerjs' ? ID : undefined),
    load(id) {
      if (id !== ID) return undefined;
      return [
        'var window = self, document = self.document;',
        `var ${LEFT_OUT.map((name) => `${name}Recognizer`)};`,
        ...PARTS.map(read),
        'export default { Manager, INPUT_START, INPUT_MOVE, INPUT_END };',
      ].join('\n');
    },
  };
}
