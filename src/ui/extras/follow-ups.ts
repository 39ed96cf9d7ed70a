/** Parts of the state that follow from a change in another. */

import { addressOf } from '../../modes/address.ts';
import { describeChallenge } from '../../sharing/describe.ts';
import { mergeProgress, progressOf } from '../../storage/progress.ts';
import type { App } from '../app/app.ts';
import { lastingAddress, showAddress } from '../app/boards.ts';
import { recordOf } from '../app/sitting.ts';
import { type AppState, hasJustEnded, isLive, phaseOf } from '../app/state.ts';

const NOTICE_MS = 4000;

type FollowUp = (app: App, state: AppState, before: AppState) => void;

const expireNews: FollowUp = ({ store }, { notice }, before) => {
  if (!notice || notice === before.notice || notice.isError) return;
  setTimeout(() => store.state.notice === notice && store.set({ notice: undefined }), NOTICE_MS);
};

const earnStars: FollowUp = ({ store }, state, before) => {
  const { status, sitting, progress = {} } = state;
  if (!status || !hasJustEnded(state, before)) return;
  store.set({ progress: mergeProgress([progress, progressOf(recordOf(sitting, status.result))]) });
};

/** A link can name any setup, so a race goes by its own rules. */
const nameRace: FollowUp = ({ store }, { sitting }) => {
  if (sitting.kind !== 'race' || sitting.title) return;
  sitting.title = describeChallenge(sitting);
  store.set({});
};

/** A daily in progress has its date in the address, so that a reload after midnight reopens it. */
const dateDaily: FollowUp = (_, state, before) => {
  const { sitting } = state;
  if (sitting.setup.mode !== 'daily' || sitting.kind === 'race' || !location.hash) return;
  if (isLive(state) && !isLive(before)) showAddress(addressOf(sitting.setup));
  if (hasJustEnded(state, before)) showAddress(lastingAddress(sitting));
};

/** A slow database gives its settings only after the first board is up. */
const applyLateAssist: FollowUp = ({ boards }, state, before) => {
  const isWaiting = phaseOf(state) === 'ready' && state.sheets.length === 0;
  if (isWaiting && state.settings.assist !== before.settings.assist) boards.again();
};

export function followUp(app: App): void {
  for (const follow of [expireNews, earnStars, nameRace, dateDaily, applyLateAssist]) {
    app.store.subscribe((state, before) => follow(app, state, before));
  }
}
