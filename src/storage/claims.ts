/**
 * A tab holds a lock on the run that it plays, so that no other tab takes it up. The browser lets
 * go of it when the tab dies. Plain HTTP has no locks; there, filing keeps both ends of a run.
 */

const lockName = (id: string) => `pocket-snake ${id}`;

/** Gives a function that lets go of the run, or nothing if another tab has it. */
export function claimRun(id: string): Promise<(() => void) | undefined> {
  return new Promise((settle) => {
    const hold = () =>
      new Promise<unknown>((release) => {
        // A page that is kept for the Back button would keep its locks too.
        addEventListener('pagehide', release);
        settle(() => release(removeEventListener('pagehide', release)));
      });
    const request = async () =>
      navigator.locks.request(lockName(id), { ifAvailable: true }, (lock) =>
        lock ? hold() : settle(undefined),
      );
    request().catch(() => settle(() => {}));
  });
}

/** Gives a test of whether some tab, this one included, is playing a run. */
export async function readClaims(): Promise<(id: string) => boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (id) => locks?.held?.some((lock) => lock.name === lockName(id)) ?? false;
}
