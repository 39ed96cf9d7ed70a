/** A player on a held clock, whose touches are real and always land on the tick that was meant. */

import type { Direction } from '../../src/game/direction.ts';
import { nextDirection, type Run, readTurns } from '../../src/game/run.ts';
import { createGame } from '../../src/game/step.ts';
import { extendTrail, towardsFood } from './autopilot.ts';
import { holdClock, passTime } from './clock.ts';
import type { GameState, Point } from './contract.ts';
import { test as base } from './fixtures.ts';
import type { Player, PlayerOptions } from './player.ts';

/** Under the gap between frames that the game takes for a stall. */
const LONGEST_STRIDE_MS = 200;
/** Leaves time in each tick for a swipe to land. */
const strideFor = (tickMs: number) => Math.max(10, tickMs - 60);
const GUARD_MS = 600;

function pace(player: Player) {
  const { page, fingers } = player;
  let stride = strideFor(165);

  async function pass(ms: number): Promise<GameState> {
    await passTime(page, ms, LONGEST_STRIDE_MS);
    return player.state();
  }

  /** Lets the head move some cells, or fewer if the game stops. */
  async function move(cells = 1): Promise<GameState> {
    await passTime(page, 2000 + 1000 * cells, stride, cells);
    return player.state();
  }

  /** Swipes, and gives the state before any more time has passed. */
  async function swipe(direction: Direction): Promise<GameState> {
    await fingers.flick(direction);
    return pass(0);
  }

  /** Waits until the panels take input. */
  const calmDown = () => pass(GUARD_MS);

  return Object.assign(player, {
    pass,
    move,
    swipe,
    calmDown,

    /** Plays a recorded run by swipes: on its fresh board, or on from a tick that it has reached. */
    async follow(run: Run, from = 0): Promise<GameState> {
      const turns = readTurns(run.turns);
      let tick = Math.max(1, from);
      stride = strideFor(run.rules.tickMs);
      if (from === 0) await swipe(nextDirection(createGame(run.rules, run.seed), turns));
      for (const [at, direction] of turns) {
        if (at <= Math.max(1, from)) continue;
        if (at - 1 > tick) await move(at - 1 - tick);
        await fingers.flick(direction);
        tick = at - 1;
      }
      return move(run.ticks - tick);
    },

    /** Plays an open board at the normal pace or slower, whatever its seed. */
    async eat(score: number): Promise<GameState> {
      let trail: Point[] = [];
      let state = await player.state();
      while (state.score < score) {
        if (state.phase === 'over') throw new Error(`It crashed: ${JSON.stringify(state.data)}`);
        trail = extendTrail(trail, state);
        const way = towardsFood(state, trail);
        const isReady = state.phase === 'ready';
        if (isReady || way !== state.heading) await fingers.flick(way);
        state = await (isReady ? pass(0) : move());
      }
      return state;
    },

    /** Runs straight on into a wall, which the board must have, and waits for the result's buttons. */
    async crash(): Promise<GameState> {
      if ((await player.state()).phase === 'ready') await swipe('right');
      await passTime(page, 30_000, LONGEST_STRIDE_MS, 64);
      await player.until('over');
      return calmDown();
    },

    /** Ends the run from its pause, and waits for the result's buttons. */
    async giveUp(): Promise<GameState> {
      if ((await player.state()).phase !== 'paused') await player.tap('Pause');
      await player.tap('End run');
      await player.until('over');
      return calmDown();
    },

    /** Taps a button that puts up a fresh board, and waits for it. */
    async begin(target: Parameters<Player['tap']>[0]): Promise<GameState> {
      await player.tap(target);
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
      return player.until('ready');
    },
  });
}

export type Paced = ReturnType<typeof pace>;

export const test = base.extend<{
  paced: Paced;
  newPaced: (options?: PlayerOptions) => Promise<Paced>;
}>({
  newPaced: ({ newPlayer }, use) =>
    use(async (options) => {
      const player = await newPlayer(options);
      await holdClock(player.page);
      return pace(player);
    }),
  paced: async ({ newPaced }, use) => use(await newPaced()),
});
