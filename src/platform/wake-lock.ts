/** Returns a switch that keeps the screen awake. A browser may refuse, and the game goes on. */
export function createWakeLock(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  return (isWanted) => {
    lock?.then((held) => held?.release());
    lock = isWanted ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
  };
}
