/** iOS has no install prompt, and gives an installed app storage of its own. */

import { Icon } from '../parts/icon.tsx';
import { BackupButtons } from './settings/backup.tsx';

export function InstallSheet() {
  return (
    <>
      <ol class="steps">
        <li>
          <Icon name="download" />
          <p>
            <b>Back up your scores first.</b> The installed game starts without them.
          </p>
        </li>
        <li>
          <Icon name="share" />
          <p>
            Tap your browser’s <b>Share</b> button, then <b>Add to Home Screen</b>.
          </p>
        </li>
        <li>
          <Icon name="upload" />
          <p>
            Open the game from its icon, and choose <b>Restore</b> in Settings.
          </p>
        </li>
      </ol>
      <BackupButtons />
    </>
  );
}
