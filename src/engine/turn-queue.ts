/** Turns that are waiting for their tick, so that two quick ones are neither lost nor folded. */

import { type Direction, OPPOSITE } from '../game/direction.ts';
import { isOpen, isReversal } from '../game/snake.ts';
import type { Game } from '../game/state.ts';

const CAPACITY = 3;

/** The queue with one more turn, or the same queue if the turn is a repeat, a reversal or a fourth. */
export function withTurn(game: Game, queue: Direction[], direction: Direction): Direction[] {
  const next = queue[0] ?? game.heading;
  // Whatever was planned, a turn that avoids a crash on the very next step comes first.
  const isBlocked = next && !isOpen(game, next);
  // A snake that has stopped sets off only when steered, even straight on.
  const isIdle = game.stance === 'stopped' && queue.length === 0;
  if ((isBlocked || isIdle) && isOpen(game, direction)) return [direction];
  const last = queue.at(-1);
  const isUseless = last
    ? direction === last || direction === OPPOSITE[last]
    : direction === game.heading || isReversal(game, direction);
  return isUseless || queue.length === CAPACITY ? queue : [...queue, direction];
}
