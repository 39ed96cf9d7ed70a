/**
 * WebKitGTK's MiniBrowser, which has no telemetry, over classic WebDriver. That is plain JSON over
 * HTTP, and the current client libraries need Node 22.
 */

import type { Driver, Key, Size } from './driver.ts';
import { findProgram } from './programs.ts';
import { waitFor } from './wait.ts';
import { startServer } from './webkit-server.ts';

const KEY_CODES: Record<Key, string> = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Escape: '\uE00C',
};

/** This driver shows no console and runs no script early. The list outlives a reload. */
const WATCHER = `{
  const note = (text) => (sessionStorage.problems = (sessionStorage.problems ?? '') + text + '\\n');
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) =>
    note('Content Security Policy: ' + event.violatedDirective + ' ' + event.blockedURI));
}`;

const withProblems = (expression: string) => `return (async () => {
  const value = await (${expression});
  if (location.protocol === 'about:') return [value ?? null, ''];
  const { problems = '' } = sessionStorage;
  sessionStorage.removeItem('problems');
  return [value ?? null, problems];
})()`;

async function request(method: string, url: string, body?: object) {
  const signal = AbortSignal.timeout(120_000);
  const response = await fetch(url, { method, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit answered “${value.error}”: ${value.message}`);
  return value;
}

async function launch(xvfb: string, program: string): Promise<Driver> {
  const problems: string[] = [];
  const server = await startServer(xvfb, program);
  const { sessionId, capabilities } = await request('POST', `${server.url}/session`, {
    capabilities: {},
  }).catch(async (error) => {
    await server.stop();
    throw error;
  });
  const session = `${server.url}/session/${sessionId}`;
  const post = (path: string, body = {}) => request('POST', `${session}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });

  async function evaluate(expression: string) {
    const [value, noted] = await post('execute/sync', {
      script: withProblems(expression),
      args: [],
    });
    problems.push(...noted.split('\n').filter(Boolean));
    return value;
  }

  async function resize({ width, height }: Size) {
    const toolbar = await evaluate('outerHeight - innerHeight');
    await post('window/rect', { width, height: height + toolbar });
  }

  await waitFor('the window to open', () => evaluate('innerHeight'));
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    // The driver accepts touch actions, but gives the page a mouse all the same.
    pointer: 'mouse',
    problems,
    watcher: WATCHER,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate,
    stroke: (start, ...rest) =>
      act('pointer', [
        { type: 'pointerMove', ...start },
        { type: 'pointerDown', button: 0 },
        ...rest.map((point) => ({ type: 'pointerMove', ...point })),
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] })),
      ),
    resize,
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    close: () => request('DELETE', session).finally(server.stop),
  };
}

export function webkit() {
  const program = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver xvfb');
  const xvfb = findProgram(['Xvfb'], 'xvfb');
  return () => launch(xvfb, program);
}
