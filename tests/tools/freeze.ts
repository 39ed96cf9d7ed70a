/**
 * Records a run for each mode, twist and mix that has none yet: `npx tsx tests/tools/freeze.ts`.
 * It only ever adds, since a released run must play to the same result for ever.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import type { Rules } from '../../src/game/rules.ts';
import { resultOf } from '../../src/game/run.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { setupOf } from '../../src/modes/address.ts';
import { MAZES } from '../../src/modes/mazes.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { MODES, rulesOf, seedOf } from '../../src/modes/setup.ts';
import { erraticPlayer } from '../support/arbitraries.ts';
import { chooseDirection, followCycle, type Player } from '../support/bot.ts';
import { playRun } from '../support/recorder.ts';

const FILE = new URL('../fixtures/runs.json', import.meta.url);
const frozen = JSON.parse(readFileSync(FILE, 'utf8'));

function freeze(name: string, rules: Rules, player: Player, ticks: number, seed?: number) {
  if (frozen.some((fixture) => fixture.name === name)) return;
  const { run, game } = playRun(rules, seed ?? frozen.length, player, ({ tick }) => tick >= ticks);
  frozen.push({ name, run, result: resultOf(game) });
}

function freezeAddress(address: string, player = chooseDirection) {
  const setup = setupOf(address);
  freeze(address, rulesOf(setup), player, 600, seedOf(setup));
}

const ALL = TWIST_NAMES.join();
const pairs = TWIST_NAMES.flatMap((one, at) => TWIST_NAMES.slice(at + 1).map((two) => [one, two]));

for (const mode of Object.keys(MODES)) freezeAddress(`mode=${mode}`);
for (const layout of Object.keys(MAZES)) freezeAddress(`mode=maze&layout=${layout}&speed=fast`);
for (const twist of TWIST_NAMES) freezeAddress(`size=small&twists=${twist}`);
freezeAddress('mode=campaign&level=20');
freezeAddress('mode=wrap&size=large&speed=turbo&apples=5&assist=on&seed=4294967295');
freezeAddress(`mode=maze&layout=warren&apples=3&twists=${ALL}`, erraticPlayer(1));
freezeAddress(`mode=classic&twists=${ALL}`, erraticPlayer(2));
freeze('a full board', openBoard(10, 12, { apples: 3 }), followCycle, 10_000);

for (const [at, twists] of pairs.entries()) {
  const rules = openBoard(9, 8, { twists, wrap: at % 2 > 0, apples: at % 3 ? 1 : 3 });
  freeze(twists.join(' with '), rules, erraticPlayer(at), 250);
}
// The corners of the rules are met when there is hardly room to move.
for (const [at, twist] of TWIST_NAMES.entries()) {
  const twists = twist === 'zen' ? TWIST_NAMES : [twist, 'zen' as const];
  const rules = openBoard(5, 5, { twists, wrap: at % 2 === 0, apples: 3 });
  freeze(`crowded, ${twists.join(' with ')}`, rules, erraticPlayer(at), 300);
}

writeFileSync(FILE, `[\n${frozen.map((fixture) => JSON.stringify(fixture)).join(',\n')}\n]\n`);
