import { expect, test } from 'vitest';
import { createGame } from '../../../src/game/step.ts';
import { blocks } from '../../../src/game/twists/blocks.ts';
import { MAZES } from '../../../src/modes/mazes.ts';
import { DEFAULT_SETUP, rulesOf } from '../../../src/modes/setup.ts';
import { gameFrom, picture, pictureOf, play } from '../../support/pictures.ts';
import { floorFlaws } from '../floor.ts';

/** The board after the given moves, with a wall wherever any seed put one. */
function everyBlock(text: string, twists, ...moves) {
  const games = Array.from({ length: 60 }, (_, seed) => gameFrom(text, { twists }, seed));
  for (const game of games) play(game, ...moves);
  const walls = games[0].walls.map((_, cell) => +games.some((game) => game.walls[cell]));
  return pictureOf({ ...games[0], walls });
}

test('every second apple leaves one wall', () => {
  const row = '. . . . . . . . . . . . . . . .';
  const game = gameFrom(`> @ * * * * . . . . . . . . . .\n${row}\n${row}`, { twists: ['blocks'] });
  const { events, picture } = play(game, 'right', 'right', 'right', 'right');
  expect(events).toEqual(['apple', 'apple', 'block', 'apple', 'apple', 'block']);
  expect([picture.match(/#/g)?.length, game.floorCells]).toEqual([2, 46]);
});

test('it is over three cells from the head, not on food, and touches no wall or edge', () => {
  const board = `
    . . . . . . . . . . . .
    @ * * . . . . . . . . .
    . . . . . . . * . . . .
    . . . . . . . . . . # .
    . . . . . . . . . . . .`;
  expect(everyBlock(board, ['blocks'], 'right', 'right')).toBe(
    picture(`
      . . . . . . . . . . . .
      > > @ . . . # # # # # .
      . . . . . . # * # . . .
      . . . . . . # # # . # .
      . . . . . . . . . . . .`),
  );
});

test('it never plugs a lane beside the body, and is left out when nowhere is fit', () => {
  const game = gameFrom(
    `
    > > > > > > > > v
    * . . . . . . . v
    * @ < < < < < < <`,
    { twists: ['blocks'] },
  );
  expect(play(game, 'left', 'up').events).toEqual(['apple', 'apple']);
});

test('it keeps clear of the end that a flip makes the head', () => {
  const board = `
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    * > @ * . . . . . . .`;
  expect(everyBlock(board, ['blocks', 'flip'], 'right', 'left')).toBe(
    picture(`
      . . . . . . . . . . .
      . . . . . . . # # # .
      . . . . . . . # # # .
      > > > @ . . . . . . .`),
  );
});

test.each(Object.keys(MAZES))('however many fall in %s, they make no dead end', (layout) => {
  for (const seed of [1, 2, 3]) {
    const game = createGame(rulesOf({ ...DEFAULT_SETUP, mode: 'maze', layout }), seed);
    for (game.eaten = 2; game.eaten < 120; game.eaten += 2) blocks.onEat.apple(game, game.food[0]);
    expect(game.events.length).toBeGreaterThan(8);
    expect(floorFlaws(game.rules, game.walls)).toEqual([]);
  }
});
