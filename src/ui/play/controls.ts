/** Connects fingers, keys, buttons and interruptions to the app. */

import { intentOfKey } from '../../input/keys.ts';
import { PRESS_SLOP_PX } from '../../input/schemes.ts';
import type { App } from '../app/app.ts';
import { isLive } from '../app/state.ts';
import { byId } from './dom.ts';

function connectButtons(app: App): void {
  const { store, boards, conductor } = app;
  const actions = {
    pause: () => app.pause(),
    resume: () => app.resume(),
    end: () => conductor.send({ type: 'end' }),
    again: () => boards.again(),
    'take-offer': () => boards.takeOffer(),
    dismiss: () => store.set({ notice: undefined }),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;
  for (const sheet of ['modes', 'records', 'settings'] as const) {
    byId(sheet).onclick = () => store.set({ sheets: [sheet] });
  }
}

/** While another thumb is on the screen, a browser makes no click of a tap. */
function connectSecondThumb(app: App): void {
  const pause = byId('pause');
  pause.onpointerdown = (down) => {
    pause.onpointerup = (up) =>
      Math.hypot(up.x - down.x, up.y - down.y) < PRESS_SLOP_PX && app.pause();
  };
}

/** A finger that has steered presses no button when it lifts. */
function connectTouches(app: App): void {
  const game = byId('game');
  let hasSteered = false;
  game.addEventListener('pointerdown', () => (hasSteered = false), true);
  app.watchTouches(game, (intent) => {
    hasSteered = true;
    app.obey(intent);
  });
  game.addEventListener(
    'click',
    (event) => hasSteered && event.detail && event.stopPropagation(),
    true,
  );
  // A long press would bring up a menu, and iOS zooms on a pinch whatever `touch-action` says.
  for (const type of ['contextmenu', 'gesturestart']) {
    game.addEventListener(type, (event) => event.preventDefault());
  }
}

function connectInterruptions(app: App): void {
  const pause = () => app.pause();
  addEventListener('blur', pause);
  addEventListener('pagehide', pause);
  document.addEventListener('visibilitychange', () => document.hidden && pause());
  app.store.subscribe((state, before) => state.sheets.length > before.sheets.length && pause());

  const comeBack = () => {
    const { state } = app.store;
    if (!document.hidden && !isLive(state) && state.status) app.catchUp();
  };
  addEventListener('focus', comeBack);
  document.addEventListener('visibilitychange', comeBack);
}

/**
 * Forward leads to the entry of a closed sheet, with an old address, and is at once undone. Neither
 * step may reach the listener that opens addresses, so this one is added before it.
 */
function ignoreForward({ store }: App): void {
  let hasStrayed = false;
  addEventListener('hashchange', (event) => {
    const isStray = history.state?.depth > store.state.sheets.length;
    if (isStray || hasStrayed) event.stopImmediatePropagation();
    hasStrayed = isStray;
  });
}

export function connectControls(app: App): void {
  connectButtons(app);
  connectSecondThumb(app);
  connectTouches(app);
  connectInterruptions(app);
  ignoreForward(app);
  addEventListener('keydown', (event) => {
    const intent = intentOfKey(event, isLive(app.store.state));
    if (!intent || app.store.state.sheets.length > 0) return;
    event.preventDefault();
    if (!event.repeat) app.obey(intent);
  });
}
