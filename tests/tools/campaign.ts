/**
 * Solves every level, records the runs as fixtures, and prints a fair par and the difficulty of
 * each: `npx tsx tests/tools/campaign.ts`.
 */

import { writeFileSync } from 'node:fs';
import { diceFor } from '../../src/game/random.ts';
import { isOpen } from '../../src/game/snake.ts';
import { isWin } from '../../src/game/state.ts';
import { LEVELS } from '../../src/modes/levels.ts';
import { DEFAULT_SETUP, rulesOf, seedOf } from '../../src/modes/setup.ts';
import { chooseDirection, type Player } from '../support/bot.ts';
import { playRun } from '../support/recorder.ts';
import { solve } from './solver.ts';

const TRIES = 100;

/** Plays by sight and is sometimes a tick late, more often at a quicker pace. */
function fumbler(attempt: number): Player {
  const dice = diceFor(attempt, 'fumble', 0);
  return (game) => {
    const heading = game.heading ?? 'up';
    const isLate = game.stance === 'moving' && dice(1000) < 100 * (165 / game.tickMs) ** 2;
    // The grace before a crash forgives most late turns.
    return isLate && (isOpen(game, heading) || dice(4) === 0) ? heading : chooseDirection(game);
  };
}

const solved = LEVELS.map((level, at) => {
  const setup = { ...DEFAULT_SETUP, mode: 'campaign' as const, level: at + 1 };
  const run = solve(rulesOf(setup), seedOf(setup) as number);
  const finishes = Array.from({ length: TRIES }, (_, attempt) =>
    playRun(run.rules, run.seed, fumbler(attempt), ({ tick }) => tick > 2000),
  )
    .flatMap(({ game }) => (isWin(game.ending) ? [game.tick] : []))
    .sort((a, b) => a - b);
  // A par leaves slack over the solver, and never calls for knowing the apples by heart.
  const fair = Math.max(1.2 * run.ticks, finishes[Math.floor(finishes.length / 3)] ?? 0);
  const figures = {
    name: level.name,
    solver: run.ticks,
    'fair par': 5 * Math.ceil(fair / 5),
    par: level.par,
    'finished %': Math.round((100 * finishes.length) / TRIES),
    'in par %': Math.round((100 * finishes.filter((moves) => moves <= level.par).length) / TRIES),
  };
  return { fixture: { level: at + 1, turns: run.turns, ticks: run.ticks }, figures };
});

console.table(Object.fromEntries(solved.map(({ fixture, figures }) => [fixture.level, figures])));
writeFileSync(
  new URL('../fixtures/campaign.json', import.meta.url),
  `[\n${solved.map(({ fixture }) => JSON.stringify(fixture)).join(',\n')}\n]\n`,
);
