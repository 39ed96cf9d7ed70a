/**
 * Each open sheet is an entry in the browser's history, so that Back closes it. They are all taken
 * off again before play, when an edge swipe must have nowhere to go.
 */

import type { App } from '../app/app.ts';
import type { SheetName } from '../app/state.ts';
import { applyChanges } from './changes.ts';

const depthOfHistory = (): number => history.state?.depth ?? 0;

export class Navigation {
  private isGoing = false;
  private afterwards?: () => void;
  private settingsAtOpening;

  constructor(private readonly app: App) {
    const { store } = app;
    this.settingsAtOpening = store.state.settings;
    // A reload keeps the entry of a sheet that is no longer open.
    history.replaceState(null, '');
    this.catchUp();
    store.subscribe((state, before) => {
      if (before.sheets.length === 0) this.settingsAtOpening = state.settings;
      if (state.sheets.length > before.sheets.length) this.catchUp();
    });
    addEventListener('popstate', () => this.arrive());
  }

  open(sheet: SheetName): void {
    const { store } = this.app;
    if (store.state.sheets.at(-1) !== sheet) store.set({ sheets: [...store.state.sheets, sheet] });
  }

  back(): void {
    this.go(1);
  }

  /** Closes every sheet and then acts, since going back would undo a change of address. */
  close(afterwards?: () => void): void {
    // The player closed the sheet first, and no longer wants what it was working on.
    if (depthOfHistory() === 0) return;
    this.afterwards = afterwards ?? this.afterwards;
    this.go(depthOfHistory());
  }

  private go(steps: number): void {
    // A double tap must not go back twice, out of the app.
    if (this.isGoing || depthOfHistory() === 0) return;
    this.isGoing = true;
    history.go(-steps);
  }

  private catchUp(): void {
    while (depthOfHistory() < this.app.store.state.sheets.length) {
      history.pushState({ depth: depthOfHistory() + 1 }, '');
    }
  }

  private arrive(): void {
    const { app, afterwards } = this;
    const { sheets } = app.store.state;
    const depth = depthOfHistory();
    this.isGoing = false;
    this.afterwards = undefined;
    // Forward leads to the entry of a sheet that has been closed.
    if (depth > sheets.length) this.go(depth - sheets.length);
    if (depth >= sheets.length) return;
    const before = this.settingsAtOpening;
    app.store.set({ sheets: sheets.slice(0, depth) });
    if (afterwards) afterwards();
    else if (depth === 0) applyChanges(app, before);
  }
}
