import { expect, test } from 'vitest';
import { playBack, resultOf } from '../../src/game/run.ts';
import { ENDINGS } from '../../src/game/state.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { MODES } from '../../src/modes/setup.ts';
import frozen from '../fixtures/runs.json';

// If one fails, undo the change and make it a new rule: players' runs and links would break too.
test.each(frozen)('$name plays to the same result for ever', ({ run, result }) => {
  const game = playBack(run);
  expect([game.tick, resultOf(game)]).toEqual([run.ticks, result]);
});

test('every mode, every pair of twists and every ending has a frozen run', () => {
  const names = frozen.map(({ name }) => name);
  expect(Object.keys(MODES).filter((mode) => !names.includes(`mode=${mode}`))).toEqual([]);
  const mixes = frozen.map(({ run }) => run.rules.twists.join());
  const wanted = TWIST_NAMES.flatMap((one, at) => [
    one,
    ...TWIST_NAMES.slice(at + 1).map((two) => `${one},${two}`),
  ]);
  expect(wanted.filter((mix) => !mixes.includes(mix))).toEqual([]);
  expect(new Set(frozen.map(({ result }) => result.ending))).toEqual(new Set([...ENDINGS, 'left']));
});
