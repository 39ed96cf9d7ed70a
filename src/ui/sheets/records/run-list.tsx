import { useState } from 'preact/hooks';
import { describeChallenge } from '../../../sharing/describe.ts';
import type { StoredRun } from '../../../storage/rows.ts';
import { setupOfRecord } from '../../app/sitting.ts';
import { raceAgainst } from '../../extras/races.ts';
import { Confirm } from '../../parts/choices.tsx';
import { useUi } from '../../parts/context.ts';
import { counted, dayOf } from '../../parts/format.ts';
import { IconButton } from '../../parts/icon.tsx';
import { ENDING_WORDS } from '../../play/words.ts';

interface RunListProps {
  runs: StoredRun[];
  isRanking: boolean;
  onDelete(record: StoredRun): void;
}

function noteOn({ kind, result, run }: StoredRun): string {
  if (kind !== 'ranked') return kind === 'race' ? 'A race' : 'A chosen seed';
  return result.ending === 'quota' ? counted(run.ticks, 'move') : ENDING_WORDS[result.ending];
}

/** A race may have been on a board that no setup gives. */
function showingOf(record: StoredRun) {
  const setup = setupOfRecord(record);
  const title = record.kind === 'race' ? describeChallenge({ setup, run: record.run }) : undefined;
  return { ...record, setup, title };
}

export function RunList({ runs, isRanking, onDelete }: RunListProps) {
  const { app, navigation } = useUi();
  const [doomed, setDoomed] = useState<string>();
  if (runs.length === 0) return <p class="aside">Races and chosen seeds are under Latest.</p>;
  const watch = (record: StoredRun) =>
    navigation.close(() => app.conductor.watch(showingOf(record)));
  const race = (record: StoredRun) =>
    navigation.close(() => app.boards.sit(raceAgainst(app, showingOf(record))));

  return (
    <ol class={isRanking ? 'runs ranking' : 'runs'}>
      {runs.map((record) => (
        <li key={record.id}>
          <b>{record.result.score}</b>
          {doomed === record.id ? (
            <Confirm
              question="Delete this run?"
              action="Delete"
              onConfirm={() => onDelete(record)}
              onCancel={() => setDoomed(undefined)}
            />
          ) : (
            <>
              <p>
                {dayOf(record.endedAt)}
                <small>{noteOn(record)}</small>
              </p>
              <span>
                <IconButton icon="play" label="Watch" onClick={() => watch(record)} />
                <IconButton icon="ghost" label="Race" onClick={() => race(record)} />
                <IconButton icon="bin" label="Delete" onClick={() => setDoomed(record.id)} />
              </span>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
