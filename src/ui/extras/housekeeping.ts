/** What the app asks of the device as runs start and end: the screen, Back and storage. */

import { createBackCatcher } from '../../platform/back-gesture.ts';
import { createWakeLock } from '../../platform/wake-lock.ts';
import { askToPersist } from '../../storage/persistence.ts';
import type { App } from '../app/app.ts';
import { type AppState, hasJustEnded, isInProgress, isLive, phaseOf } from '../app/state.ts';

const takesBack = (state: AppState) =>
  isLive(state) || (phaseOf(state) === 'replay' && state.sheets.length === 0);

export function keepHouse(app: App): void {
  const { store } = app;
  const keepAwake = createWakeLock();
  const catchBack = createBackCatcher(() => app.obey({ type: 'escape' }));
  let hasAskedToPersist = false;
  keepAwake(isLive(store.state));
  catchBack(takesBack(store.state));
  // The page gave up its run as it left, and another tab may have played on since.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && isInProgress(store.state) && store.state.canSave) location.reload();
  });

  store.subscribe((state, before) => {
    if (isLive(state) !== isLive(before)) keepAwake(isLive(state));
    if (takesBack(state) !== takesBack(before)) catchBack(takesBack(state));
    // Firefox asks the player, so this waits until there is a score worth keeping.
    if (hasAskedToPersist || !hasJustEnded(state, before) || !state.status?.result.score) return;
    hasAskedToPersist = true;
    askToPersist();
  });
}
