/** For a moment after a run stops, the panels ignore input, since it was meant for the snake. */

import { type AppStore, isEnded, isLive, phaseOf } from '../app/state.ts';
import { byId } from './dom.ts';

const GUARD_MS = 600;
/** Taps that go on for longer are no longer steering, but impatience. */
const LONGEST_GUARD_MS = 2000;

export function guardPanels(store: AppStore): void {
  const steersByTaps = () => store.state.settings.scheme !== 'swipe';
  let timer: ReturnType<typeof setTimeout>;
  let stoppedAt = 0;

  function focusPanel(): void {
    const { state } = store;
    if (state.sheets.length > 0) return;
    if (isEnded(state)) (byId('next') ?? byId('again')).focus();
    if (phaseOf(state) === 'paused') byId('resume').focus();
    if (state.replay) byId('pocket-slot').querySelector('button')?.focus();
  }

  function guard(): void {
    clearTimeout(timer);
    store.set({ isGuarded: true });
    timer = setTimeout(() => store.set({ isGuarded: false }), GUARD_MS);
  }

  store.subscribe((state, before) => {
    const isNewPhase = phaseOf(state) !== phaseOf(before);
    const hasEnded = isEnded(state) && !before.replay;
    if (isNewPhase && (hasEnded || (isLive(before) && !isLive(state) && steersByTaps()))) {
      stoppedAt = performance.now();
      guard();
    } else if (state.isGuarded && isLive(state)) {
      // The pad is among the panels.
      store.set({ isGuarded: false });
    } else if (isNewPhase || state.isGuarded !== before.isGuarded) {
      // The second stage has yet to draw its buttons.
      queueMicrotask(focusPanel);
    }
  });
  // A thumb that is still tapping out turns has not yet seen the panel.
  addEventListener('pointerdown', ({ timeStamp }) => {
    const canProlong = timeStamp - stoppedAt < LONGEST_GUARD_MS - GUARD_MS;
    if (store.state.isGuarded && steersByTaps() && canProlong) guard();
  });
}
