/** Keeps the run in progress safe: checkpoints it, files it, and offers one that was left. */

import type { Frame, Status } from '../../engine/protocol.ts';
import { keyOf } from '../../modes/address.ts';
import { claimRun, readClaims } from '../../storage/claims.ts';
import type { Unfinished } from '../../storage/rows.ts';
import type { Saves } from '../../storage/saves.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { NO_STANDING, type Standing, withRun } from '../../storage/standing.ts';
import type { Later } from './later.ts';
import { recordOf, type Sitting, sittingOf } from './sitting.ts';
import type { AppStore } from './state.ts';

/** A kill gives no warning, so this is about the most play that one can cost. */
const CHECKPOINT_MS = 1000;
/** An offer this new is not read again, so that the start waits for the database only once. */
const FRESH_MS = 50;

export class Keeper {
  /** The run that this tab has a claim on. */
  private own?: { sitting: Sitting; row: Unfinished; claim: ReturnType<typeof claimRun> };
  private saved?: Unfinished;
  private readAt = -Infinity;
  private readonly standings = new Map<string, Standing>();

  constructor(
    private readonly store: AppStore,
    private readonly saves: Later<Saves>,
  ) {}

  /** Reads what is stored, which another tab may have changed, and offers any run left unfinished. */
  async refresh(): Promise<void> {
    const offerBefore = this.store.state.offer;
    const [stored, isClaimed] = await this.saves.use((saves) =>
      Promise.all([saves.load(), readClaims()]),
    );
    const { offer } = this.store.state;
    this.readAt = performance.now();
    const isFree = ({ record: { id } }: Unfinished) =>
      !isClaimed(id) && id !== this.own?.sitting.id;
    this.store.set({
      settings: { ...DEFAULT_SETTINGS, ...stored.settings },
      progress: stored.progress,
      // A run that was left during the reading still looked claimed to it.
      offer: (offer !== offerBefore && offer) || stored.unfinished.find(isFree),
    });
  }

  /** The last that was read of a setup, with whatever has been played since. */
  knownStanding = (key: string) => this.standings.get(key) ?? NO_STANDING;

  async readStanding(key: string): Promise<Standing> {
    this.standings.set(key, await this.saves.use((saves) => saves.readStanding(key)));
    return this.knownStanding(key);
  }

  /** Takes the run on offer, as it now stands, unless another tab has it or has ended it. */
  async takeOffer(): Promise<Sitting | undefined> {
    const taken = await this.claimOffer();
    if (!taken) return undefined;
    const sitting = sittingOf(taken.row);
    this.leaveFor(sitting);
    this.own = { sitting, row: taken.row, claim: Promise.resolve(taken.release) };
    this.saved = taken.row;
    return sitting;
  }

  /** Adds a frame's moves to the run, and stores it when that matters. */
  follow(sitting: Sitting, frame: Frame, { tick, phase, result }: Status): void {
    if (sitting.isOver || tick === 0) return;
    if (sitting.run.ticks === 0) this.fileOffer();
    sitting.run.turns += frame.newTurns;
    sitting.run.ticks = tick;
    sitting.isOver = phase === 'over' || phase === 'won';
    const row = { record: recordOf(sitting, result), rival: sitting.rival, isOver: sitting.isOver };
    this.own = { sitting, row, claim: this.own?.claim ?? claimRun(sitting.id) };

    const age = Math.abs(row.record.endedAt - (this.saved?.record.endedAt ?? 0));
    if (row.isOver) this.letGo(this.keep(row));
    else if (frame.events.length > 0 || phase !== 'playing' || age >= CHECKPOINT_MS) this.save();
  }

  /** Stores the run at once, if it has moved since it was last stored. */
  save(): void {
    const row = this.own?.row;
    if (!row || row.record.run.ticks === this.saved?.record.run.ticks) return;
    this.saved = row;
    this.keep(row);
  }

  /** Puts the run in progress, if there is one, on offer. */
  leaveFor(next: Sitting): void {
    if (this.own?.sitting === next) return;
    this.save();
    if (this.own) this.store.set({ offer: this.own.row });
    this.letGo();
  }

  private keep(row: Unfinished): Promise<void> {
    const { record, isOver } = row;
    if (isOver) this.standings.set(record.key, withRun(this.knownStanding(record.key), record));
    return this.saves.use((saves) => saves.keep(row));
  }

  private letGo(after?: Promise<void>): void {
    Promise.all([this.own?.claim, after]).then(([release]) => release?.());
    this.own = this.saved = undefined;
  }

  private async claimOffer() {
    const { offer } = this.store.state;
    if (!offer) return undefined;
    this.store.set({ offer: undefined });
    // Before the second stage, the only copy of a run is the one on offer.
    const saves = performance.now() - this.readAt > FRESH_MS && this.saves.value;
    const release = await claimRun(offer.record.id);
    const row = release && (saves ? await saves.reread(offer) : offer);
    if (release && row) return { row, release };
    release?.();
    return undefined;
  }

  /** The first move of a new run ends the one on offer, with the score that it had. */
  private async fileOffer(): Promise<void> {
    const taken = await this.claimOffer();
    if (!taken) return;
    await this.keep({ record: taken.row.record, isOver: true });
    taken.release();
    const { sitting, standing } = this.store.state;
    if (taken.row.record.key !== keyOf(sitting.setup)) return;
    this.store.set({ standing: withRun(standing, taken.row.record) });
  }
}
