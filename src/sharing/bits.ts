/**
 * Numbers as a stream of bits, highest bit first. Most are Exp-Golomb codes, in which small
 * numbers take few bits: n + 2^order in binary, after one zero for each digit past order + 1.
 */

import { Refusal } from './refusal.ts';

/** A list states its order in two bits. */
const ORDER_BITS = 2;
const ORDERS = [0, 1, 2, 3];
/** No number of the format comes near this many digits, and so none can overflow. */
const MAX_DIGITS = 30;

const digitsOf = (value: number, order: number) => 32 - Math.clz32(value + 2 ** order);
const sizeOf = (value: number, order: number) => 2 * digitsOf(value, order) - 1 - order;

export class BitWriter {
  readonly bytes: number[] = [];
  private position = 0;

  fixed(value: number, width: number): void {
    for (let place = width - 1; place >= 0; place--) this.flag(((value >>> place) & 1) === 1);
  }

  flag(isSet: boolean): void {
    const at = this.position >> 3;
    this.bytes[at] = (this.bytes[at] ?? 0) | (+isSet << (7 - (this.position++ & 7)));
  }

  number(value: number, order = 0): void {
    const digits = digitsOf(value, order);
    this.fixed(0, digits - 1 - order);
    this.fixed(value + 2 ** order, digits);
  }

  /** A count, then the numbers in whichever order of code makes them shortest. */
  list(values: number[]): void {
    this.number(values.length);
    if (values.length === 0) return;
    const sizes = ORDERS.map((order) => values.reduce((sum, n) => sum + sizeOf(n, order), 0));
    const order = sizes.indexOf(Math.min(...sizes));
    this.fixed(order, ORDER_BITS);
    for (const value of values) this.number(value, order);
  }
}

/** Reads bytes that have passed their checksum, so any that make no sense were altered on purpose. */
export class BitReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  fixed(width: number): number {
    let value = 0;
    for (let place = 0; place < width; place++) value = 2 * value + +this.flag();
    return value;
  }

  flag(): boolean {
    const byte = this.bytes[this.position >> 3];
    if (byte === undefined) throw new Refusal('altered');
    return ((byte << (this.position++ & 7)) & 0x80) > 0;
  }

  number(order = 0): number {
    let width = order;
    while (!this.flag()) if (++width >= MAX_DIGITS) throw new Refusal('altered');
    return (1 << width) + this.fixed(width) - (1 << order);
  }

  list(): number[] {
    const count = this.number();
    const order = count > 0 ? this.fixed(ORDER_BITS) : 0;
    const values: number[] = [];
    // Grown one by one, so that a false count runs out of bits before it takes any memory.
    while (values.length < count) values.push(this.number(order));
    return values;
  }

  /** Checks that only padding is left. */
  end(): void {
    while (this.position < 8 * this.bytes.length) if (this.flag()) throw new Refusal('altered');
  }
}
