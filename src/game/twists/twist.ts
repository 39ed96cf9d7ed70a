/** What a twist is: a line for players, and the moments of a step at which it acts. */

import type { Food, Game } from '../state.ts';

export interface Twist {
  summary: string;
  /** After the first apples are placed. */
  onStart?(game: Game): void;
  /** After the head has taken food of a kind, before apples are replaced. */
  onEat?: Partial<Record<Food['kind'], (game: Game, food: Food) => void>>;
  /** After a new apple is placed. */
  onServe?(game: Game, apple: Food): void;
  /** Last in every step that does not end the game. */
  onTick?(game: Game): void;
  /** When the way is blocked. True keeps the snake alive where it is. */
  forgivesCrash?(game: Game): boolean;
}
