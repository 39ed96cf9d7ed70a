/**
 * From an empty page to a board. A first visit plays at once and fetches the second stage after.
 * A later one takes it from the cache first, since the code that reads the database is in it.
 */

import { hasNoDatabase } from '../../storage/presence.ts';
import type { App } from './app.ts';
import { DATABASE_WAIT_MS } from './conductor.ts';
import { atMost } from './later.ts';
import { createLoader } from './loader.ts';

/** Only a return visit that has no service worker can come near this. */
const SECOND_STAGE_WAIT_MS = 2000;

/** Even reading `serviceWorker` throws in a frame that is denied storage. */
const isFirstVisit = async () => !navigator.serviceWorker?.controller && hasNoDatabase();

export async function start(app: App): Promise<void> {
  const { store, boards } = app;
  const secondStage = createLoader(app);
  let patience = DATABASE_WAIT_MS;

  async function waitForDatabase<Value>(promise: Promise<Value>): Promise<Value | undefined> {
    const since = performance.now();
    const value = await atMost(patience, promise);
    patience -= performance.now() - since;
    return value;
  }

  async function openAddress(wait?: number): Promise<void> {
    const address = location.hash.slice(1);
    if (!/\brun(=|%3D)/i.test(address)) return boards.open(address, wait);
    await secondStage()
      .then((stage) => stage.openChallenge(location.href))
      .catch((error: Error) => boards.fallBack(error.message));
  }

  store.subscribe((state, before) => {
    if (state.status && !before.status)
      secondStage()
        .then(() => app.keeper.refresh())
        .catch(console.warn);
    // Storage is back, with whatever could not be read.
    if (state.canSave && !before.canSave) app.catchUp();
    if (state.sheets.length <= before.sheets.length) return;
    secondStage().catch(({ message }: Error) =>
      store.set({ sheets: [], notice: { text: message, isError: true } }),
    );
  });

  if (await waitForDatabase(isFirstVisit())) {
    patience = 0;
    store.set({ progress: {} });
  } else {
    await atMost(SECOND_STAGE_WAIT_MS, secondStage());
    await waitForDatabase(app.keeper.refresh());
  }
  addEventListener('hashchange', () => {
    store.set({ notice: undefined });
    openAddress();
  });
  await openAddress(patience);
}
