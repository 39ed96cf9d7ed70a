/** Buzzes, where the device has them. iOS has none. */

/** In ms: on, off, on. */
const PATTERNS: Partial<Record<string, number[]>> = {
  apple: [12],
  bonus: [12, 40, 12],
  poison: [50],
  bump: [20],
  crash: [70, 40, 30],
  best: [70, 80, 15, 60, 15, 60, 40],
  win: [20, 60, 20, 60, 20, 60, 90],
};

export const hasHaptics = () => 'vibrate' in navigator;

export function buzz(moment: string): void {
  const pattern = PATTERNS[moment];
  // Before the first tap, the browser refuses and logs an error.
  if (pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
