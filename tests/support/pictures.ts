/**
 * Games as pictures. `@` is the head, and each of `^ > v <` is a segment pointing towards it.
 * `#` is a wall, `*` an apple, `x` poison and `b` a bonus creature. Two like digits are a portal.
 */

import { neighbour } from '../../src/game/board.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from '../../src/game/direction.ts';
import { foodAt } from '../../src/game/food.ts';
import type { Rules } from '../../src/game/rules.ts';
import type { Food, Game } from '../../src/game/state.ts';
import { createGame, step } from '../../src/game/step.ts';
import { openBoard } from '../../src/modes/mode.ts';

const ARROWS = '^>v<';
const FOOD_MARKS = { apple: '*', poison: 'x', bonus: 'b' };

const rowsOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));

/** A picture without its indentation, to compare with `pictureOf`. */
export const picture = (text: string) =>
  rowsOf(text)
    .map((row) => row.join(' '))
    .join('\n');

function foodFor(mark: string, cell: number): Food[] {
  if (mark === 'x') return [{ kind: 'poison', cell, since: 0, serving: 0 }];
  if (mark === 'b') return [{ kind: 'bonus', cell, since: 0, serving: 0, until: 7 }];
  if (mark === '*') return [{ kind: 'apple', cell, since: 0, serving: 1000 + cell }];
  return /\d/.test(mark) ? [{ kind: 'apple', cell, since: 0, serving: 900 + +mark }] : [];
}

/** No apples are served unless `changes` asks for them. A lone head faces right. */
export function gameFrom(text: string, changes: Partial<Rules> = {}, seed = 1): Game {
  const rows = rowsOf(text);
  const marks = rows.flat();
  const rules = openBoard(marks.length / rows.length, rows.length, {
    walls: marks.flatMap((mark, cell) => (mark === '#' ? [cell] : [])),
    start: { head: marks.indexOf('@'), length: 1, heading: 'right' },
    apples: 0,
    ...changes,
  });
  const game = createGame(rules, seed);
  for (let front = game.snake[0]; ; ) {
    const behind = (direction: Direction) => neighbour(rules, front.cell, OPPOSITE[direction]);
    const left = DIRECTIONS.find((direction, at) => marks[behind(direction)] === ARROWS[at]);
    if (!left) break;
    front.entered = left;
    front = { cell: behind(left), entered: left, left, rank: front.rank - 1, full: false };
    game.snake.push(front);
    game.occupants[front.cell] = front;
  }
  game.heading = game.snake[0].left = game.snake[0].entered;
  game.food = marks.flatMap(foodFor);
  return game;
}

export function pictureOf(game: Game): string {
  const marks = [...game.walls].map((isWall, cell) => {
    const segment = game.occupants[cell];
    if (segment) return segment === game.snake[0] ? '@' : ARROWS[DIRECTIONS.indexOf(segment.left)];
    const food = foodAt(game, cell);
    if (food) return FOOD_MARKS[food.kind];
    return isWall ? '#' : '.';
  });
  const { columns, rows } = game.rules;
  const row = (y: number) => marks.slice(y * columns, (y + 1) * columns).join(' ');
  return Array.from({ length: rows }, (_, y) => row(y)).join('\n');
}

/** Takes one step for each direction, and says how things stand. */
export function play(game: Game, ...directions: Direction[]) {
  const events: string[] = [];
  for (const direction of directions) {
    if (game.ending) break;
    step(game, direction);
    events.push(...game.events.map((event) => event.kind));
  }
  return { outcome: game.ending ?? 'alive', picture: pictureOf(game), events };
}
