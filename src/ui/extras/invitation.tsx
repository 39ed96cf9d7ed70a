/** A challenge that has just been opened. Its board is already up, so a swipe starts the race too. */

import { useUi } from '../parts/context.ts';
import { Icon } from '../parts/icon.tsx';

export function Invitation() {
  const { app, state } = useUi();
  const { setup, rival, title } = state.sitting;
  if (!state.isInvited || !rival || state.status?.phase !== 'ready') return null;
  return (
    <section>
      <h2>Score to beat: {rival.result.score}</h2>
      <div class="actions pair">
        <button type="button" class="main" onClick={() => app.store.set({ isInvited: false })}>
          <Icon name="flag" />
          Race
        </button>
        <button type="button" onClick={() => app.conductor.watch({ setup, run: rival.run, title })}>
          <Icon name="play" />
          Watch
        </button>
      </div>
    </section>
  );
}
