/** Fetches the second stage, and keeps trying if the network drops on a first visit. */

import secondStageUrl from 'virtual:second-stage';
import type { SecondStage } from '../second-stage.tsx';
import type { App } from './app.ts';

const RETRY_MS = 3000;
/** A download that has stalled does not fail for minutes, and until it ends nothing is saved. */
const STALL_MS = 5000;

export function createLoader(app: App): () => Promise<SecondStage> {
  let loading: Promise<SecondStage> | undefined;
  let attempts = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const warn = () => app.store.set({ canSave: false });
  const retry = () => load().catch(console.warn);

  function load(): Promise<SecondStage> {
    if (loading) return loading;
    clearTimeout(timer);
    timer = setTimeout(warn, STALL_MS);
    // A browser remembers a failed import by its address.
    const address = new URL(`${secondStageUrl}#${attempts++}`, location.href).href;
    loading = import(/* @vite-ignore */ address)
      .finally(() => clearTimeout(timer))
      .then(
        (stage: typeof import('../second-stage.tsx')) => stage.startSecondStage(app),
        () => {
          loading = undefined;
          timer = setTimeout(retry, RETRY_MS);
          warn();
          throw new Error('The rest of the game has not loaded yet. It needs the network once.');
        },
      );
    return loading;
  }

  addEventListener('online', retry);
  return load;
}
