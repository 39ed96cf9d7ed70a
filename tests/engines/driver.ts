/** The little that the journey needs of a browser, so that it is written once for all of them. */

export interface Size {
  width: number;
  height: number;
}

export type Point = { x: number; y: number };

export const UPRIGHT: Size = { width: 390, height: 844 };
export const SIDEWAYS: Size = { width: 844, height: 390 };

export interface Driver {
  version: string;
  /** The `pointerType` that the page sees in a stroke. */
  pointer: 'touch' | 'mouse';
  /** Uncaught errors and CSP violations, up to date as of the last `evaluate`. */
  problems: string[];
  /** A script that pages must carry for their problems to be seen, if the driver cannot add one. */
  watcher?: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses at the first point, moves through the rest and lifts. */
  stroke(start: Point, ...rest: Point[]): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  resize(size: Size): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export type Key = `Arrow${'Up' | 'Right' | 'Down' | 'Left'}` | 'Escape';
