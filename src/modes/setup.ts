/** The table of modes, and a setup: one mode with its options chosen. */

import type { Rules } from '../game/rules.ts';
import { campaign } from './campaign.ts';
import { daily } from './daily.ts';
import { maze } from './mazes.ts';
import type { Mode, Options } from './mode.ts';
import { classic, wrap } from './modern.ts';
import { nibbles, passage, tiles, tiny, wireframe } from './retro.ts';

export const MODES = {
  classic,
  wrap,
  maze,
  campaign,
  daily,
  wireframe,
  nibbles,
  tiny,
  passage,
  tiles,
};
export type ModeName = keyof typeof MODES;

export interface Setup extends Options {
  mode: ModeName;
  assist: boolean;
  /** A seed that the player chose. Such a run never counts as a best. */
  seed?: number;
}

export const DEFAULT_SETUP: Setup = {
  mode: 'classic',
  size: 'medium',
  speed: 'normal',
  apples: 1,
  twists: [],
  layout: 'courtyard',
  level: 1,
  date: '2027-01-01',
  assist: false,
};

export const modeOf = (setup: Setup): Mode => MODES[setup.mode];

export const rulesOf = (setup: Setup): Rules => ({
  ...modeOf(setup).rules(setup),
  assist: setup.assist,
});

/** The seed that a setup fixes, if it does. */
export const seedOf = (setup: Setup) => setup.seed ?? modeOf(setup).seed?.(setup);

/** The mode, then whatever sets this setup apart from the mode's default. */
export function describeSetup(setup: Setup): [name: string, ...details: string[]] {
  const { name, options, boardName } = modeOf(setup);
  const changed = (option: 'size' | 'speed' | 'apples') =>
    options.includes(option) && setup[option] !== DEFAULT_SETUP[option];
  const details = [
    boardName?.(setup),
    changed('size') && setup.size,
    changed('speed') && setup.speed,
    changed('apples') && `${setup.apples} apples`,
    ...(options.includes('twists') ? setup.twists : []),
    setup.seed !== undefined && `seed ${setup.seed}`,
    setup.assist && 'assist',
  ];
  return [name, ...details.filter((detail) => typeof detail === 'string')];
}
