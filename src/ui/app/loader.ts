/** Fetches the second stage, and keeps trying if the network drops on a first visit. */

import secondStageUrl from 'virtual:second-stage';
import type { SecondStage } from '../second-stage.tsx';
import type { App } from './app.ts';

const RETRY_MS = 3000;

export function createLoader(app: App): () => Promise<SecondStage> {
  let loading: Promise<SecondStage> | undefined;
  let attempts = 0;
  const load = () => {
    // A browser remembers a failed import by its address.
    const address = new URL(`${secondStageUrl}#${attempts}`, location.href).href;
    loading ??= import(/* @vite-ignore */ address).then(
      (stage: typeof import('../second-stage.tsx')) => stage.startSecondStage(app),
      () => {
        loading = undefined;
        setTimeout(retry, RETRY_MS * ++attempts);
        app.store.set({ canSave: false });
        throw new Error('The rest of the game has not loaded yet. It needs the network once.');
      },
    );
    return loading;
  };
  const retry = () => load().catch(console.warn);
  addEventListener('online', retry);
  return load;
}
