import { useState } from 'preact/hooks';
import { download, readText } from '../../../platform/transfer.ts';
import { type Gains, gatherBackup, restoreBackup } from '../../../storage/backup.ts';
import { checkBackupSize, readBackup, writeBackup } from '../../../storage/backup-file.ts';
import { localDate } from '../../../storage/local-date.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import type { Notice } from '../../app/state.ts';
import { useUi } from '../../parts/context.ts';
import { counted } from '../../parts/format.ts';
import { Icon } from '../../parts/icon.tsx';

function describeGains({ runs, stars, settings }: Gains): string {
  if (runs + stars + settings === 0) return 'Nothing to add: it is all here already.';
  return `Added ${counted(runs, 'run')}, ${counted(stars, 'star')} and ${counted(settings, 'setting')}.`;
}

function storageFailed({ name }: Error): never {
  throw new Error(name === 'QuotaExceededError' ? 'Storage is full.' : 'Storage is not answering.');
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export function BackupButtons() {
  const { app, saves } = useUi();
  const [outcome, setOutcome] = useState<Notice>();
  const [share, setShare] = useState<number>();

  async function attempt(work: () => Promise<string>, onFailure: string): Promise<void> {
    if (share !== undefined) return;
    setOutcome(undefined);
    setShare(0);
    setOutcome(
      await work().then(
        (text) => ({ text }),
        (error: Error) => ({ text: `${error.message} ${onFailure}`, isError: true }),
      ),
    );
    setShare(undefined);
  }

  async function backUp(): Promise<string> {
    const backup = await gatherBackup(saves).catch(storageFailed);
    download(`pocket-snake-${localDate()}.json`, writeBackup(backup));
    const runs = counted(backup.runs.length, 'run');
    if (backup.isPartial) {
      return `Backed up only the ${runs} not yet saved: storage cannot be read. Keep any older backup.`;
    }
    const leftOut = ` That leaves out ${counted(backup.damaged, 'damaged run')}, kept on this device.`;
    return `Backed up ${runs}.${backup.damaged ? leftOut : ''}`;
  }

  async function restore(file: File): Promise<string> {
    checkBackupSize(file.size);
    const backup = readBackup(await readText(file));
    const gains = await restoreBackup(saves, backup, setShare).catch(storageFailed);
    if (gains.runs > 0) askToPersist();
    await app.refresh();
    return describeGains(gains);
  }

  async function onFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await attempt(() => restore(file), 'Nothing was changed.');
    // Or choosing the same file again would do nothing.
    input.value = '';
  }

  return (
    <>
      <div class="pair">
        <button type="button" onClick={() => attempt(backUp, 'No backup was made.')}>
          <Icon name="download" />
          Back up
        </button>
        <label class="file">
          {/* No `accept`: a backup may have been renamed on its way. */}
          <input type="file" onChange={({ currentTarget }) => onFile(currentTarget)} />
          <span class="face">
            <Icon name="upload" />
            Restore
          </span>
        </label>
      </div>
      {share !== undefined && <progress ref={reveal} aria-label="Progress" value={share} />}
      {outcome && (
        <p ref={reveal} class="message" role={outcome.isError ? 'alert' : 'status'}>
          {outcome.text}
        </p>
      )}
    </>
  );
}
