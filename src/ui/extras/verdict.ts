/** What is worth saying about a finished run, beyond its score. */

import { isWin } from '../../game/state.ts';
import { levelOf, starsFor } from '../../modes/campaign.ts';
import { type AppState, isEnded, isNewBest } from '../app/state.ts';
import { counted, leadOrLag } from '../parts/format.ts';

export interface Verdict {
  headline: string;
  detail?: string;
  stars?: number;
  isHappy: boolean;
}

export function verdictOf(state: AppState): Verdict | undefined {
  const { sitting, status, standing } = state;
  if (!status || !isEnded(state)) return undefined;
  const { score, ending, elapsed } = status.result;
  const { rival, setup } = sitting;
  if (rival && sitting.kind === 'race') {
    // A finished board leaves no more to score, so there the quicker snake wins.
    const isQuicker = isWin(ending) && status.tick < rival.run.ticks;
    const isHappy = score > rival.result.score || (score === rival.result.score && isQuicker);
    const isTie = !isHappy && score === rival.result.score;
    const why =
      isWin(ending) && status.tick > rival.run.ticks
        ? 'the ghost was quicker'
        : 'a tie goes to the ghost';
    const detail = `${score} to ${rival.result.score}${isTie ? `; ${why}` : ''}`;
    return { headline: isHappy ? 'Race won' : 'Race lost', detail, isHappy };
  }
  if (ending === 'quota') {
    const level = levelOf(setup.level);
    const stars = starsFor(level, status.tick);
    const detail =
      counted(status.tick, 'move') + (stars < 3 ? `; ${level.par} earn three stars` : '');
    return { headline: level.name, detail, stars, isHappy: true };
  }
  if (ending === 'filled') {
    return {
      headline: 'Perfect game',
      detail: leadOrLag(elapsed, standing.times.full),
      isHappy: true,
    };
  }
  if (!isNewBest(state) || setup.mode === 'campaign') return undefined;
  const detail = standing.best > 0 ? `${score - standing.best} more than before` : undefined;
  return { headline: 'New best', detail, isHappy: true };
}
