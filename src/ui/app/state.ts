/** Everything that the screens show. */

import type { Phase, Status } from '../../engine/protocol.ts';
import type { Run } from '../../game/run.ts';
import type { GameEvent } from '../../game/state.ts';
import type { Progress } from '../../modes/campaign.ts';
import { DEFAULT_SETUP, type Setup } from '../../modes/setup.ts';
import type { Unfinished } from '../../storage/rows.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';
import { NO_STANDING, type Standing } from '../../storage/standing.ts';
import { newSitting, type Sitting } from './sitting.ts';
import { Store } from './store.ts';

/** A run that is on the board, to be played or watched. */
export interface Showing {
  setup: Setup;
  run: Run;
  title?: string[];
}

export type SheetName =
  | 'modes'
  | 'maze'
  | 'campaign'
  | 'daily'
  | 'challenge'
  | 'records'
  | 'settings'
  | 'install'
  | 'link';

export interface Notice {
  text: string;
  isError?: boolean;
}

export interface AppState {
  /** What the engine has been told to show. It is ahead of the rest for the time of one frame. */
  staged: Showing;
  /** These four are as of the frame on screen. There is no status until the first. */
  sitting: Sitting;
  replay?: Showing;
  status?: Status;
  events: GameEvent[];
  /** What there was to beat when the sitting began. */
  standing: Standing;
  /** Whether a challenge is waiting for Race or Watch. */
  isInvited: boolean;
  /** Whether the panels still ignore input, which may be meant for the snake. */
  isGuarded: boolean;
  /** An unfinished run that is not on the board. */
  offer?: Unfinished;
  settings: Settings;
  /** Unknown until the database has answered. */
  progress?: Progress;
  /** The open sheet, after those that Back returns to. */
  sheets: SheetName[];
  notice?: Notice;
  canSave: boolean;
}

export type AppStore = Store<AppState>;

export function createStore(): AppStore {
  const sitting = newSitting(DEFAULT_SETUP);
  return new Store<AppState>({
    staged: sitting,
    sitting,
    events: [],
    standing: NO_STANDING,
    isInvited: false,
    isGuarded: false,
    settings: DEFAULT_SETTINGS,
    sheets: [],
    canSave: true,
  });
}

export const phaseOf = (state: AppState): Phase | 'loading' => state.status?.phase ?? 'loading';

export const isLive = (state: AppState) => ['playing', 'countdown'].includes(phaseOf(state));

export const isEnded = (state: AppState) => ['over', 'won'].includes(phaseOf(state));

export const hasJustEnded = (state: AppState, before: AppState) =>
  isEnded(state) && !isEnded(before);

/** Whether the sitting has had its first move and not yet its last. */
export const isInProgress = ({ sitting }: AppState) => sitting.run.ticks > 0 && !sitting.isOver;

export const showingOf = (state: AppState): Showing => state.replay ?? state.sitting;

const rankedScore = ({ sitting, replay, status }: AppState) =>
  sitting.kind === 'ranked' && !replay ? (status?.result.score ?? 0) : 0;

export const isNewBest = (state: AppState) => rankedScore(state) > state.standing.best;

export const bestOf = (state: AppState) => Math.max(state.standing.best, rankedScore(state));
