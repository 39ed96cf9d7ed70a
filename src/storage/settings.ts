/** What the player has chosen. Each setting is a row of its own, so two tabs never undo each other. */

import * as v from 'valibot';

const Text = v.pipe(v.string(), v.maxLength(200));

const SCHEMAS = {
  scheme: v.picklist(['swipe', 'pad', 'halves']),
  padSide: v.picklist(['left', 'right']),
  sensitivity: v.picklist(['low', 'medium', 'high']),
  theme: Text,
  sound: v.boolean(),
  haptics: v.boolean(),
  assist: v.boolean(),
  hasPlayed: v.boolean(),
  /** Two addresses: the setup played last, and the options chosen on the Modes screen. */
  lastSetup: Text,
  options: Text,
};

export type Settings = { [Name in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Name]> };

export const DEFAULT_SETTINGS: Settings = {
  scheme: 'swipe',
  padSide: 'right',
  sensitivity: 'medium',
  theme: 'auto',
  sound: true,
  haptics: true,
  assist: false,
  hasPlayed: false,
  lastSetup: '',
  options: '',
};

/** The known settings whose values make sense. */
export const readSettings = (values: Record<string, unknown>): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(SCHEMAS)
      .filter(([name, schema]) => v.is(schema, values[name]))
      .map(([name]) => [name, values[name]]),
  );
