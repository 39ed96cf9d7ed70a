/** Where Pause is during play: Update when a new version waits, or else Install. */

import { isInProgress, isLive } from '../app/state.ts';
import { useUi } from '../parts/context.ts';
import { Icon } from '../parts/icon.tsx';

export function Corner() {
  const { app, state, updates, navigation } = useUi();
  if (isLive(state) || isInProgress(state)) return null;
  // A reload would lose whatever is held only in memory.
  if (updates.isReady && state.canSave) {
    return (
      <button type="button" class="main" disabled={state.isGuarded} onClick={() => updates.apply()}>
        Update
      </button>
    );
  }
  const { installer } = app;
  const install = () => (installer.way === 'prompt' ? installer.ask() : navigation.open('install'));
  return (
    installer.way && (
      <button type="button" disabled={state.isGuarded} onClick={install}>
        <Icon name="download" />
        Install
      </button>
    )
  );
}
