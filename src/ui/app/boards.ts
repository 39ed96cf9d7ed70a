/** The ways to a board: an address, a choice, the run on offer, or one more go. */

import { addressOf, readAddress } from '../../modes/address.ts';
import { furthestOpen } from '../../modes/campaign.ts';
import { LEVELS } from '../../modes/levels.ts';
import type { Setup } from '../../modes/setup.ts';
import { localDate } from '../../storage/local-date.ts';
import type { Conductor } from './conductor.ts';
import type { Keeper } from './keeper.ts';
import { newRace, newSitting, type Sitting, setupOfRecord } from './sitting.ts';
import { type AppState, type AppStore, isInProgress } from './state.ts';

/** The setup that an address names for this player today, and what is wrong with it. */
function resolve(address: string, { settings, progress }: AppState) {
  const open = { date: localDate(), level: furthestOpen(progress ?? {}) };
  const { setup, problems } = readAddress(address, { ...open, assist: settings.assist });
  if (setup.mode === 'daily' && setup.date > open.date) {
    problems.push(`The daily for ${setup.date} is not out yet.`);
    setup.date = open.date;
  }
  if (setup.mode === 'campaign' && setup.level > (progress ? open.level : LEVELS.length)) {
    problems.push(`Level ${setup.level} opens when you finish level ${setup.level - 1}.`);
    setup.level = open.level;
  }
  return { setup, problems };
}

/** Today's daily leaves its date out, so that the same address gives tomorrow's. */
export function lastingAddress({ setup, kind }: Sitting): string {
  return kind === 'race' ? '' : addressOf(setup).replace(`&date=${localDate()}`, '');
}

export function showAddress(address: string): void {
  history.replaceState(history.state, '', address ? `#${address}` : location.href.split('#')[0]);
}

export class Boards {
  constructor(
    private readonly store: AppStore,
    private readonly conductor: Conductor,
    private readonly keeper: Keeper,
  ) {}

  /** With no address, or that of its setup, the unfinished run. Otherwise a fresh board. */
  async open(address: string, wait?: number): Promise<void> {
    const { state } = this.store;
    const { setup, problems } = resolve(address || state.settings.lastSetup, state);
    const isMeant = (other: Setup, kind: Sitting['kind']) =>
      !address || (kind !== 'race' && addressOf(other) === addressOf(setup));
    if (address && problems.length > 0) this.complain(problems.join(' '));
    if (isInProgress(state) && isMeant(state.sitting.setup, state.sitting.kind)) return;
    const record = state.offer?.record;
    const isOffered = record && isMeant(setupOfRecord(record), record.kind);
    const sitting = (isOffered && (await this.keeper.takeOffer())) || newSitting(setup);
    await this.conductor.begin(sitting, { wait });
  }

  /** A board to play in place of one that could not be opened. Any unfinished run stays as it is. */
  async fallBack(problem: string): Promise<void> {
    const { state } = this.store;
    this.complain(problem);
    showAddress('');
    if (state.status) return;
    await this.conductor.begin(newSitting(resolve(state.settings.lastSetup, state).setup));
  }

  /** A fresh board that the player has chosen. */
  play(setup: Setup): Promise<void> {
    return this.sit(newSitting(this.atOwnPace(setup)));
  }

  again(): Promise<void> {
    const { setup, kind, rival } = this.store.state.sitting;
    const own = this.atOwnPace(setup);
    return this.conductor.begin(kind === 'race' && rival ? newRace(own, rival) : newSitting(own));
  }

  async takeOffer(): Promise<void> {
    const sitting = await this.keeper.takeOffer();
    if (!sitting) return this.complain('That run has been taken up in another tab.');
    await this.sit(sitting);
  }

  sit(sitting: Sitting): Promise<void> {
    this.store.set({ notice: undefined });
    showAddress(lastingAddress(sitting));
    return this.conductor.begin(sitting);
  }

  atOwnPace = (setup: Setup): Setup => ({ ...setup, assist: this.store.state.settings.assist });

  private complain(text: string): void {
    this.store.set({ notice: { text, isError: true } });
  }
}
