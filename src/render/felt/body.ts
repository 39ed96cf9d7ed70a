/**
 * The snake as a tube through the middles of its cells. Each cell paints its own stretch, so
 * corners, wrapped edges and portals need no special case, and the middle of the body never changes.
 * A place along the tube is counted in cells from the head's cell.
 */

import { neighbour } from '../../game/board.ts';
import { DELTA, type Direction, OPPOSITE } from '../../game/direction.ts';
import { foodAt } from '../../game/food.ts';
import { placeOf } from '../../game/snake.ts';
import type { Segment } from '../../game/state.ts';
import { type Pen, type Scene, type Sprite, spriteAt } from '../look.ts';
import { oval, polygon } from '../shapes.ts';

const RADIUS = 0.33;
const TIP_RADIUS = 0.08;
const TAPER_CELLS = 2;
const BULGE = 1.36;
export const OUTLINE = 0.065;

function tipOf({ game, facing, progress }: Scene): number {
  const last = game.snake.length - 0.75;
  if (progress <= 1) return game.vacated ? last + 1 - progress : last;
  const ahead = facing && foodAt(game, neighbour(game.rules, game.snake[0].cell, facing));
  return ahead?.kind === 'apple' ? last : last + 1 - progress;
}

function radiusAt(place: number, tip: number): number {
  const thinness = Math.max(0, 1 - (tip - place) / TAPER_CELLS);
  return RADIUS - (RADIUS - TIP_RADIUS) * thinness ** 2;
}

/** The head and the tail can share a cell while one leaves and the other enters. */
function segmentsIn({ game }: Scene, cell: number): Segment[] {
  const leaving = game.vacated?.cell === cell ? game.vacated : undefined;
  return [leaving, game.occupants[cell]].filter((segment) => segment !== undefined);
}

/** The two halves of a segment: which way each lies from the middle, and which way places run. */
const halvesOf = (segment: Segment): [Direction, number][] => [
  [segment.left, -1],
  [OPPOSITE[segment.entered], 1],
];

export function paintTube(pen: Pen, scene: Scene, cell: number, colour: string, swell: number) {
  for (const segment of segmentsIn(scene, cell)) {
    const tip = tipOf(scene);
    const front = Math.max(0, 1 - scene.progress);
    const middle = placeOf(scene.game, segment);
    const width = (place: number) => radiusAt(place, tip) + swell;
    for (const [direction, sign] of halvesOf(segment)) {
      const from = Math.max(front, Math.min(middle, middle + sign / 2));
      const to = Math.min(tip, Math.max(middle, middle + sign / 2));
      if (from >= to) continue;
      const [dx, dy] = DELTA[direction];
      const edge = (place: number, side: number) => {
        const [along, across] = [(place - middle) * sign, side * width(place)];
        return [dx * along + dy * across, dy * along + dx * across] as const;
      };
      polygon(pen, colour, ...edge(from, 1), ...edge(to, 1), ...edge(to, -1), ...edge(from, -1));
      if (to === tip) oval(pen, colour, ...edge(tip, 0), width(tip));
    }
    const isRound = segment.full || segment.entered !== segment.left;
    if (isRound && middle >= front && middle <= tip) {
      oval(pen, colour, 0, 0, radiusAt(middle, tip) * (segment.full ? BULGE : 1) + swell);
    }
  }
}

export function paintMarkings(pen: Pen, scene: Scene, cell: number): void {
  const { game, palette } = scene;
  for (const segment of segmentsIn(scene, cell)) {
    const tip = tipOf(scene);
    const place = placeOf(game, segment);
    if (place === 0 || place > tip) continue;
    const size = radiusAt(place, tip) * (segment.full ? 0.85 : 0.62);
    if (segment.rank % 2 && !segment.full) oval(pen, palette.marking, 0, 0, size * 0.42);
    else polygon(pen, palette.marking, size, 0, 0, size, -size, 0, 0, -size);
  }
}

/** A dark hole wherever the body goes into a portal or comes out of one. */
export function paintHoles(pen: Pen, { game, palette }: Scene, cell: number): void {
  const segment = game.occupants[cell];
  if (!segment || !game.rules.twists.includes('portal')) return;
  for (const [direction, sign] of halvesOf(segment)) {
    const next = game.snake[placeOf(game, segment) + sign];
    const [dx, dy] = DELTA[direction];
    if (next && next.cell !== neighbour(game.rules, cell, direction)) {
      oval(pen, palette.ink, dx / 2, dy / 2, dx ? 0.15 : 0.48, dx ? 0.48 : 0.15);
    }
  }
}

/** The cells whose stretch of tube moves between ticks. */
export function movingStretches(scene: Scene): Sprite[] {
  const { game, progress } = scene;
  const tail = [...game.snake.slice(-TAPER_CELLS - 1), ...(game.vacated ? [game.vacated] : [])];
  const tip = tipOf(scene);
  // The neck moves under the head's own sprite, unless a portal lies between them.
  const neck = `${game.tick} ${game.events.length > 0 && progress}`;
  const taperOf = (segment: Segment): Sprite => {
    const fromTip = tip - placeOf(game, segment);
    const isTapering = fromTip > -0.5 && fromTip < TAPER_CELLS + 0.5;
    // The tick counts even where the taper is the same, since a portal's hole closes behind the tail.
    return spriteAt(game, segment.cell, `tail ${game.tick} ${isTapering && tip}`);
  };
  return [
    ...game.snake.slice(0, 2).map(({ cell }) => spriteAt(game, cell, neck)),
    ...tail.map(taperOf),
  ];
}
