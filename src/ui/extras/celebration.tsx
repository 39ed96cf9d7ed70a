/** A ribbon over the half of the board that the head is not in, and scraps of felt for good news. */

import { pointOf } from '../../game/board.ts';
import { useUi } from '../parts/context.ts';
import { Stars } from '../parts/icon.tsx';
import { verdictOf } from './verdict.ts';

/** Steps of this angle never line up, so the scraps scatter evenly without chance. */
const GOLDEN_ANGLE = 2.4;

function Scraps({ count }: { count: number }) {
  const scraps = Array.from({ length: count }, (_, at) => {
    const reach = 2 + 8 * Math.sqrt(at / count);
    const style = {
      '--x': `${reach * Math.cos(at * GOLDEN_ANGLE)}em`,
      '--y': `${reach * Math.sin(at * GOLDEN_ANGLE)}em`,
      animationDelay: `${at * 12}ms`,
    };
    return <i key={at} style={style} />;
  });
  return <div class="scraps">{scraps}</div>;
}

export function Celebration() {
  const { state } = useUi();
  const verdict = verdictOf(state);
  if (!verdict || !state.status) return null;
  const { rules } = state.sitting.run;
  const isHeadHigh = pointOf(rules, state.status.head)[1] < rules.rows / 2;
  return (
    <div class={isHeadHigh ? 'celebration low' : 'celebration'}>
      {verdict.isHappy && <Scraps count={state.status.phase === 'won' ? 72 : 28} />}
      <p class={verdict.isHappy ? 'ribbon happy' : 'ribbon'}>
        <b>{verdict.headline}</b>
        {verdict.stars && <Stars count={verdict.stars} />}
        {verdict.detail && <small>{verdict.detail}</small>}
      </p>
    </div>
  );
}
