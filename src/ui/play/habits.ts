/** What the retro modes do around their boards: their captions, and Wireframe's fresh board. */

import type { App } from '../app/app.ts';
import { type AppState, isEnded, phaseOf, showingOf } from '../app/state.ts';
import { setText } from './dom.ts';

const PROMPT = 'Press an arrow or swipe';
const FRESH_BOARD_MS = 5000;

function captionOf(state: AppState): string {
  const isOver = phaseOf(state) === 'over';
  const captions: Partial<Record<string, string | false>> = {
    wireframe: isOver ? 'Gameover' : `Score: ${state.status?.result.score}`,
    nibbles: isOver && 'Game Over',
    passage: isEnded(state) ? `GAME OVER\n${PROMPT}` : phaseOf(state) === 'ready' && PROMPT,
  };
  return captions[showingOf(state).setup.mode] || '';
}

export function keepHabits({ store, boards }: App): void {
  let freshBoard: ReturnType<typeof setTimeout> | undefined;

  store.subscribe((state, before) => {
    setText('caption', captionOf(state));
    if (phaseOf(state) === phaseOf(before) && state.sheets === before.sheets) return;
    clearTimeout(freshBoard);
    const hasCrashed = phaseOf(state) === 'over' && phaseOf(before) === 'playing';
    if (hasCrashed && state.sitting.setup.mode === 'wireframe') {
      freshBoard = setTimeout(() => boards.again(), FRESH_BOARD_MS);
    }
  });
  const keepResult = () => store.state.isGuarded || clearTimeout(freshBoard);
  addEventListener('pointerdown', keepResult);
  addEventListener('keydown', ({ key }) => key === 'Tab' && keepResult());
}
