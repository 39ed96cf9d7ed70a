/** Dresses the page and the board in their theme, and fits the board to the room that it has. */

import { themeFor } from '../../render/themes/table.ts';
import type { App } from '../app/app.ts';
import { byId, setData, setVariables } from './dom.ts';

/** In CSS pixels. Larger cells are no easier to play, even on a desktop. */
const LARGEST_CELL = 60;

export function showBoard({ store, conductor }: App): void {
  const [root, stage] = [document.documentElement, byId('stage')];
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)');
  let worn = '';

  function dress(): void {
    const { staged, settings } = store.state;
    const { setup, run } = staged;
    const { columns, rows, wrap } = run.rules;
    const { look, palette, page } = themeFor(setup.mode, settings.theme, prefersDark.matches);
    setVariables(root, { ...page, ground: palette.ground, ink: palette.ink, columns, rows });
    setData(root, { look, wrap });
    byId<HTMLMetaElement>('theme-colour').content = page.page;

    const room = byId('room').getBoundingClientRect();
    const fitting = Math.min(LARGEST_CELL, room.width / columns, room.height / rows);
    // Felt is drawn every frame, and its curves gain little from a third pixel. Thin lines do.
    const density = look === 'felt' ? 2 : Math.min(3, Math.max(2, devicePixelRatio));
    // The felt snake is joined at the middles of cells, which must fall on whole pixels.
    const grain = look === 'felt' ? 2 : 1;
    const cell = Math.max(2, grain * Math.floor((fitting * density) / grain));
    setVariables(stage, { cell: `${cell / density}px` });
    const skin = { look, palette, isCalm: prefersCalm.matches };
    const before = worn;
    worn = JSON.stringify([skin, cell]);
    if (worn !== before) conductor.send({ type: 'dress', skin, cell });
  }

  /** A phone may throw a canvas's pixels away while the app is out of sight. */
  function repaint(): void {
    worn = '';
    dress();
  }

  store.subscribe(({ staged, settings }, before) => {
    if (staged !== before.staged || settings.theme !== before.settings.theme) dress();
  });
  // The first dressing shapes the room. Inside the observer, that would raise a loop error.
  dress();
  new ResizeObserver(dress).observe(byId('room'));
  prefersDark.onchange = prefersCalm.onchange = dress;
  byId('canvas').addEventListener('contextrestored', repaint);
  document.addEventListener('visibilitychange', () => document.hidden || repaint());
}
