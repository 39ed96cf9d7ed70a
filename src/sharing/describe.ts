/** True words for a challenge. Its setup is believed only if it gives the run's own rules. */

import type { Rules } from '../game/rules.ts';
import { inOrder } from '../game/twists/table.ts';
import { describeSetup, rulesOf, seedOf } from '../modes/setup.ts';
import type { Challenge } from './code.ts';

/** The same text for rules that play the same, whatever the order of their fields and lists. */
function fingerprintOf(rules: Rules): string {
  const walls = [...rules.walls].sort((a, b) => a - b);
  const fields = [...Object.keys(rules), ...Object.keys(rules.start)].sort();
  return JSON.stringify({ ...rules, walls, twists: inOrder(rules.twists) }, fields);
}

function describeRules(rules: Rules): [name: string, ...details: string[]] {
  const details = [
    `${rules.columns}×${rules.rows}`,
    rules.wrap && 'wrap',
    rules.walls.length > 0 && 'walls',
    `${rules.tickMs} ms a move`,
    rules.apples > 1 && `${rules.apples} apples`,
    rules.appleScore > 1 && `${rules.appleScore} points an apple`,
    rules.quota > 0 && `eat ${rules.quota} to win`,
    rules.tailIsFatal && 'the tail bites',
    ...inOrder(rules.twists),
    rules.assist && 'assist',
  ];
  return ['Custom board', ...details.filter((detail) => typeof detail === 'string')];
}

/** Whether the run was played on the board that its setup names. */
const isTrueToSetup = ({ setup, run }: Challenge) =>
  (seedOf(setup) ?? run.seed) === run.seed &&
  fingerprintOf(rulesOf(setup)) === fingerprintOf(run.rules);

export const describeChallenge = (challenge: Challenge) =>
  isTrueToSetup(challenge) ? describeSetup(challenge.setup) : describeRules(challenge.run.rules);
