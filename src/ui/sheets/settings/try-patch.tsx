/** A patch that reads fingers just as the game does, and shows the turns that they would make. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DIRECTIONS, type Direction, rotate } from '../../../game/direction.ts';
import { useUi } from '../../parts/context.ts';
import { Icon } from '../../parts/icon.tsx';

const SHOWN = 5;
const PROMPTS = {
  swipe: 'Swipe here to try it',
  pad: 'Tap or slide',
  halves: 'Tap either half to turn',
};

export function TryPatch() {
  const { app, state } = useUi();
  const { scheme, padSide } = state.settings;
  const patch = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState<Direction[]>([]);

  useLayoutEffect(
    () =>
      app.watchTouches(patch.current as HTMLElement, (intent) => {
        if (intent.type === 'turn') setTurns((all) => [...all, intent.direction]);
        if (intent.type === 'veer')
          setTurns((all) => [...all, rotate(all.at(-1) ?? 'up', intent.side)]);
      }),
    [],
  );

  const firstShown = Math.max(0, turns.length - SHOWN);
  return (
    <div ref={patch} class={`try-patch ${scheme}-scheme ${padSide}`}>
      <output aria-label="Turns">
        {turns.length === 0 && PROMPTS[scheme]}
        {turns.slice(firstShown).map((direction, at) => (
          <span
            key={firstShown + at}
            role="img"
            aria-label={direction}
            style={{ rotate: `${90 * DIRECTIONS.indexOf(direction)}deg` }}
          >
            <Icon name="arrow" />
          </span>
        ))}
      </output>
      {scheme === 'pad' && (
        <div class="pad compass" role="img" aria-label="Direction pad">
          {DIRECTIONS.map((direction) => (
            <i key={direction} />
          ))}
        </div>
      )}
    </div>
  );
}
