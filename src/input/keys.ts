/** Keys are known by where they lie, so WASD is the same shape on any keyboard layout. */

import type { Direction } from '../game/direction.ts';
import type { Intent } from './intent.ts';

const TURNS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
};

export function intentOfKey(event: KeyboardEvent, isPlaying: boolean): Intent | undefined {
  const isWithin = (selector: string) => (event.target as Element).closest?.(selector);
  if (event.ctrlKey || event.metaKey || event.altKey || isWithin('dialog')) return undefined;
  // A number pad's arrows have codes of their own.
  const direction = TURNS[event.code] ?? TURNS[event.key];
  if (direction && !isWithin('input')) return { type: 'turn', direction, time: event.timeStamp };
  if (event.key === 'Escape') return { type: 'escape' };
  // In play the focus may linger on a hidden button, and a held Space must not go on to press Resume.
  const isForButton = isWithin('button') && !isPlaying && !event.repeat;
  if (event.code === 'Space' && !isForButton) return { type: 'toggle' };
  return undefined;
}
