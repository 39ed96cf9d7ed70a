import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playBack, readTurns, resultOf, writeTurn } from '../../src/game/run.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { anyRules, anySeed, erraticPlayer, seeded } from '../support/arbitraries.ts';
import { playRun } from '../support/recorder.ts';

test('turns are written as gaps and read as ticks', () => {
  const text = writeTurn(1, 'up') + writeTurn(12, 'left') + writeTurn(2, 'down');
  expect(text).toBe('1u12l2d');
  expect([...readTurns(text)]).toEqual([
    [1, 'up'],
    [13, 'left'],
    [15, 'down'],
  ]);
});

test('playback stops at the last tick, or at a crash before it', () => {
  const run = { rules: openBoard(10, 12), seed: 1, turns: '', ticks: 3 };
  expect(resultOf(playBack(run))).toMatchObject({ ending: 'left', elapsed: 3 * 165 });
  expect(playBack({ ...run, ticks: 500 })).toMatchObject({ ending: 'wall', tick: 8 });
});

test('playing back a stored run gives the same game', () => {
  const property = fc.property(anyRules, anySeed, (rules, seed) => {
    const { run, game } = playRun(rules, seed, erraticPlayer(seed), ({ tick }) => tick >= 80);
    expect(playBack(JSON.parse(JSON.stringify(run)))).toEqual(game);
  });
  fc.assert(property, seeded(40));
});
