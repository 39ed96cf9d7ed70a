/** The game's public state, as attributes of `#game`. Styles and tests read it; nothing writes to it. */

import { pointOf } from '../../game/board.ts';
import { type AppState, bestOf, showingOf } from '../app/state.ts';
import { byId, setData } from './dom.ts';

export function showContract(state: AppState): void {
  const { status } = state;
  if (!status) return;
  const { setup, run } = showingOf(state);
  const place = (cell: number) => pointOf(run.rules, cell).join();
  setData(byId('game'), {
    score: status.result.score,
    best: bestOf(state),
    length: status.result.length,
    board: `${run.rules.columns}x${run.rules.rows}`,
    head: place(status.head),
    food: status.apples.map(place).join(' '),
    heading: status.heading ?? 'none',
    twists: run.rules.twists.join(' '),
    mode: setup.mode,
    ending: status.result.ending,
    scheme: state.settings.scheme,
    padSide: state.settings.padSide,
    phase: status.phase,
  });
}
