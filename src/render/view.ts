import type { Direction } from '../game/direction.ts';
import type { Game } from '../game/state.ts';

export interface TurnMark {
  tick: number;
  cell: number;
  direction: Direction;
}

/** One moment of a game, as it is to be drawn. */
export interface View {
  game: Game;
  /** Where the head looks, which is the next turn if one is waiting. */
  facing: Direction | null;
  /** How far the head has come into its cell, from 0 to 1. Past 1 it is leaving for the next. */
  progress: number;
  /** The other racer. */
  ghost?: Game;
  /** A replay's latest turns. */
  marks?: TurnMark[];
}
