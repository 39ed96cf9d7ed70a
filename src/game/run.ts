/**
 * A run is one value: rules, seed, turns and the last tick. Resume, replay, ghost, challenge and
 * regression test are all that value played through `step`.
 */

import { DIRECTIONS, type Direction } from './direction.ts';
import type { Rules } from './rules.ts';
import type { Ending, Game } from './state.ts';
import { createGame, step } from './step.ts';

export interface Run {
  rules: Rules;
  seed: number;
  /** Each turn is the ticks since the one before, then a direction's initial: `1u4l2d`. */
  turns: string;
  ticks: number;
}

/** Directions by the tick on which they were taken, in order. The first step is tick 1. */
export type Turns = Map<number, Direction>;

export interface Result {
  score: number;
  length: number;
  apples: number;
  elapsed: number;
  splits: number[];
  /** `left` is a run that the player ended, or one that is still going. */
  ending: Ending | 'left';
}

export const writeTurn = (gap: number, direction: Direction) => `${gap}${direction[0]}`;

export function readTurns(text: string): Turns {
  const turns: Turns = new Map();
  let tick = 0;
  for (const [, gap, initial] of text.matchAll(/(\d+)(\D)/g)) {
    tick += Number(gap);
    turns.set(tick, DIRECTIONS.find((direction) => direction[0] === initial) as Direction);
  }
  return turns;
}

/** The direction of a recorded game's next step. */
export const nextDirection = (game: Game, turns: Turns) =>
  turns.get(game.tick + 1) ?? game.heading ?? 'up';

/** Plays recorded turns up to a tick, or to the game's end if that comes first. */
export function playTo(game: Game, turns: Turns, tick: number): Game {
  while (game.tick < tick && !game.ending) step(game, nextDirection(game, turns));
  return game;
}

export const playBack = (run: Run) =>
  playTo(createGame(run.rules, run.seed), readTurns(run.turns), run.ticks);

export function resultOf(game: Game): Result {
  return {
    score: game.score,
    length: game.snake.length,
    apples: game.eaten,
    elapsed: game.elapsed,
    splits: [...game.splits],
    ending: game.ending ?? 'left',
  };
}
