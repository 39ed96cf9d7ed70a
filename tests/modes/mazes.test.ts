import { expect, test } from 'vitest';
import { setupOf } from '../../src/modes/address.ts';
import { MAZES } from '../../src/modes/mazes.ts';
import { rulesOf } from '../../src/modes/setup.ts';
import { boardFlaws } from '../game/floor.ts';

const mazeWith = (parts: string) => rulesOf(setupOf(`mode=maze&${parts}`));

test('there are five', () => {
  expect(new Set(Object.values(MAZES)).size).toBe(5);
});

test.each(Object.keys(MAZES))('%s wraps, has the bonus and is fair', (layout) => {
  const rules = mazeWith(`layout=${layout}`);
  expect(MAZES[layout]).toMatch(/^(\s+[.#>]{14}){18}$/);
  expect(rules).toMatchObject({ wrap: true, twists: ['bonus'] });
  expect(boardFlaws(rules)).toEqual([]);
});

test('apples are worth more at higher speed', () => {
  const speeds = ['slow', 'normal', 'fast', 'turbo'];
  expect(speeds.map((speed) => mazeWith(`speed=${speed}`).appleScore)).toEqual([1, 2, 3, 5]);
});

test('twists join the bonus', () => {
  expect(mazeWith('twists=zen,bonus,portal').twists).toEqual(['portal', 'bonus', 'zen']);
});
