/** Reads the game's public state from the data attributes of `#game`. */

import type { Page } from 'playwright-core';
import type { Direction } from '../../src/game/direction.ts';

export type Point = [x: number, y: number];
export type GameState = ReturnType<typeof parse>;
type Data = Record<string, string | undefined>;

const wordsOf = (text = '') => text.split(' ').filter(Boolean);
const pairOf = (text = '') => text.split(/[,x]/).map(Number) as Point;

function parse(data: Data) {
  const [columns, rows] = pairOf(data.board);
  return {
    phase: data.phase ?? 'loading',
    score: Number(data.score),
    best: Number(data.best),
    length: Number(data.length),
    columns,
    rows,
    head: pairOf(data.head),
    food: wordsOf(data.food).map(pairOf),
    heading: (data.heading ?? 'none') as Direction | 'none',
    twists: wordsOf(data.twists),
    /** Every data attribute as written, by its `dataset` name. */
    data,
  };
}

export const readState = async (page: Page) =>
  parse(await page.evaluate(() => ({ ...document.getElementById('game')?.dataset })));

/** The state as soon as it differs from `known`, or as it stands after `patience` ms. */
export async function nextState(page: Page, known: GameState, patience = 250) {
  const data = await page.evaluate(
    async ([before, ms]) => {
      if (JSON.stringify({ ...document.getElementById('game')?.dataset }) === before) {
        await new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(document.getElementById('game') ?? document, { attributes: true });
          setTimeout(() => resolve(observer.disconnect()), ms);
        });
      }
      return { ...document.getElementById('game')?.dataset };
    },
    [JSON.stringify(known.data), patience] as const,
  );
  return parse(data);
}
