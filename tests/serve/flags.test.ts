import { expect, test } from 'vitest';
import { readFlags } from '../../src/serve/flags.ts';
import { urlsOf } from '../../src/serve/urls.ts';

test.each([
  [[], { port: 4173, host: '127.0.0.1', help: false }],
  [['--port', '80'], { port: 80, host: '127.0.0.1' }],
  [['-p', '65535'], { port: 65535 }],
  [['--host', '::1'], { host: '::1' }],
  [['--host'], { host: '0.0.0.0' }],
  [['--host', '--port=0'], { host: '0.0.0.0', port: 0 }],
])('reads %j', (args, flags) => {
  expect(readFlags(args)).toMatchObject(flags);
});

test.each(['', 'http', '-1', '65536', '80.5', '1e3', '0x50'])('refuses the port "%s"', (port) => {
  expect(() => readFlags([`--port=${port}`])).toThrow(`from 0 to 65535, not "${port}"`);
});

test('an empty host does not open the server to the network', () => {
  expect(() => readFlags(['--host', ''])).toThrow('empty address');
});

test('prints addresses that a browser can open', () => {
  const networks = {
    loopback: [{ family: 'IPv4', address: '127.0.0.1' }],
    wireless: [
      { family: 'IPv4', address: '192.0.2.7' },
      { family: 'IPv6', address: '2001:db8::7' },
    ],
  };
  const urls = (address) => urlsOf({ address, port: 81 }, networks);
  expect(urls('0.0.0.0')).toEqual(['http://127.0.0.1:81/', 'http://192.0.2.7:81/']);
  expect(urls('::1')).toEqual(['http://[::1]:81/']);
});
