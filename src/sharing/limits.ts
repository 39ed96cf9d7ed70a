/** How much a link may ask of the phone that opens it. The board's sides are the game's own limit. */

/** Characters in a code: some 45,000 turns. */
export const MAX_CODE_LENGTH = 40_000;

/** Characters in a pasted message: room for the longest code twice over, wrapped and quoted. */
export const MAX_MESSAGE_LENGTH = 200_000;

/** Some 23 hours at the normal pace. */
export const MAX_LINK_TICKS = 500_000;

/** The most that playing a run back may cost, in the units of `work.ts`. */
export const MAX_WORK = 2_000_000;
