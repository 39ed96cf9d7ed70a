/** For a moment after a run stops, the panels ignore input, since it was meant for the snake. */

import { type AppStore, isEnded, isLive, phaseOf } from '../app/state.ts';
import { byId } from './dom.ts';

const GUARD_MS = 600;

export function guardPanels(store: AppStore): void {
  const steersByTaps = () => store.state.settings.scheme !== 'swipe';
  let timer: ReturnType<typeof setTimeout>;

  function focusPanel(): void {
    const { state } = store;
    if (state.sheets.length > 0) return;
    if (isEnded(state)) (byId('next') ?? byId('again')).focus();
    if (phaseOf(state) === 'paused') byId('resume').focus();
  }

  function guard(): void {
    clearTimeout(timer);
    store.set({ isGuarded: true });
    timer = setTimeout(() => store.set({ isGuarded: false }), GUARD_MS);
  }

  store.subscribe((state, before) => {
    const isNewPhase = phaseOf(state) !== phaseOf(before);
    const hasEnded = isEnded(state) && !before.replay;
    if (isNewPhase && (hasEnded || (isLive(before) && !isLive(state) && steersByTaps()))) guard();
    else if (isNewPhase || state.isGuarded !== before.isGuarded) focusPanel();
  });
  // A thumb that is still tapping out turns has not yet seen the panel.
  addEventListener('pointerdown', () => store.state.isGuarded && steersByTaps() && guard());
}
