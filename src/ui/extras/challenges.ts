/** Runs going out as links, and links coming in as races. */

import { shareLink } from '../../platform/transfer.ts';
import { encodeChallenge } from '../../sharing/code.ts';
import { describeChallenge } from '../../sharing/describe.ts';
import { readChallenge } from '../../sharing/pasted.ts';
import { scoreChallenge } from '../../sharing/playback.ts';
import type { App } from '../app/app.ts';
import { newRace, type Sitting } from '../app/sitting.ts';
import type { Showing } from '../app/state.ts';
import type { Navigation } from '../sheets/navigation.ts';

const breathe = () => new Promise<void>((resolve) => setTimeout(resolve));

export class Challenges {
  /** The last message that could be neither shared nor copied. */
  unsent = '';

  constructor(
    private readonly app: App,
    private readonly navigation: Navigation,
  ) {}

  /** The race that a link or a pasted message holds. Rejects with the cause, worded for players. */
  async read(text: string): Promise<Sitting> {
    const challenge = readChallenge(text);
    const result = await scoreChallenge(challenge.run, breathe, () => performance.now());
    const setup = this.app.boards.atOwnPace(challenge.setup);
    return newRace(setup, { run: challenge.run, result });
  }

  invite(race: Sitting): Promise<void> {
    return this.app.conductor.begin(race, { isInvited: true });
  }

  async share({ setup, run }: Showing, score: number): Promise<void> {
    const { store } = this.app;
    try {
      const url = `${location.origin}${location.pathname}#run=${encodeChallenge({ setup, run })}`;
      const [board] = describeChallenge({ setup, run });
      const text = `I scored ${score} in Pocket Snake (${board}). Race my ghost:`;
      const outcome = await shareLink(text, url);
      if (outcome === 'copied') store.set({ notice: { text: 'Link copied' } });
      if (outcome !== 'failed') return;
      this.unsent = `${text} ${url}`;
      this.navigation.open('link');
    } catch (error) {
      store.set({ notice: { text: (error as Error).message, isError: true } });
    }
  }
}
