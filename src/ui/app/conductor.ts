/** Decides what is on the board, and turns the engine's frames into the state of the app. */

import { EngineClient } from '../../engine/client.ts';
import type { Command, Frame } from '../../engine/protocol.ts';
import { keyOf } from '../../modes/address.ts';
import type { Keeper } from './keeper.ts';
import { atMost } from './later.ts';
import type { Sitting } from './sitting.ts';
import type { AppState, AppStore, Showing } from './state.ts';

/** The longest that a board waits for the database. */
export const DATABASE_WAIT_MS = 300;

export class Conductor {
  private readonly engine: EngineClient;
  /** What the engine has been given. The store takes it up with the first frame that shows it. */
  private cast: Pick<AppState, 'sitting' | 'replay'>;
  private onFirstFrame: Partial<AppState> = {};
  private latestRequest?: Sitting;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly store: AppStore,
    private readonly keeper: Keeper,
  ) {
    this.cast = { sitting: store.state.sitting };
    this.engine = new EngineClient(canvas, {
      onFrame: (frame) => this.show(frame),
      onRestart: () => this.latestRequest && this.stage(),
      onBreakdown(cause) {
        keeper.save();
        const text = `The game has stopped. Reload it to get your run back. ${cause}`;
        store.set({ notice: { text, isError: true } });
      },
    });
  }

  send(command: Command): void {
    this.engine.send(command);
  }

  /** Puts a sitting on the board, once its best is known or the wait for it is up. */
  async begin(sitting: Sitting, { isInvited = false, wait = DATABASE_WAIT_MS } = {}) {
    const key = keyOf(sitting.setup);
    const reading = this.keeper.readStanding(key);
    this.latestRequest = sitting;
    await atMost(wait, reading);
    if (this.latestRequest !== sitting) return;
    this.keeper.leaveFor(sitting);
    const standing = this.keeper.knownStanding(key);
    const isRetry = sitting.setup.mode === 'daily' && sitting.kind === 'ranked';
    if (isRetry && standing.bestRun?.result.score) sitting.rival ??= standing.bestRun;
    this.cast = { sitting };
    this.onFirstFrame = { standing, isInvited };
    this.stage();
    reading.then((late) => this.learn(sitting, late), console.warn);
  }

  /** Reads the sitting's best again, after another tab, a restore or a deletion. */
  async refreshStanding(): Promise<void> {
    const { sitting } = this.cast;
    this.learn(sitting, await this.keeper.readStanding(keyOf(sitting.setup)));
  }

  /** Plays a run back. The sitting waits behind it. */
  watch(replay: Showing, lastSeconds = false): void {
    this.cast = { ...this.cast, replay };
    this.stage(lastSeconds);
  }

  stopWatching(): void {
    this.cast = { sitting: this.cast.sitting };
    this.stage();
  }

  private learn(sitting: Sitting, standing: AppState['standing']): void {
    if (this.store.state.sitting === sitting) this.store.set({ standing });
    else if (this.cast.sitting === sitting) this.onFirstFrame.standing = standing;
  }

  private stage(lastSeconds = false): void {
    const { sitting, replay } = this.cast;
    if (replay) this.send({ type: 'watch', run: replay.run, lastSeconds });
    else this.send({ type: 'play', run: sitting.run, rival: sitting.rival?.run });
    if (sitting.isOver && !replay) this.send({ type: 'end' });
    this.store.set({ staged: replay ?? sitting });
  }

  private show(frame: Frame): void {
    const { status, events } = frame;
    if (!status) return;
    const { sitting, replay } = this.cast;
    if (!replay) this.keeper.follow(sitting, frame, status);
    this.store.set({ ...this.onFirstFrame, sitting, replay, status, events });
    this.onFirstFrame = {};
  }
}
