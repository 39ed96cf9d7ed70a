/** What can be done with a finished run, beside playing again. */

import { LEVELS } from '../../modes/levels.ts';
import { isEnded } from '../app/state.ts';
import { useUi } from '../parts/context.ts';
import { IconButton } from '../parts/icon.tsx';
import { raceAgainst } from './races.ts';

export function ResultActions() {
  const { app, state, challenges } = useUi();
  const { sitting, status } = state;
  if (!status || !isEnded(state)) return null;
  const { setup, kind } = sitting;
  const hasNext =
    status.result.ending === 'quota' && kind === 'ranked' && setup.level < LEVELS.length;
  const race = () => app.boards.sit(raceAgainst(app, { ...sitting, result: status.result }));
  return (
    <>
      {hasNext && (
        <button
          type="button"
          id="next"
          class="main"
          onClick={() => app.boards.play({ ...setup, level: setup.level + 1 })}
        >
          Next level
        </button>
      )}
      <IconButton
        icon="replay"
        label="Replay"
        isLabelled
        onClick={() => app.conductor.watch({ ...sitting }, true)}
      />
      {!hasNext && <IconButton icon="ghost" label="Race" isLabelled onClick={race} />}
      <IconButton
        icon="share"
        label="Share"
        isLabelled
        onClick={() => challenges.share(sitting, status.result.score)}
      />
    </>
  );
}
