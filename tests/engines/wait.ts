import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 30_000;
const POLL_MS = 25;

/** Asks until the answer is truthy, and gives it. Classic WebDriver has no events to wait on. */
export async function waitFor<Value>(what: string, ask: () => Value | Promise<Value>) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await delay(POLL_MS);
  }
  throw new Error(`Waited in vain for ${what}.`);
}
