export type Listener<State> = (state: State, before: State) => void;

/** One value that is replaced as a whole, and those who want to hear of it. */
export class Store<State extends object> {
  private readonly listeners = new Set<Listener<State>>();
  private told: State;
  private isTelling = false;

  constructor(public state: State) {
    this.told = state;
  }

  /** A change made by a listener is told after the present one, so all hear of them in order. */
  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (this.isTelling) return;
    this.isTelling = true;
    try {
      while (this.told !== this.state) {
        const before = this.told;
        this.told = this.state;
        for (const listener of this.listeners) listener(this.told, before);
      }
    } finally {
      this.isTelling = false;
    }
  }

  /** Returns a function that stops listening. */
  subscribe(listener: Listener<State>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
