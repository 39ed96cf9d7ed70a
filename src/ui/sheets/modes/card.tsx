import type { ComponentChildren } from 'preact';
import { keyOf } from '../../../modes/address.ts';
import type { Setup } from '../../../modes/setup.ts';
import { readTallies } from '../../../storage/records.ts';
import { BoardPicture } from '../../parts/board-picture.tsx';
import { useStored, useUi } from '../../parts/context.ts';

interface CardProps {
  name: string;
  summary?: string;
  /** The board that is pictured, and played unless there is an `onClick`. */
  setup: Setup;
  onClick?(): void;
  isCurrent?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function usePlay(): (setup: Setup) => void {
  const { app, navigation } = useUi();
  return (setup) => navigation.close(() => app.boards.play(setup));
}

/** Gives the best score of any setup, or nothing if it has not been played. */
export function useBests(): (setup: Setup) => number | undefined {
  const { value: tallies = [] } = useStored(readTallies);
  const bests = new Map(tallies.map(({ key, best }) => [key, best]));
  return (setup) => bests.get(keyOf(setup));
}

export const bestLine = (best: number | undefined) => (best ? `Best ${best}` : 'No best yet');

export function Card({ name, summary, setup, onClick, isCurrent, disabled, children }: CardProps) {
  const play = usePlay();
  return (
    <button
      type="button"
      class="card"
      aria-current={isCurrent}
      disabled={disabled}
      onClick={onClick ?? (() => play(setup))}
    >
      <BoardPicture setup={setup} />
      <b>{name}</b>
      {summary && <small>{summary}</small>}
      <span class="card-best">{children}</span>
    </button>
  );
}
