/**
 * The wrapping of a code, which is the same in every version of the format. The length has a check
 * of its own, to tell a cut code from an altered one. The checksum covers the version, to tell a
 * newer code from an altered one.
 */

import { base64urlnopad as base64url } from '@scure/base';
import CRC32 from 'crc-32';
import { MAX_CODE_LENGTH } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Starts every code, and is in no word, so a code can be found in a message. */
export const MAGIC = 'sNaK';
/** Characters of the magic and the checked length. */
export const HEADER_LENGTH = 8;
const CHECKSUM_BYTES = 4;
const VERSION = 1;

function headerFor(length: number): string {
  const [high, low] = [length >> 8, length & 0xff];
  return MAGIC + base64url.encode(Uint8Array.of(high, low, high ^ low ^ 0xff));
}

function checksumOf(content: Uint8Array): number[] {
  const checksum = CRC32.buf(content);
  return [24, 16, 8, 0].map((shift) => (checksum >>> shift) & 0xff);
}

function bytesOf(text: string): Uint8Array {
  try {
    return base64url.decode(text);
  } catch {
    throw new Refusal('altered');
  }
}

export function seal(payload: number[], version = VERSION): string {
  const content = [version, ...payload];
  // Messengers leave a last "-" or "_" out of a link. Only a full group of three bytes can end so.
  if ((CHECKSUM_BYTES + content.length) % 3 === 0) content.push(0);
  const checksum = checksumOf(Uint8Array.from(content));
  const body = base64url.encode(Uint8Array.from([...checksum, ...content]));
  const length = HEADER_LENGTH + body.length;
  if (length > MAX_CODE_LENGTH) throw new Refusal('unshareable');
  return headerFor(length) + body;
}

/** The length that the code at the start of a text claims for itself. */
export function statedLength(text: string): number {
  if (!MAGIC.startsWith(text.slice(0, MAGIC.length))) throw new Refusal('altered');
  if (text.length < HEADER_LENGTH) throw new Refusal('cut');
  const [high = 0, low = 0] = bytesOf(text.slice(MAGIC.length, HEADER_LENGTH));
  const length = (high << 8) | low;
  if (!text.startsWith(headerFor(length))) throw new Refusal('altered');
  if (length > MAX_CODE_LENGTH) throw new Refusal('long');
  return length;
}

/** The payload of a whole, unaltered code of this version. */
export function unseal(code: string): Uint8Array {
  if (code.length > MAX_CODE_LENGTH) throw new Refusal('long');
  const length = statedLength(code);
  if (code.length !== length) throw new Refusal(code.length < length ? 'cut' : 'altered');
  const body = bytesOf(code.slice(HEADER_LENGTH));
  const content = body.subarray(CHECKSUM_BYTES);
  const [version] = content;
  const isIntact = checksumOf(content).every((byte, at) => byte === body[at]);
  if (!isIntact || !version) throw new Refusal('altered');
  if (version > VERSION) throw new Refusal('newer');
  return content.subarray(1);
}
