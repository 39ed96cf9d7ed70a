import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '../src');

/** What each folder may import besides itself and packages, as beginnings of paths in `src/`. */
const MAY_IMPORT = {
  game: [],
  modes: ['game/'],
  engine: ['game/', 'render/'],
  render: ['game/'],
  input: ['game/direction.ts'],
  storage: ['game/', 'modes/'],
  sharing: ['game/', 'modes/'],
  platform: [],
  ui: [
    ...['game/', 'modes/', 'render/', 'input/', 'storage/', 'sharing/', 'platform/'],
    ...['engine/client.ts', 'engine/protocol.ts'],
  ],
  serve: [],
  build: [],
};

const IMPORT = /\b(?:from|import)\s*\(?\s*['"`](\.[^'"`]*)/g;
/** `new Date(value)` only does calendar arithmetic, so it is allowed. */
const CLOCK_OR_CHANCE =
  /Math\.random|Date\.now|new Date\b(?!\(\s*[^\s)])|(?<!new )\bDate\(|\b(?:performance|crypto|Temporal)\.|\b(?:setTimeout|setInterval|requestAnimationFrame)\b/g;

const files = readdirSync(SRC, { recursive: true })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.tsx?$/.test(path));
const filesIn = (folder) => files.filter((file) => file.startsWith(`${folder}/`));
const codeOf = (file) =>
  readFileSync(join(SRC, file), 'utf8').replace(/^\s*(?:\/\*[\s\S]*?\*\/|\/\/.*)/gm, '');

function forbiddenImports(file, code) {
  const [folder] = file.split('/');
  const allowed = [`${folder}/`, ...MAY_IMPORT[folder]];
  return [...code.matchAll(IMPORT)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((target) => !allowed.some((start) => target.startsWith(start)))
    .map((target) => `${file} imports ${target}`);
}

test('every file but the entry point is in a folder that has a rule', () => {
  const strays = files.filter((file) => !(file.split('/')[0] in MAY_IMPORT));
  expect(strays.filter((file) => file !== 'main.ts' && !file.endsWith('.d.ts'))).toEqual([]);
});

test.each(Object.keys(MAY_IMPORT))('%s/ imports only what it may', (folder) => {
  expect(filesIn(folder).flatMap((file) => forbiddenImports(file, codeOf(file)))).toEqual([]);
});

test.each(['game', 'modes'])('%s/ uses no clock and no unseeded chance', (folder) => {
  const uses = (file) => (codeOf(file).match(CLOCK_OR_CHANCE) ?? []).map((it) => `${file}: ${it}`);
  expect(filesIn(folder)).not.toEqual([]);
  expect(filesIn(folder).flatMap(uses)).toEqual([]);
});

test.each([
  "import type {\n  Session,\n} from '../../engine/session.ts';",
  "export * from '../../engine/session.ts';",
  "import '../../engine/session.ts';",
  "await import('../../engine/session.ts');",
])('the import check sees %j', (code) => {
  expect(forbiddenImports('ui/a/b.ts', code)).toEqual(['ui/a/b.ts imports engine/session.ts']);
});

test.each(['Math.random()', 'Date.now()', 'new Date()', 'new Date;', 'performance.now()'])(
  'the clock check sees %s',
  (code) => expect(code.match(CLOCK_OR_CHANCE)).toHaveLength(1),
);
