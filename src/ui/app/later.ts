/** Something that arrives with the second stage. Work for it waits in order until then. */
export class Later<Value> {
  /** Absent until it has arrived. */
  value?: Value;
  private arrive!: (value: Value) => void;
  private readonly arrival = new Promise<Value>((resolve) => {
    this.arrive = resolve;
  });

  provide(value: Value): void {
    this.value = value;
    this.arrive(value);
  }

  /** Once it is here, the work starts before this returns. */
  async use<Outcome>(work: (value: Value) => Outcome | Promise<Outcome>): Promise<Outcome> {
    return work(this.value ?? (await this.arrival));
  }
}

/** Gives the promise's value, or nothing if it fails or takes too long. */
export function atMost<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((settle) => {
    const timer = setTimeout(() => settle(undefined), ms);
    promise.then(settle, () => settle(undefined)).then(() => clearTimeout(timer));
  });
}
