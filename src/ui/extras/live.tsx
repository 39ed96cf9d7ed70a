/** The line under the best score: whatever matters most in the run just now. */

import { timesOf } from '../../storage/tally.ts';
import { isLive } from '../app/state.ts';
import { useUi } from '../parts/context.ts';
import { counted, leadOrLag } from '../parts/format.ts';
import { Icon } from '../parts/icon.tsx';

/** How long a milestone's time stays up, in ms of play. */
const SPLIT_MS = 4000;

export function Live() {
  const { state } = useUi();
  const { status, sitting, standing } = state;
  if (!status || !isLive(state)) return null;
  const { result, rivalScore, bonus } = status;
  const [milestone, time = -Infinity] = timesOf(result).at(-1) ?? [];
  if (milestone && result.elapsed - time < SPLIT_MS) {
    return <b>{`${milestone} apples: ${leadOrLag(time, standing.times[milestone])}`}</b>;
  }
  const { quota } = sitting.run.rules;
  const lead = result.score - (rivalScore ?? 0);
  return (
    <>
      {quota > 0 && (
        <span>
          <Icon name="apple" />
          <b>{`${result.apples}/${quota}`}</b>
        </span>
      )}
      {rivalScore !== undefined && (
        <span>
          <Icon name="ghost" />
          <b>{lead === 0 ? 'Level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`}</b>
        </span>
      )}
      {bonus > 0 ? (
        <b>Beetle +{bonus}</b>
      ) : (
        quota > 0 && <span>{counted(status.tick, 'move')}</span>
      )}
    </>
  );
}
