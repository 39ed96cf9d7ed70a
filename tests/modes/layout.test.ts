import { expect, test } from 'vitest';
import { createGame } from '../../src/game/step.ts';
import { picturedBoard } from '../../src/modes/layout.ts';
import { boardFlaws } from '../game/floor.ts';
import { picture, pictureOf } from '../support/pictures.ts';

test('a picture gives the walls, the head and its heading', () => {
  const rules = picturedBoard('#.... .<...', { apples: 0 });
  expect(pictureOf(createGame(rules, 1))).toBe(
    picture(`
      # . . . .
      . @ < < .`),
  );
});

test.each([
  ['..>.... ....... .......', []],
  ['..>.... ....... .#.....', ['dead end behind 0,1']],
  ['..>.... ##..... .#.....', ['dead end behind 2,0', 'dead end behind 1,0', 'sealed at 0,2']],
  [
    '..>.... ...#... ...#...',
    ['dead end behind 4,0', 'dead end behind 3,0', 'dead end behind 2,0'],
  ],
  ['...>... ....... .......', ['no room to start']],
])('the check that every layout must pass finds in %s: %j', (text, flaws) => {
  expect(boardFlaws(picturedBoard(text, {})).sort()).toEqual(flaws.sort());
});
