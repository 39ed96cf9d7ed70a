/** Builds the package's command, since Node 20 cannot run TypeScript. */

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  publicDir: false,
  build: {
    ssr: 'src/serve/command.ts',
    outDir: '.command',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'pocket-snake.js' } },
  },
});
