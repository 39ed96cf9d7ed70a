/** Numbers, times and dates as players read them. */

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** `1:05.3` */
export function stopwatch(ms: number): string {
  const tenths = Math.round(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function duration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return `${Math.round(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A time against the best one, if there is a best. */
export function leadOrLag(time: number, best: number | undefined): string {
  if (best === undefined) return stopwatch(time);
  const gap = (Math.abs(time - best) / 1000).toFixed(1);
  return gap === '0.0' ? 'level' : `${gap} s ${time < best ? 'ahead' : 'behind'}`;
}

const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export const dayOf = (time: number) => dayFormat.format(time);

/** Noon of a date such as `2027-01-31`, on the player's own clock. */
export const noonOf = (date: string) => new Date(`${date}T12:00`);
