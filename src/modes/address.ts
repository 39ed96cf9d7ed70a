/**
 * Setups as text: `mode=classic&size=medium&speed=normal&apples=1&twists=portal,rush&seed=42`.
 * The same form is the page's address and, without the seed, the key that records are kept under.
 */

import { MAX_SEED } from '../game/rules.ts';
import { inOrder, TWIST_NAMES } from '../game/twists/table.ts';
import { LEVELS } from './levels.ts';
import { MAZES } from './mazes.ts';
import { APPLE_COUNTS, SIZES, SPEEDS } from './mode.ts';
import { DEFAULT_SETUP, MODES, modeOf, type Setup } from './setup.ts';

/** The page, the worker and Node all have this, but this folder is typed for none of them. */
declare const URLSearchParams: new (text: string) => Iterable<[string, string]>;

/** Reads one part's value, or throws what is wrong with it. */
type PartReader = (text: string) => unknown;

function refuse(text: string, expected: string): never {
  throw new Error(`“${text.slice(0, 40)}” is not ${expected}`);
}

const oneOf =
  (choices: readonly (string | number)[]): PartReader =>
  (text) =>
    choices.find((choice) => `${choice}` === text) ?? refuse(text, `one of ${choices.join(', ')}`);

const wholeNumber =
  (least: number, most: number): PartReader =>
  (text) =>
    /^\d+$/.test(text) && +text >= least && +text <= most
      ? +text
      : refuse(text, `a whole number from ${least} to ${most}`);

const isDate = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

const READERS = new Map<string, PartReader>([
  ['mode', oneOf(Object.keys(MODES))],
  ['size', oneOf(Object.keys(SIZES))],
  ['speed', oneOf(Object.keys(SPEEDS))],
  ['apples', oneOf(APPLE_COUNTS)],
  ['twists', (text) => inOrder((text.match(/[^\s,]+/g) ?? []).map(oneOf(TWIST_NAMES)) as string[])],
  ['layout', oneOf(Object.keys(MAZES))],
  ['level', wholeNumber(1, LEVELS.length)],
  ['date', (text) => (isDate(text) ? text : refuse(text, 'a date like 2027-01-31'))],
  ['seed', wholeNumber(0, MAX_SEED)],
  ['assist', (text) => oneOf(['on', 'off'])(text) === 'on'],
]);

/** Always gives a playable setup: a bad part takes its default and is named in `problems`. */
export function readAddress(
  address: string,
  defaults: Partial<Setup> = {},
): { setup: Setup; problems: string[] } {
  const setup = { ...DEFAULT_SETUP, ...defaults };
  const problems: string[] = [];
  const parts = new Map(new URLSearchParams(address.replace(/^#/, '').toLowerCase()));
  for (const [name, text] of parts) {
    const read = READERS.get(name);
    try {
      if (read) Object.assign(setup, { [name]: read(text.trim()) });
      else problems.push(`“${name.slice(0, 40)}” is not part of a setup.`);
    } catch (error) {
      problems.push(`Unknown ${name}: ${(error as Error).message}.`);
    }
  }
  if (parts.get('twists') && setup.twists.length > 0 && !modeOf(setup).options.includes('twists')) {
    problems.push(`The twists are left out: ${modeOf(setup).name} has its own rules.`);
  }
  return { setup, problems };
}

/** Names a setup by the parts that make a difference to its mode. */
export function addressOf(setup: Setup): string {
  // Every maze has the bonus twist, so asking for it changes nothing.
  const twists = inOrder(setup.twists).filter(
    (twist) => setup.mode !== 'maze' || twist !== 'bonus',
  );
  const parts = { ...setup, twists };
  return (['mode', ...modeOf(setup).options, 'seed'] as const)
    .filter((name) => `${parts[name] ?? ''}` !== '')
    .map((name) => `${name}=${parts[name]}`)
    .join('&');
}

export const keyOf = (setup: Setup) =>
  addressOf({ ...setup, seed: undefined }) + (setup.assist ? '&assist=on' : '');

export const setupOf = (key: string) => readAddress(key).setup;
