/** Compression as a file is sent. sirv itself can only pick among files compressed beforehand. */

import { type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';

const TEXT = /^text\/|javascript|json|xml/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/;

/** Relies on sirv writing the head and then piping the file. */
export class GzipResponse extends ServerResponse {
  override writeHead(status: number, ...rest: unknown[]): this {
    const headers = { ...(rest.at(-1) as OutgoingHttpHeaders), Vary: 'Accept-Encoding' };
    const { 'Content-Length': _, ...unsized }: OutgoingHttpHeaders = headers;
    const isWanted = ACCEPTS_GZIP.test(`${this.req.headers['accept-encoding']}`);
    if (!isWanted || !TEXT.test(`${unsized['Content-Type']}`)) {
      return super.writeHead(status, headers);
    }
    this.once('pipe', (file: Readable) => file.unpipe(this).pipe(createGzip()).pipe(this));
    return super.writeHead(status, { ...unsized, 'Content-Encoding': 'gzip' });
  }
}
