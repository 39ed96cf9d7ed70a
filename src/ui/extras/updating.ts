/** When a new version may reload the page. */

import { Updates } from '../../platform/updates.ts';
import type { App } from '../app/app.ts';
import { type AppState, hasJustEnded, isInProgress, isLive, phaseOf } from '../app/state.ts';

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
  store.subscribe((state, before) => hasJustEnded(state, before) && updates.checkIfDue());
  if (import.meta.env.PROD) updates.start().catch(console.warn);
  return updates;
}
