/** From an empty page to a board, and then to the second stage, which holds everything else. */

import secondStageUrl from 'virtual:second-stage';
import type { SecondStage } from '../second-stage.tsx';
import type { App } from './app.ts';
import { atMost, DATABASE_WAIT_MS } from './conductor.ts';

const RETRY_MS = 3000;

function createLoader(app: App): () => Promise<SecondStage> {
  let loading: Promise<SecondStage> | undefined;
  let attempts = 0;
  const load = () => {
    // A browser remembers a failed import by its address.
    const address = new URL(`${secondStageUrl}#${attempts++}`, location.href).href;
    loading ??= import(/* @vite-ignore */ address).then(
      (stage: typeof import('../second-stage.tsx')) => stage.startSecondStage(app),
      (error) => {
        loading = undefined;
        if (navigator.onLine) setTimeout(retry, RETRY_MS * attempts);
        throw error;
      },
    );
    return loading;
  };
  const retry = () => load().catch(console.warn);
  addEventListener('online', retry);
  return load;
}

export async function start(app: App): Promise<void> {
  const { store, boards } = app;
  const secondStage = createLoader(app);
  const needsNetwork = 'The rest of the game has not loaded yet. It needs the network once.';

  async function openAddress(wait?: number): Promise<void> {
    const address = location.hash.slice(1);
    if (!/\brun(=|%3D)/i.test(address)) return boards.open(address, wait);
    await secondStage()
      .catch(() => Promise.reject(new Error(needsNetwork)))
      .then((stage) => stage.openChallenge(location.href))
      .catch((error: Error) => boards.fallBack(error.message));
  }

  store.subscribe((state, before) => {
    // Only now, so that it takes no bandwidth from the first stage.
    if (state.status && !before.status) secondStage().catch(console.warn);
    if (state.sheets.length <= before.sheets.length) return;
    secondStage().catch(() =>
      store.set({ sheets: [], notice: { text: needsNetwork, isError: true } }),
    );
  });

  const deadline = performance.now() + DATABASE_WAIT_MS;
  await atMost(DATABASE_WAIT_MS, app.keeper.refresh());
  addEventListener('hashchange', () => {
    store.set({ notice: undefined });
    openAddress();
  });
  await openAddress(deadline - performance.now());
}
