/** Levels in order: eat the quota to open the next, in few moves for more stars. */

import type { Rules } from '../game/rules.ts';
import { picturedBoard } from './layout.ts';
import { LEVELS } from './levels.ts';
import type { Mode } from './mode.ts';

export interface Level {
  name: string;
  picture: string;
  rules: Partial<Rules> & Pick<Rules, 'quota' | 'tickMs'>;
  /** The most moves that earn three stars. */
  par: number;
}

/** The most stars earned on each level, by its number. */
export type Progress = Record<string, number>;

export const levelOf = (number: number) => LEVELS[number - 1] as Level;

/** The most moves that earn two stars. */
const twoStarMoves = (level: Level) => Math.ceil(level.par * 1.5);

export function starsFor(level: Level, moves: number): number {
  if (moves <= level.par) return 3;
  return moves <= twoStarMoves(level) ? 2 : 1;
}

/** The level after the furthest one finished. */
export const furthestOpen = (progress: Progress) =>
  Math.min(LEVELS.length, Math.max(0, ...Object.keys(progress).map(Number)) + 1);

export const campaign: Mode = {
  name: 'Campaign',
  summary: `${LEVELS.length} levels, one new trick at a time`,
  options: ['level'],
  // Everyone meets the same apples, so a count of moves means the same for all.
  seed: ({ level }) => level,
  rules: ({ level }) => picturedBoard(levelOf(level).picture, levelOf(level).rules),
  boardName: ({ level }) => `${level}. ${levelOf(level).name}`,
};
