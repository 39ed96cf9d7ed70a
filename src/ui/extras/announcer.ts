/** Tells screen readers of the score, a pause and the result, and of nothing else. */

import { type AppState, type AppStore, bestOf, isEnded, phaseOf } from '../app/state.ts';
import { setText } from '../play/dom.ts';
import { ENDING_WORDS } from '../play/words.ts';
import { verdictOf } from './verdict.ts';

/** Apples that come quicker than this are passed over. */
const QUIET_MS = 3000;

function describePhase(state: AppState): string | undefined {
  const { result } = state.status ?? {};
  if (phaseOf(state) === 'paused') return `Paused. Score ${result?.score}.`;
  if (!result || !isEnded(state)) return undefined;
  const verdict = verdictOf(state);
  const sentences = [ENDING_WORDS[result.ending], `Score ${result.score}`, `Best ${bestOf(state)}`];
  return `${[...sentences, verdict?.headline, verdict?.stars && `${verdict.stars} of 3 stars`].filter(Boolean).join('. ')}.`;
}

export function announce(store: AppStore): void {
  let lastScoreTime = -Infinity;
  store.subscribe((state, before) => {
    if (phaseOf(state) !== phaseOf(before)) return setText('announcer', describePhase(state) ?? '');
    const score = state.status?.result.score;
    const hasScored = phaseOf(state) === 'playing' && score !== before.status?.result.score;
    if (!hasScored || performance.now() - lastScoreTime < QUIET_MS) return;
    lastScoreTime = performance.now();
    setText('announcer', `Score ${score}`);
  });
}
