/** What the app asks of the device as runs start and end: the screen, Back, storage and updates. */

import { createBackCatcher } from '../../platform/back-gesture.ts';
import { Updates } from '../../platform/updates.ts';
import { createWakeLock } from '../../platform/wake-lock.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { mergeProgress, progressOf } from '../../storage/progress.ts';
import type { App } from '../app/app.ts';
import { recordOf } from '../app/sitting.ts';
import { type AppState, isEnded, isInProgress, isLive, phaseOf } from '../app/state.ts';

const NOTICE_MS = 4000;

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
    const { notice, status, sitting, progress = {} } = state;
    if (isLive(state) !== isLive(before)) keepAwake(isLive(state));
    if (takesBack(state) !== takesBack(before)) catchBack(takesBack(state));
    if (notice && notice !== before.notice && !notice.isError) {
      setTimeout(
        () => store.state.notice === notice && store.set({ notice: undefined }),
        NOTICE_MS,
      );
    }
    if (!status || !isEnded(state) || isEnded(before)) return;
    store.set({
      progress: mergeProgress([progress, progressOf(recordOf(sitting, status.result))]),
    });
    // Firefox asks the player, so this waits until there is a score worth keeping.
    if (status.result.score === 0 || hasAskedToPersist) return;
    hasAskedToPersist = true;
    askToPersist();
  });
}

/** Unasked, only a fresh board that a reload brings back is given up. */
function mayReload(state: AppState, wasAsked: boolean): boolean {
  if (isLive(state) || isInProgress(state) || state.sheets.length > 0) return false;
  return wasAsked || (phaseOf(state) === 'ready' && !state.sitting.rival);
}

export function watchUpdates({ store, saves }: App): Updates {
  const redraw = () => store.set({});
  const updates = new Updates({
    onReadyOffline: () => store.state.notice || store.set({ notice: { text: 'Ready offline' } }),
    onUpdateReady: redraw,
    async onReplaced(wasAsked) {
      redraw();
      // A write may be in flight, and by the time that it lands a new run may have begun.
      await saves.use((it) => it.untilIdle());
      if (mayReload(store.state, wasAsked)) location.reload();
    },
  });
  store.subscribe((state, before) => isEnded(state) && !isEnded(before) && updates.checkIfDue());
  if (import.meta.env.PROD) updates.start().catch(console.warn);
  return updates;
}
