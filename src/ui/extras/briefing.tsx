/** A line under the hint that says what is special about the board. */

import { TWISTS } from '../../game/twists/table.ts';
import { levelOf } from '../../modes/campaign.ts';
import type { Sitting } from '../app/sitting.ts';
import { useUi } from '../parts/context.ts';

function linesFor({ setup, run, rival, kind }: Sitting): string[] {
  const { quota, twists } = run.rules;
  const goals = [
    rival && `Beat the ghost’s ${rival.result.score}.`,
    quota > 0 &&
      kind !== 'race' &&
      `Eat ${quota}, in ${levelOf(setup.level).par} moves for three stars.`,
    kind === 'seeded' && 'A chosen seed never counts as a best.',
  ].filter((line) => typeof line === 'string');
  const isRoomToExplain = goals.length + twists.length <= 2;
  if (isRoomToExplain) return [...goals, ...twists.map((twist) => `${TWISTS[twist].summary}.`)];
  return [...goals.slice(0, 1), twists.length > 0 ? `With ${twists.join(', ')}.` : ''];
}

export function Briefing() {
  const { state } = useUi();
  return state.status?.phase === 'ready' && !state.offer ? linesFor(state.sitting).join(' ') : null;
}
