/** What every second-stage component can reach. All are drawn again whenever the state changes. */

import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Updates } from '../../platform/updates.ts';
import type { Saves } from '../../storage/saves.ts';
import type { App } from '../app/app.ts';
import type { AppState } from '../app/state.ts';
import type { Challenges } from '../extras/challenges.ts';
import type { Navigation } from '../sheets/navigation.ts';

export interface Ui {
  app: App;
  state: AppState;
  saves: Saves;
  navigation: Navigation;
  challenges: Challenges;
  updates: Updates;
}

export const UiContext = createContext<Ui | undefined>(undefined);

export const useUi = () => useContext(UiContext) as Ui;

/** Reads from storage, and again when an input changes. The last value stays until then. */
export function useStored<Value>(read: (saves: Saves) => Promise<Value>, inputs: unknown[] = []) {
  const { saves } = useUi();
  const [reading, setReading] = useState<{ value?: Value }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    read(saves).then(
      (value) => isWanted && setReading({ value }),
      () => isWanted && setReading({}),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return reading;
}
