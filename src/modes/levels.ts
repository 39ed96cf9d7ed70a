/** The campaign's levels, in order. `layout.ts` explains their pictures. */

import type { Level } from './campaign.ts';
import * as levels from './levels/all.ts';

export const LEVELS: Level[] = Object.values(levels);
