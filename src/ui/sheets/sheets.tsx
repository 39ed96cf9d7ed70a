/** The one dialog, which rises from the bottom and holds whichever sheet is open. */

import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SheetName } from '../app/state.ts';
import { useUi } from '../parts/context.ts';
import { IconButton } from '../parts/icon.tsx';
import { InstallSheet } from './install.tsx';
import { LinkSheet } from './link.tsx';
import { CampaignSheet } from './modes/campaign.tsx';
import { ChallengeSheet } from './modes/challenge.tsx';
import { DailySheet } from './modes/daily.tsx';
import { MazeSheet } from './modes/maze.tsx';
import { ModesSheet } from './modes/modes.tsx';
import { RecordsSheet } from './records/records.tsx';
import { SettingsSheet } from './settings/settings.tsx';

const SHEETS: Record<SheetName, [title: string, content: FunctionComponent]> = {
  modes: ['Modes', ModesSheet],
  maze: ['Mazes', MazeSheet],
  campaign: ['Campaign', CampaignSheet],
  daily: ['Daily', DailySheet],
  challenge: ['Challenge', ChallengeSheet],
  records: ['Records', RecordsSheet],
  settings: ['Settings', SettingsSheet],
  install: ['Install', InstallSheet],
  link: ['Your challenge', LinkSheet],
};

function Dialog({ name }: { name: SheetName }) {
  const { state, navigation } = useUi();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [title, Content] = SHEETS[name];

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => heading.current?.focus(), [name]);

  // A dismissed file picker sends a `cancel` of its own up to here.
  const onCancel = (event: Event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    if (event.cancelable) navigation.back();
    else navigation.close();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={`${name}-sheet`}
      aria-labelledby="sheet-title"
      onCancel={onCancel}
      onClick={({ target }) => target === dialog.current && navigation.close()}
    >
      <div class="sheet-head">
        {state.sheets.length > 1 && (
          <IconButton icon="back" label="Back" onClick={() => navigation.back()} />
        )}
        <h2 id="sheet-title" ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => navigation.close()} />
      </div>
      <div key={name} class="sheet-body">
        <Content />
      </div>
    </dialog>
  );
}

export function Sheets() {
  const name = useUi().state.sheets.at(-1);
  return name ? <Dialog name={name} /> : null;
}
