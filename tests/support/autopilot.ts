/**
 * Plays an open board by real swipes, from the page contract alone. It decides afresh at every
 * cell, so a swipe that a busy machine delivers late costs a detour and not the test.
 */

import { DELTA, DIRECTIONS, type Direction, OPPOSITE } from '../../src/game/direction.ts';
import { type GameState, nextState, type Point } from './contract.ts';
import type { Player } from './player.ts';

const distance = (a: Point, b: Point) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const ahead = ([x, y]: Point, way: Direction): Point => [x + DELTA[way][0], y + DELTA[way][1]];
const hasEnded = ({ phase }: GameState) => phase === 'over' || phase === 'won';

/** The page does not list the body, but it lies where the head has been. Newest first. */
export function extendTrail(trail: Point[], { head, length }: GameState): Point[] {
  const cells = [...trail];
  for (let last = cells[0]; last && distance(last, head) > 0; last = cells[0]) {
    const [dx, dy] = [Math.sign(head[0] - last[0]), Math.sign(head[1] - last[1])];
    cells.unshift(dx ? [last[0] + dx, last[1]] : [last[0], last[1] + dy]);
  }
  return cells.length > 0 ? cells.slice(0, length) : [head];
}

export function towardsFood(state: GameState, trail: Point[]): Direction {
  const { head, heading, food, columns, rows } = state;
  const isFree = ([x, y]: Point) =>
    x >= 0 && y >= 0 && x < columns && y < rows && trail.every((it) => distance(it, [x, y]) > 0);
  const costOf = (way: Direction) => {
    const cell = ahead(head, way);
    if (!isFree(cell) || OPPOSITE[way] === heading) return 10_000;
    const isDeadEnd = !DIRECTIONS.some((next) => isFree(ahead(cell, next)));
    const walk = Math.min(999, ...food.map((apple) => distance(cell, apple)));
    // Every turn is a chance to be late, so going straight on wins a tie.
    return (isDeadEnd ? 1000 : 0) + walk + (way === heading ? 0 : 0.5);
  };
  return DIRECTIONS.reduce((best, way) => (costOf(way) < costOf(best) ? way : best));
}

/** Follows the game until it `isDone`, steering once at each cell. */
async function drive(
  player: Player,
  isDone: (state: GameState) => boolean,
  steer: (state: GameState, trail: Point[]) => Direction | undefined,
  timeout: number,
): Promise<GameState> {
  const deadline = Date.now() + timeout;
  let trail: Point[] = [];
  let steeredAt = '';
  let state = await player.state();
  for (; !isDone(state); state = await nextState(player.page, state)) {
    player.check();
    if (Date.now() > deadline)
      throw new Error(`The autopilot gave up: ${JSON.stringify(state.data)}`);
    const { phase, head, heading } = state;
    trail = extendTrail(phase === 'ready' ? [] : trail, state);
    if (phase === 'paused') {
      // The game pauses itself after a stall, and forgets its waiting turns.
      await player.tap('Resume');
      steeredAt = '';
    } else if (hasEnded(state)) {
      await player.tap('Play again');
      await player.until((next) => !hasEnded(next));
    } else if (phase === 'ready') {
      await player.fingers.flick(towardsFood(state, trail));
    } else if ((phase === 'playing' || phase === 'countdown') && steeredAt !== `${head}`) {
      steeredAt = `${head}`;
      const way = steer(state, trail);
      if (way && way !== heading) await player.fingers.flick(way);
    }
  }
  return state;
}

/**
 * Plays until the score is at least `score`, and leaves the snake moving. After an accident it
 * plays again, so a shorter run may have been stored on the way. `speed=slow` makes that rare.
 */
export const eat = (player: Player, score: number, timeout = 90_000) =>
  drive(player, (state) => state.score >= score, towardsFood, timeout);

/** Runs straight on into a wall, which the board must have. Any apple in the way is eaten. */
export const crash = (player: Player, timeout = 30_000) =>
  drive(player, hasEnded, () => undefined, timeout);
