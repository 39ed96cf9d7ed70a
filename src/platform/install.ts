/** Adding the game to the home screen: by the browser's own prompt, or by hand on iOS. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser offers its prompt once, and early, so this belongs to the first stage. */
export function watchInstall(onChange: () => void) {
  let prompt: InstallPrompt | undefined;
  const setPrompt = (event?: Event) => {
    event?.preventDefault();
    prompt = event as InstallPrompt | undefined;
    onChange();
  };
  addEventListener('beforeinstallprompt', setPrompt);
  addEventListener('appinstalled', () => setPrompt());

  return {
    /** How the game can be installed from here, if it can be and has not been. */
    get way(): 'prompt' | 'by-hand' | undefined {
      const { standalone, userAgent, maxTouchPoints } = navigator as Navigator & {
        standalone?: boolean;
      };
      if (standalone || matchMedia('(display-mode: standalone)').matches) return undefined;
      // An iPad calls itself a Mac.
      const isIos = /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0;
      return isIos ? 'by-hand' : prompt && 'prompt';
    },
    ask(): void {
      prompt?.prompt();
      setPrompt();
    },
  };
}
