/**
 * Puts the first stage's script and styles in the page itself, so that one request brings all that
 * is needed to play, and writes a Content-Security-Policy that admits just those.
 */

import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

const SCRIPT_TAG = /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/;
const STYLE_TAG = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

function hashesOf(html: string, tag: string): string {
  const blocks = [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))];
  const hash = (text = '') => createHash('sha256').update(text).digest('base64');
  return blocks.map(([, text]) => `'sha256-${hash(text)}'`).join(' ');
}

const policyFor = (html: string) =>
  [
    "default-src 'self'",
    `script-src 'self' ${hashesOf(html, 'script')}`,
    `style-src ${hashesOf(html, 'style')}`,
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

function takeOut(bundle: Rolldown.OutputBundle, name = ''): string {
  const file = bundle[name];
  if (!file) throw new Error(`The page refers to “${name}”, which is not in the bundle.`);
  delete bundle[name];
  return `${file.type === 'chunk' ? file.code : file.source}`.trim();
}

export function singlePage(): Plugin {
  return {
    name: 'single-page',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'] as Rolldown.OutputAsset;
        const source = `${page.source}`.replace(/^\s+(\/\/.*\n)?/gm, '');
        const script = takeOut(bundle, SCRIPT_TAG.exec(source)?.[1]);
        const styles = takeOut(bundle, STYLE_TAG.exec(source)?.[1]);
        const html = source
          .replace(SCRIPT_TAG, '')
          .replace(STYLE_TAG, () => `<style>${styles}</style>`)
          .replace('</body>', () => `<script type="module">${script}</script></body>`);
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}">`;
        page.source = html.replace('<title>', `${policy}<title>`);
      },
    },
  };
}
