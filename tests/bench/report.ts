/** A benchmark's rows: a figure, its baseline from the same run, and whether it meets its target. */

export interface Row {
  measure: string;
  ours: string;
  baseline: string;
  /** A row without a target is there for context. */
  target?: [words: string, isMet: boolean];
}

export interface Options {
  cases?: string;
  /** Shortens the memory soak from a quarter of an hour to a minute. */
  quick?: boolean;
}

export type Benchmark = (options: Options) => AsyncGenerator<Row>;

export function quantile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(share * values.length))
  ] as number;
}

export const median = (values: number[]) => quantile(values, 0.5);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`;
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;
export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

export function print({ measure, ours, baseline, target }: Row): void {
  const verdict = target ? `${target[0]}: ${target[1] ? 'met' : 'MISSED'}` : '';
  console.log(
    `| ${measure.padEnd(44)} | ${ours.padEnd(26)} | ${baseline.padEnd(32)} | ${verdict} |`,
  );
}
