import type { Rules } from '../../src/game/rules.ts';
import { type Run, writeTurn } from '../../src/game/run.ts';
import type { Game } from '../../src/game/state.ts';
import { createGame, step } from '../../src/game/step.ts';
import { chooseDirection, type Player } from './bot.ts';

/** Lets a player play until `until` holds or the game ends, and gives the run and its last state. */
export function playRun(
  rules: Rules,
  seed: number,
  player: Player = chooseDirection,
  until = (game: Game) => game.tick >= 100_000,
): { run: Run; game: Game } {
  const game = createGame(rules, seed);
  let turns = '';
  let lastTurnTick = 0;
  while (!game.ending && !until(game)) {
    const direction = player(game);
    if (direction !== game.heading) {
      turns += writeTurn(game.tick + 1 - lastTurnTick, direction);
      lastTurnTick = game.tick + 1;
    }
    step(game, direction);
  }
  return { run: { rules, seed, turns, ticks: game.tick }, game };
}

export const recordRun = (...given: Parameters<typeof playRun>): Run => playRun(...given).run;
