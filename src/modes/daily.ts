/**
 * One board for each calendar date, worked out from the date alone. A date's board must never
 * change, so this file holds its own numbers and borrows no preset that could be retuned.
 */

import { type Dice, diceFor } from '../game/random.ts';
import { inOrder, type TwistName } from '../game/twists/table.ts';
import { type Mode, openBoard } from './mode.ts';

const COLUMNS = 14;
const ROWS = 18;
const START_ROW = 9;

/** Each weekday's twist, from Sunday. */
const FEATURED: TwistName[] = ['rush', 'bonus', 'portal', 'winged', 'poison', 'blocks', 'flip'];
const EXTRAS: TwistName[] = ['bonus', 'poison', 'winged', 'rush'];

const dayNumber = (date: string) => Date.parse(date) / 86_400_000;

/**
 * Short bars in symmetric pairs. None touches another, an edge or the starting row, so there is
 * a way round each: no dead ends, and no floor cut off.
 */
function scatterWalls(dice: Dice): number[] {
  const walls: [x: number, y: number][] = [];
  const isMirrored = dice(2) === 0;
  const wanted = 12 + 4 * dice(4);
  for (let attempt = 0; attempt < 60 && walls.length < wanted; attempt++) {
    const [left, top, length, upright] = [2 + dice(4), 2 + dice(14), 2 + dice(3), dice(2)];
    const bar = Array.from({ length }, (_, along): [number, number] =>
      upright ? [left, top + along] : [left + along, top],
    );
    const pair = bar.flatMap(([x, y]): typeof walls => [
      [x, y],
      [COLUMNS - 1 - x, isMirrored ? y : ROWS - 1 - y],
    ]);
    const hasRoom = pair.every(
      ([x, y]) =>
        y !== START_ROW &&
        y < ROWS - 2 &&
        Math.abs(x - (COLUMNS - 1) / 2) > 1 &&
        walls.every(([wallX, wallY]) => Math.abs(wallX - x) > 2 || Math.abs(wallY - y) > 2),
    );
    if (hasRoom) walls.push(...pair);
  }
  return walls.map(([x, y]) => y * COLUMNS + x).sort((a, b) => a - b);
}

export const daily: Mode = {
  name: 'Daily',
  summary: 'One board a day, the same for all',
  options: ['date'],
  seed: ({ date }) => diceFor(0, 'daily seed', dayNumber(date))(2 ** 31),
  rules({ date }) {
    const dice = diceFor(0, 'daily', dayNumber(date));
    const featured = FEATURED[new Date(date).getUTCDay()] as TwistName;
    return openBoard(COLUMNS, ROWS, {
      start: { head: START_ROW * COLUMNS + 3, length: 3, heading: 'right' },
      wrap: dice(2) === 0,
      apples: dice(3) === 0 ? 3 : 1,
      tickMs: 165 - 15 * dice(3),
      twists: inOrder([featured, EXTRAS[dice(2 * EXTRAS.length)] ?? featured]),
      walls: scatterWalls(dice),
    });
  },
  boardName: ({ date }) => date,
};
