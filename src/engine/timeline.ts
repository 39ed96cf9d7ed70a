/** What a live session and a replay have in common: a game that moves with the page's clock. */

import type { Game, GameEvent } from '../game/state.ts';
import type { View } from '../render/view.ts';
import type { Command, Status } from './protocol.ts';

/** The pause after a portal or a flip, to find the head again. */
export const BEAT_MS = 450;

export interface Timeline {
  readonly game: Game;
  /** Acts on a command that concerns it, and ignores any other. */
  obey(command: Command): void;
  /** Brings the game up to a frame's time, and hands over what happened since the last one. */
  advance(time: number): { events: GameEvent[]; newTurns: string };
  view(): View;
  status(): Pick<Status, 'phase' | 'count' | 'isWaiting' | 'rivalScore' | 'speed'>;
  /** Whether time alone will change anything. */
  isMoving(): boolean;
}
