/** Scores over time, as bars: the latest games, or each day's best. */

import { useState } from 'preact/hooks';
import type { StoredRun } from '../../../storage/rows.ts';
import type { Tally } from '../../../storage/tally.ts';
import { Choice } from '../../parts/choices.tsx';
import { dayOf, noonOf } from '../../parts/format.ts';

const MOST_BARS = 40;

type Point = { time: number; score: number };

/** A long history shares its bars out, each showing the best of its days. */
function byDay(days: Tally['days']): Point[] {
  const points = Object.entries(days)
    .map(([date, score]) => ({ time: noonOf(date).getTime(), score }))
    .sort((a, b) => a.time - b.time);
  const span = Math.ceil(points.length / MOST_BARS);
  return Array.from({ length: Math.ceil(points.length / span) }, (_, bar) =>
    points
      .slice(bar * span, (bar + 1) * span)
      .reduce((best, it) => (it.score > best.score ? it : best)),
  );
}

export function Chart({ days, latest }: { days: Tally['days']; latest: StoredRun[] }) {
  const [view, setView] = useState('by game');
  const games = latest
    .map(({ endedAt, result }) => ({ time: endedAt, score: result.score }))
    .reverse();
  const points = view === 'by day' ? byDay(days) : games;
  const scores = points.map(({ score }) => score);
  const top = Math.max(0, ...scores);
  const [from, to] = [points[0], points.at(-1)].map((point) => point && dayOf(point.time));
  return (
    <>
      <h3>Progress</h3>
      <figure class="chart">
        <div role="img" aria-label={`Scores ${view}, from the oldest: ${scores.join(', ')}`}>
          {scores.map((score, at) => (
            <i key={at} style={{ height: `${(100 * score) / (top || 1)}%` }}>
              {at === scores.indexOf(top) && <b>{score}</b>}
            </i>
          ))}
        </div>
        <figcaption>
          <small>{from}</small>
          <small>{to !== from && to}</small>
        </figcaption>
      </figure>
      <Choice
        label="Chart"
        isLabelHidden
        values={['by game', 'by day']}
        value={view}
        onChange={setView}
      />
    </>
  );
}
