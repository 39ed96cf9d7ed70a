interface Watcher {
  onclose: () => void;
  destroy(): void;
}

declare const CloseWatcher: (new () => Watcher) | undefined;

/** Returns a switch that takes Android's Back for the game, in place of leaving it. */
export function createBackCatcher(onBack: () => void): (isWanted: boolean) => void {
  let watcher: Watcher | undefined;
  return (isWanted) => {
    watcher?.destroy();
    watcher = isWanted && typeof CloseWatcher === 'function' ? new CloseWatcher() : undefined;
    if (watcher) watcher.onclose = onBack;
  };
}
