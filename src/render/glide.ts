import { pointOf } from '../game/board.ts';
import { DELTA, type Direction } from '../game/direction.ts';
import type { Game } from '../game/state.ts';

/** Where a head is between cells. While it crosses a wrapping edge, it is on both sides. */
export function glidingPoints(game: Game, progress: number, next: Direction): [number, number][] {
  const { columns, rows } = game.rules;
  const head = game.snake[0];
  const [dx, dy] = DELTA[progress > 1 ? next : head.entered];
  const [cellX, cellY] = pointOf(game.rules, head.cell);
  const [x, y] = [cellX + dx * (progress - 1), cellY + dy * (progress - 1)];
  const across = (at: number, side: number) => (at < 0 ? side : at > side - 1 ? -side : 0);
  const [shiftX, shiftY] = [across(x, columns), across(y, rows)];
  const points: [number, number][] = [[x, y]];
  if (shiftX || shiftY) points.push([x + shiftX, y + shiftY]);
  return points;
}
