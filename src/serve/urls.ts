/** The addresses to print for a listening server. */

import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** A server on every address is named by each one that a phone could type. */
export function urlsOf({ address, port }: AddressInfo, networks = networkInterfaces()): string[] {
  const own = Object.values(networks).flatMap((network = []) =>
    network.filter(({ family }) => family === 'IPv4').map((it) => it.address),
  );
  const hosts = address === '0.0.0.0' || address === '::' ? own : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}
