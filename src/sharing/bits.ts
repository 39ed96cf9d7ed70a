/**
 * Numbers as a stream of bits, highest bit first, in codes that give small numbers few bits.
 * Exp-Golomb copes with any size. Rice is shorter for waits between turns, if none is very long.
 */

import { Refusal } from './refusal.ts';

/** A list names its code in three bits: whether it is Rice, then the order. */
const CODE_BITS = 3;
const CODES = [0, 1, 2, 3, 4, 5, 6, 7];
const isRice = (code: number) => code > 3;
const orderOf = (code: number) => code & 3;
/** No number of the format comes near this many digits, and so none can overflow. */
const MAX_DIGITS = 30;

const digitsOf = (value: number, order: number) => 32 - Math.clz32(value + 2 ** order);
const golombSize = (value: number, order: number) => 2 * digitsOf(value, order) - 1 - order;
const riceSize = (value: number, order: number) => (value >> order) + 1 + order;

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

  /** Exp-Golomb: value + 2^order in binary, after a zero for each digit past order + 1. */
  number(value: number, order = 0): void {
    const digits = digitsOf(value, order);
    this.fixed(0, digits - 1 - order);
    this.fixed(value + 2 ** order, digits);
  }

  /** A count, then the numbers in whichever code makes them shortest. */
  list(values: number[]): void {
    this.number(values.length);
    if (values.length === 0) return;
    const sizes = CODES.map((code) => {
      const sizeOf = isRice(code) ? riceSize : golombSize;
      return values.reduce((sum, value) => sum + sizeOf(value, orderOf(code)), 0);
    });
    const code = sizes.indexOf(Math.min(...sizes));
    this.fixed(code, CODE_BITS);
    for (const value of values) this[isRice(code) ? 'rice' : 'number'](value, orderOf(code));
  }

  private rice(value: number, order: number): void {
    for (let zeros = value >> order; zeros > 0; zeros--) this.flag(false);
    this.flag(true);
    this.fixed(value, order);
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
    const code = count > 0 ? this.fixed(CODE_BITS) : 0;
    const values: number[] = [];
    // Grown one by one, so that a false count runs out of bits before it takes any memory.
    while (values.length < count)
      values.push(this[isRice(code) ? 'rice' : 'number'](orderOf(code)));
    return values;
  }

  private rice(order: number): number {
    let zeros = 0;
    while (!this.flag()) zeros++;
    return (zeros << order) + this.fixed(order);
  }

  /** Checks that only padding is left. */
  end(): void {
    while (this.position < 8 * this.bytes.length) if (this.flag()) throw new Refusal('altered');
  }
}
