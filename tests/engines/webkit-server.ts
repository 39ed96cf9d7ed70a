/** Runs WebKitWebDriver on a display and in a home folder of its own. It has no headless mode. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { waitFor } from './wait.ts';

/** Otherwise the toolbar keeps the window wider than a phone. */
const SLIM_TOOLBAR = '* { min-width: 0; padding: 0; margin: 0; }';

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startServer(xvfb: string, program: string) {
  const home = await mkdtemp(join(tmpdir(), 'pocket-snake-webkit-'));
  await mkdir(join(home, 'gtk-3.0'));
  await writeFile(join(home, 'gtk-3.0', 'gtk.css'), SLIM_TOOLBAR);

  // Xvfb picks a free display and names it when ready.
  const screen = spawn(xvfb, ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => screen.kill());
  const [display] = await once(createInterface(screen.stdout as Readable), 'line', {
    signal: AbortSignal.timeout(30_000),
  });

  const port = await freePort();
  const server = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      XDG_CONFIG_HOME: home,
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
    },
  });
  process.once('exit', () => server.kill());

  const url = `http://127.0.0.1:${port}`;
  await waitFor('WebKitWebDriver to listen', () => fetch(`${url}/status`).catch(() => undefined));
  return {
    url,
    async stop() {
      server.kill();
      screen.kill();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
