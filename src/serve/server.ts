/** Serves a build over HTTP. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { GzipResponse } from './gzip.ts';

/** Only assets are named by their content. A cached page or service worker would hide an update. */
const cachingOf = (path: string) =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

function explain(error: NodeJS.ErrnoException, port: number, host: string): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (error.code === 'EACCES')
    return `Port ${port} is not open to you. Choose another with --port.`;
  return `Cannot listen on --host ${host}: ${error.message}`;
}

/** Resolves once the server is listening, or throws why it cannot. */
export async function serve(folder: string, port: number, host: string): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no build in ${folder}. Run "npm run build" first.`);
  }
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a rebuild needs no restart.
    dev: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', cachingOf(path));
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer({ ServerResponse: GzipResponse }, (request, response) => {
    // No file here is worth seeking in, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(explain(error as NodeJS.ErrnoException, port, host));
  }
  return server;
}
