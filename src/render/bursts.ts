/** The moment of eating, crashing or jumping: a ring and a few crumbs, close to where it happened. */

import type { GameEvent } from '../game/state.ts';
import { type Palette, type Pen, type Scene, type Sprite, spriteAt } from './look.ts';
import { FULL_TURN, oval, ring } from './shapes.ts';

export const BURST_MS = 420;
const CRUMBS = 8;

export interface Burst extends GameEvent {
  since: number;
}

const COLOURS: Partial<Record<GameEvent['kind'], keyof Palette>> = {
  apple: 'apple',
  poison: 'poison',
  bonus: 'bonus',
  block: 'wall',
  shed: 'snake',
  win: 'bonus',
};

export function burstSprite({ game, palette }: Scene, burst: Burst, time: number): Sprite {
  const age = Math.max(0, time - burst.since) / BURST_MS;
  const colour = palette[COLOURS[burst.kind] ?? 'ink'];
  const size = ['crash', 'win', 'bonus'].includes(burst.kind) ? 1.7 : 1.15;
  // A ring that closes in leads the eye to a head that is somewhere new.
  const isFinder = burst.kind === 'portal' || burst.kind === 'flip';
  const paint = (pen: Pen) => {
    const spread = size * (1 - (1 - age) ** 3);
    if (isFinder) return ring(pen, colour, 0.1, 1.7 - spread);
    pen.rotate(burst.cell);
    for (let crumb = 0; crumb < CRUMBS; crumb++) {
      pen.rotate(FULL_TURN / CRUMBS);
      oval(pen, colour, spread * (crumb % 2 ? 1 : 0.72), 0, 0.15 * (1 - age));
    }
  };
  const sprite = spriteAt(game, burst.cell, `${burst.kind} ${age}`, { top: paint });
  return { ...sprite, reach: isFinder ? 1.8 : size + 0.15 };
}
