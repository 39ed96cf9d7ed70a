import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { budgets } from './src/build/budgets.ts';
import { leanHammer } from './src/build/lean-hammer.ts';
import { secondStage } from './src/build/second-stage.ts';
import { singlePage } from './src/build/single-page.ts';

/** The first with OffscreenCanvas, `roundRect` and module workers. */
const BROWSERS = ['chrome99', 'safari16.4', 'firefox114'];

export default defineConfig({
  base: './',
  // Link previews want a whole address for their picture, which only a deployment knows.
  define: { 'import.meta.env.SITE_URL': JSON.stringify(process.env.SITE_URL ?? './') },
  build: { target: BROWSERS, modulePreload: false, reportCompressedSize: false },
  plugins: [
    secondStage('src/ui/second-stage.tsx', BROWSERS),
    leanHammer(),
    singlePage(),
    VitePWA({
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['index.html', 'assets/*', 'icons/*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    budgets(),
  ],
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/support/setup-browser.ts',
          // The game pauses itself when it is starved, so these have the machine to themselves.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
