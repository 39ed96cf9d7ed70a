import { describe, expect } from 'vitest';
import { gapBetween, OUTSIDE, shifted } from '../../src/game/board.ts';
import { DIRECTIONS, type Direction } from '../../src/game/direction.ts';
import { playedTo, resumeAt } from '../support/history.ts';
import { firstRunTo } from '../support/moments.ts';
import { type Paced, test } from '../support/paced.ts';
import { textOf } from '../support/sheets.ts';

const caption = (paced: Paced) => textOf(paced, '#caption')();

/** Takes up a run whose snake has this length and room around it, and steers it in a tight ring. */
async function circle(paced: Paced, mode: string, length: number) {
  const record = firstRunTo(
    `mode=${mode}`,
    ({ snake, rules, food }) =>
      snake.length === length &&
      snake.every(({ entered }) => entered === snake[0].entered) &&
      [-2, 2].every((by) => shifted(rules, snake[0].cell, by, by) !== OUTSIDE) &&
      food.every(({ cell }) => gapBetween(rules, cell, snake[0].cell) > 1),
  );
  await paced.open();
  const { heading } = await resumeAt(paced, record);
  const at = DIRECTIONS.indexOf(heading as Direction);
  await paced.tap('Resume');
  await paced.until('countdown');
  for (const turn of [1, 2, 3]) await paced.swipe(DIRECTIONS[(at + turn) % 4] as Direction);
  return paced.move(3);
}

const ROWS = [
  { mode: 'wireframe', board: '50x50', head: '25,25', heading: 'right', length: '1' },
  { mode: 'nibbles', board: '30x30', head: '5,5', heading: 'right', length: '3' },
  { mode: 'tiny', board: '10x10', head: '0,0', heading: 'right', length: '1' },
  { mode: 'passage', board: '32x24', head: '0,1', heading: 'down', length: '2' },
  { mode: 'tiles', board: '25x25', head: '12,12', heading: 'none', length: '1' },
];

test.for(ROWS)('$mode waits where it should, and eats by touch', async (row, { paced }) => {
  const { run, result } = playedTo(`mode=${row.mode}`, (game) => game.eaten === 1, 2);
  await paced.open(`mode=${row.mode}&seed=2`);
  expect((await paced.pass(3000)).data).toMatchObject({ ...row, phase: 'ready' });
  expect(await paced.follow(run)).toMatchObject({ score: 1, length: result.length });
});

describe('Wireframe', () => {
  test('shows its score, then Gameover, and a fresh board 5 s later', async ({ paced }) => {
    await circle(paced, 'wireframe', 5);
    expect(await caption(paced)).toBe('Gameover');
    expect((await paced.pass(4700)).phase).toBe('over');
    await paced.pass(300);
    expect(await paced.until('ready')).toMatchObject({ head: [25, 25], best: 4 });
    expect(await caption(paced)).toBe('Score: 0');
  });

  test('keeps a result that has been touched', async ({ paced }) => {
    await circle(paced, 'wireframe', 5);
    await paced.calmDown();
    await paced.fingers.tap(paced.fingers.home);
    await paced.pass(10_000);
    await paced.tap('Replay');
    await paced.until('replay');
  });
});

test.for([
  ['nibbles', 'over', 'Game Over'],
  ['tiny', 'over', ''],
  ['tiles', 'playing', ''],
] as const)('in %s a snake that chases its tail is %s', async ([mode, phase, words], { paced }) => {
  expect((await circle(paced, mode, 4)).phase).toBe(phase);
  expect(await caption(paced)).toBe(words);
});

test('Tiny ignores a first swipe into the wall', async ({ paced }) => {
  await paced.open('mode=tiny');
  expect((await paced.swipe('up')).phase).toBe('ready');
  expect(await paced.swipe('down')).toMatchObject({ phase: 'playing', head: [0, 1] });
});

test('Tiles sets off any way, and then cannot reverse', async ({ paced }) => {
  await paced.open('mode=tiles');
  expect((await paced.swipe('left')).head).toEqual([11, 12]);
  await paced.swipe('right');
  expect((await paced.pass(150)).head).toEqual([10, 12]);
});

test('in Passage, after a moment, any direction starts the next game', async ({ paced }) => {
  await paced.open('mode=passage');
  expect(await caption(paced)).toBe('Press an arrow or swipe');
  await circle(paced, 'passage', 5);
  expect(await caption(paced)).toBe('GAME OVER\nPress an arrow or swipe');
  expect((await paced.swipe('right')).phase).toBe('over');
  await paced.calmDown();
  await paced.swipe('up');
  expect(await paced.until('playing')).toMatchObject({ head: [0, 2], heading: 'down', best: 3 });
  expect(await caption(paced)).toBe('');
});
