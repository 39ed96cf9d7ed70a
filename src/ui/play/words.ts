/** Wording that more than one screen uses. */

import type { Result } from '../../game/run.ts';
import { describeSetup } from '../../modes/setup.ts';
import type { Showing } from '../app/state.ts';

export const ENDING_WORDS: Record<Result['ending'], string> = {
  wall: 'Hit a wall',
  self: 'Bit your own tail',
  filled: 'Filled the board',
  quota: 'Level finished',
  left: 'Ended by you',
};

export const titleOf = ({ setup, title }: Omit<Showing, 'run'>) =>
  (title ?? describeSetup(setup)).join(' · ');
