/** A challenge to and from the code in a `#run=CODE` link. `docs/links.md` gives the format. */

import { safeParse } from 'valibot';
import type { Run } from '../game/run.ts';
import { RunSchema } from '../game/run-schema.ts';
import type { Setup } from '../modes/setup.ts';
import { BitReader, BitWriter } from './bits.ts';
import { seal, unseal } from './envelope.ts';
import { MAX_CODE_LENGTH, MAX_LINK_TICKS } from './limits.ts';
import { Refusal } from './refusal.ts';
import { readRules, writeRules } from './rules-bits.ts';
import { readSetup, writeSetup } from './setup-bits.ts';
import { readTurnBits, writeTurnBits } from './turn-bits.ts';

export interface Challenge {
  /** Only a label, and one that may lie: show it through `describeChallenge`. */
  setup: Setup;
  run: Run;
}

const SEED_BITS = 32;
const TICKS_ORDER = 10;
const BITS_PER_CHARACTER = 6;

/** Throws a `Refusal` if the run is past a link's limits. */
export function encodeChallenge({ setup, run }: Challenge): string {
  // A turn takes at least as many bits as it has characters, so a hopeless run needs no trying.
  const cannotFit = run.turns.length > MAX_CODE_LENGTH * BITS_PER_CHARACTER;
  if (cannotFit || run.ticks > MAX_LINK_TICKS) throw new Refusal('unshareable');
  const bits = new BitWriter();
  writeSetup(bits, setup);
  writeRules(bits, run.rules);
  bits.fixed(run.seed, SEED_BITS);
  bits.number(run.ticks, TICKS_ORDER);
  writeTurnBits(bits, run.turns);
  return seal(bits.bytes);
}

/** Gives a run that is safe to play, or throws a `Refusal`. */
export function decodeChallenge(code: string): Challenge {
  const bits = new BitReader(unseal(code));
  const setup = readSetup(bits);
  const rules = readRules(bits);
  const seed = bits.fixed(SEED_BITS);
  const ticks = bits.number(TICKS_ORDER);
  if (ticks > MAX_LINK_TICKS) throw new Refusal('long');
  const turns = readTurnBits(bits);
  bits.end();
  const run = safeParse(RunSchema, { rules, seed, turns, ticks }, { abortEarly: true });
  if (!run.success) throw new Refusal('altered');
  return { setup, run: run.output };
}
