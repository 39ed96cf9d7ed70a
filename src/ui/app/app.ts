/** The parts of the running app, joined up. The second stage is handed this. */

import type { Intent, IntentListener, Steer } from '../../input/intent.ts';
import { watchTouches } from '../../input/touches.ts';
import { addressOf } from '../../modes/address.ts';
import { modeOf } from '../../modes/setup.ts';
import { watchInstall } from '../../platform/install.ts';
import type { Saves } from '../../storage/saves.ts';
import type { Settings } from '../../storage/settings.ts';
import { Boards, showAddress } from './boards.ts';
import { Conductor } from './conductor.ts';
import { Keeper } from './keeper.ts';
import { Later } from './later.ts';
import { type AppState, createStore, isEnded, isLive, phaseOf } from './state.ts';

export class App {
  readonly store = createStore();
  readonly saves = new Later<Saves>();
  readonly keeper = new Keeper(this.store, this.saves);
  readonly installer = watchInstall(() => this.store.set({}));
  readonly conductor: Conductor;
  readonly boards: Boards;

  constructor(canvas: HTMLCanvasElement) {
    this.conductor = new Conductor(canvas, this.store, this.keeper);
    this.boards = new Boards(this.store, this.conductor, this.keeper);
    this.store.subscribe((state, before) => {
      if (isLive(state) && !isLive(before)) this.setOff(state);
    });
  }

  choose(changes: Partial<Settings>): void {
    this.saves.use((saves) => saves.choose(changes));
    this.store.set({ settings: { ...this.store.state.settings, ...changes } });
  }

  /** Reads again whatever another tab, a restore or a deletion may have changed. */
  async refresh(): Promise<void> {
    await Promise.all([this.keeper.refresh(), this.conductor.refreshStanding()]).catch(
      console.warn,
    );
  }

  /** The same, except that a result keeps the best that it had to beat. */
  catchUp(): void {
    (this.store.state.sitting.isOver ? this.keeper : this).refresh().catch(console.warn);
  }

  pause(): void {
    this.conductor.send({ type: 'pause' });
    this.keeper.save();
  }

  resume(): void {
    this.conductor.send({ type: 'resume', time: performance.now() });
  }

  /** Reads fingers on an element in the player's own scheme. Returns a function that stops. */
  watchTouches(area: HTMLElement, emit: IntentListener): () => void {
    return watchTouches(area, () => this.store.state.settings, emit);
  }

  obey(intent: Intent): void {
    const { state } = this.store;
    const phase = phaseOf(state);
    if (phase === 'loading' || state.sheets.length > 0) return;
    if (intent.type === 'turn' || intent.type === 'veer') this.steer(intent);
    else if (isLive(state) || intent.type === 'interrupt') this.pause();
    else if (phase === 'paused') this.resume();
    else if (phase === 'replay' && intent.type === 'escape') this.conductor.stopWatching();
    else if (phase === 'replay' && state.status?.speed) this.pause();
    else if (phase === 'replay') this.resume();
    else if (isEnded(state) && intent.type === 'toggle' && !state.isGuarded) this.boards.again();
  }

  private async steer(steer: Steer): Promise<void> {
    const { state } = this.store;
    const restarts = isEnded(state) && !state.isGuarded && state.sitting.setup.mode === 'passage';
    if (restarts) await this.boards.again();
    // In Passage any direction starts the next game, even up, which is behind the snake.
    const isBehind = restarts && steer.type === 'turn' && steer.direction === 'up';
    this.conductor.send(isBehind ? { ...steer, direction: 'down' } : steer);
  }

  /** Remembers the board for next time, and clears whatever lay over it. */
  private setOff({ sitting: { setup, kind }, settings }: AppState): void {
    this.store.set({ isInvited: false, notice: undefined });
    // With its link out of the address, a reload reopens the race itself.
    if (kind === 'race') showAddress('');
    // The campaign and the daily move on by themselves.
    const chosen = modeOf(setup).seed
      ? `mode=${setup.mode}`
      : addressOf({ ...setup, seed: undefined });
    const lastSetup = kind === 'race' ? settings.lastSetup : chosen;
    if (settings.hasPlayed && lastSetup === settings.lastSetup) return;
    this.choose({ hasPlayed: true, lastSetup });
  }
}
