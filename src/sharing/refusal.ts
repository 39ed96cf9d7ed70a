/** Every reason to refuse a challenge, in words for the player. */

const MESSAGES = {
  missing: 'No challenge code was found. Paste the whole link or message.',
  cut: 'This challenge was cut short. Copy the whole link, or ask for it again.',
  altered: 'This challenge was altered on its way here. Ask for it again.',
  newer: 'This challenge comes from a newer Pocket Snake. Update the game to open it.',
  long: 'This is too long to open as a challenge.',
  large: 'This challenge’s board is too large to open.',
  unshareable: 'This run is too long to share as a link.',
};

export type Fault = keyof typeof MESSAGES;

export class Refusal extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(MESSAGES[fault]);
    this.fault = fault;
  }
}
