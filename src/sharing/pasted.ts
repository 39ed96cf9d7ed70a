/**
 * Finds the challenge in whatever was pasted. A code marks its own start and states its own length,
 * so everything outside its alphabet can be dropped, and the checksum says whether that was right.
 */

import { type Challenge, decodeChallenge } from './code.ts';
import { HEADER_LENGTH, MAGIC, statedLength } from './envelope.ts';
import { MAX_MESSAGE_LENGTH } from './limits.ts';
import { Refusal } from './refusal.ts';

/** A message may show a shortened link before the whole one. The cap keeps the search linear. */
const MAX_TRIES = 8;

/** The magic, even with a line break or an invisible character inside it. */
const CODE_START = new RegExp([...MAGIC].join('[^\\w-]*'), 'g');
/** Up to a space or the link's next parameter, less any punctuation at the end. */
const UNBROKEN = /^[^\s&]*[\w-]/;
const WORD = /^[A-Z]?[a-z_]{2,}$/;

/** Redirects escape a link again at each hop. `decodeURIComponent` would throw on a stray "%". */
const withoutEscapes = (text: string) =>
  text.replace(/%(?:25){0,4}([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );

/** The stretches of code characters at the start of a text, as many as hold `length` of them. */
function piecesOf(text: string, length: number): string[] {
  const pieces: string[] = [];
  let missing = length;
  for (const [piece] of text.matchAll(/[\w-]+/g)) {
    pieces.push(piece);
    missing -= piece.length;
    if (missing <= 0) break;
  }
  return pieces;
}

/** Reads the code that a text starts with. */
function readFrom(text: string): Challenge {
  let length = HEADER_LENGTH;
  const gather = () => piecesOf(text, length).join('').slice(0, length);
  try {
    length = statedLength(gather());
    return decodeChallenge(gather());
  } catch (error) {
    const isDamaged = error instanceof Refusal && ['cut', 'altered'].includes(error.fault);
    throw isDamaged ? new Refusal(isCut(text, length) ? 'cut' : 'altered') : error;
  }
}

/** Words after a cut code can make up its length, and a stray sign in a whole one can shorten it. */
function isCut(text: string, length: number): boolean {
  if (UNBROKEN.exec(text)?.[0].length === length) return false;
  const pieces = piecesOf(text, length);
  return pieces.join('').length < length || pieces.slice(1).some((piece) => WORD.test(piece));
}

/** Takes a bare code, a link, a page's hash or a whole message. Throws a `Refusal`. */
export function readChallenge(pasted: string): Challenge {
  if (pasted.length > MAX_MESSAGE_LENGTH) throw new Refusal('long');
  const text = withoutEscapes(pasted);
  const starts = [...text.matchAll(CODE_START)].slice(0, MAX_TRIES);
  let refusal: Refusal | undefined;
  for (const { index } of starts) {
    try {
      return readFrom(text.slice(index));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A shortened copy says less about what went wrong than a whole one.
      if (!refusal || refusal.fault === 'cut') refusal = error;
    }
  }
  if (refusal) throw refusal;
  // With no magic in sight, a link or one long word can still show where a code was meant to be.
  const remains = /[#&]run=(\S*)/.exec(text) ?? /^([\w-]{30,})$/.exec(text.trim());
  if (!remains) throw new Refusal('missing');
  return decodeChallenge(UNBROKEN.exec(remains[1] ?? '')?.[0] ?? '');
}
