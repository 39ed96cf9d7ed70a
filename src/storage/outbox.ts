/** Holds each write until it has landed, and tries again for as long as the page lives. */

import type { Database, Work } from './database.ts';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;

export class Outbox {
  private readonly writes = new Map<string, Work<unknown>>();
  private readonly waiting: (() => void)[] = [];
  private failedRounds = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly database: Database,
    private readonly onHealth: (canSave: boolean) => void,
  ) {}

  get isEmpty(): boolean {
    return this.writes.size === 0;
  }

  untilEmpty(): Promise<void> {
    return new Promise((resolve) => (this.isEmpty ? resolve() : this.waiting.push(resolve)));
  }

  /** A write replaces any earlier one of its name, and must be safe to do twice. */
  async post(name: string, write: Work<unknown>): Promise<void> {
    const isLatest = () => this.writes.get(name) === write;
    this.writes.set(name, write);
    try {
      await this.database.use(async (connection) => isLatest() && write(connection));
    } catch {
      return this.retryLater();
    }
    if (!isLatest()) return;
    this.writes.delete(name);
    if (!this.isEmpty) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.failedRounds = 0;
    this.onHealth(true);
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private retryLater(): void {
    // A write may give up long after the one that replaced it has landed.
    if (this.isEmpty) return;
    // One failure is usually a cut connection, which the next try mends.
    if (this.failedRounds > 0) this.onHealth(false);
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * (2 ** this.failedRounds - 1));
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.failedRounds++;
      for (const [name, write] of [...this.writes]) this.post(name, write);
    }, wait);
  }
}
