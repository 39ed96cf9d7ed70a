/** The text of the play screen: score, hint, result and notices. CSS shows each in its phase. */

import { pointOf } from '../../game/board.ts';
import { DIRECTIONS } from '../../game/direction.ts';
import { setupOfRecord } from '../app/sitting.ts';
import { type AppState, bestOf, isEnded, isNewBest, showingOf } from '../app/state.ts';
import { byId, setText, setVariables } from './dom.ts';
import { ENDING_WORDS, titleOf } from './words.ts';

const HINTS = {
  swipe: 'Swipe anywhere to start',
  pad: 'Press the pad to start',
  halves: 'Tap the left or right half to turn',
};

/** Rings the head and points its way, whenever the player has to find it again. */
function showFinder(state: AppState): void {
  const { status } = state;
  if (!status) return;
  const { rules } = showingOf(state).run;
  const isLost = status.phase === 'ready' && rules.start.length < 3 && rules.columns > 20;
  const isShown = isLost || status.isWaiting || ['paused', 'countdown'].includes(status.phase);
  byId('finder').hidden = !isShown;
  setText('count', status.count || '');
  if (!isShown) return;
  const [x, y] = pointOf(rules, status.head);
  const quarters = DIRECTIONS.indexOf(status.heading ?? 'up');
  // The count keeps to the half of the board that the head is not in.
  setVariables(byId('marks'), { x, y, quarters, away: y < rules.rows / 2 ? '72%' : '28%' });
}

function showOffer({ offer }: AppState): void {
  byId('offer').hidden = !offer;
  if (!offer) return;
  setText('offer-score', `Unfinished, at ${offer.record.result.score}`);
  setText('offer-title', titleOf({ setup: setupOfRecord(offer.record) }));
}

function showNotices({ notice, canSave }: AppState): void {
  byId('error').hidden = !notice?.isError;
  setText('error-text', notice?.isError ? notice.text : '');
  setText('news', notice?.isError || !canSave ? '' : (notice?.text ?? ''));
  byId('unsaved').hidden = canSave;
  setText('unsaved', canSave ? '' : 'Cannot save. Still trying…');
}

export function showPanels(state: AppState): void {
  const { status, settings } = state;
  const score = status?.result.score ?? 0;
  const { classList } = byId('game');
  setText('score', score);
  setText('best', bestOf(state));
  setText('title', titleOf(showingOf(state)));
  classList.toggle('is-newcomer', !settings.hasPlayed);
  classList.toggle('is-invited', state.isInvited);
  classList.toggle('is-best', isNewBest(state));
  byId<HTMLFieldSetElement>('pocket').disabled = state.isGuarded;

  const isTyping = settings.scheme === 'swipe' && navigator.maxTouchPoints === 0;
  setText('hint-text', isTyping ? 'Press an arrow key, or swipe' : HINTS[settings.scheme]);
  if (status && isEnded(state)) {
    setText('cause', ENDING_WORDS[status.result.ending]);
    setText('final-score', score);
    setText('final-best', bestOf(state));
  }
  showFinder(state);
  showOffer(state);
  showNotices(state);
}
