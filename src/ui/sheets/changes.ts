/** The options that the Modes sheet remembers, and what closing a sheet does about changed ones. */

import { addressOf, setupOf } from '../../modes/address.ts';
import type { Setup } from '../../modes/setup.ts';
import type { Settings } from '../../storage/settings.ts';
import type { App } from '../app/app.ts';

/** A setup with the player's own options and pace. */
export const withOptions = ({ options, assist }: Settings, own: Partial<Setup>): Setup => ({
  ...setupOf(options),
  assist,
  ...own,
});

export function applyChanges({ store, boards }: App, before: Settings): void {
  const { settings, sitting, status } = store.state;
  const { mode, layout, level, date } = sitting.setup;
  const [wanted, unwanted] = [settings, before].map((it) =>
    withOptions(it, { mode, layout, level, date }),
  ) as [Setup, Setup];
  if (addressOf(wanted) !== addressOf(unwanted)) boards.play(wanted);
  else if (settings.assist !== before.assist && status?.phase === 'ready') boards.again();
}
