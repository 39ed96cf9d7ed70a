/** A static host like GitHub Pages: on loopback, under a sub-path, gzipped. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

/** `BUILD_FOLDER` points the tests at a build that is not in `dist/`. */
export const DIST =
  process.env.BUILD_FOLDER ?? fileURLToPath(new URL('../../dist', import.meta.url));

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

export interface SiteOptions {
  folder?: string;
  /** Starts and ends with a slash. */
  base?: string;
  /** Holds back every answer. Unlike the browser's throttling, this reaches workers too. */
  latencyMs?: number;
}

export interface Served {
  /** Relative to the base, or in full if the request strayed outside it. */
  path: string;
  status: number;
  /** The body's size as sent. */
  bytes: number;
  /** When the request came, by `performance.now()`. */
  time: number;
}

export type Site = Awaited<ReturnType<typeof serveSite>>;

export async function serveSite(options: SiteOptions = {}) {
  const { base = '/games/snake/', latencyMs = 0 } = options;
  const requests: Served[] = [];
  let folder = '';
  let port = 0;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const time = performance.now();
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const isInside = pathname.startsWith(base);
    const path = isInside ? pathname.slice(base.length) || 'index.html' : pathname;
    const file = isInside ? await readFile(join(folder, path)).catch(() => undefined) : undefined;
    const isZipped = file && request.headers['accept-encoding']?.includes('gzip');
    const body = isZipped ? gzipSync(file) : (file ?? Buffer.alloc(0));
    const status = file ? 200 : 404;
    requests.push({ path, status, bytes: body.length, time });
    if (latencyMs > 0) await delay(latencyMs);
    response.writeHead(status, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      // With no validator either, only the service worker can make the game work offline.
      'Cache-Control': 'no-cache',
      ...(isZipped && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  }

  const server = createServer(answer);

  /** Serves another build from now on, as a new release would. */
  function swap(next: string) {
    if (!existsSync(join(next, 'index.html'))) {
      throw new Error(`${next} holds no build. Run "npm run build" first.`);
    }
    folder = next;
  }

  /** After a stop, listens on the same port, so that the origin and its storage stay the same. */
  async function start() {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = (server.address() as AddressInfo).port;
  }

  async function stop() {
    if (!server.listening) return;
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }

  swap(options.folder ?? DIST);
  await start();
  return { url: `http://127.0.0.1:${port}${base}`, requests, swap, start, stop };
}
