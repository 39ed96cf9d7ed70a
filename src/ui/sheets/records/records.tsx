import { useState } from 'preact/hooks';
import { keyOf, setupOf } from '../../../modes/address.ts';
import { deleteAllRuns, deleteRun, readRuns, readTallies } from '../../../storage/records.ts';
import { emptyTally } from '../../../storage/tally.ts';
import { Choice, Confirm } from '../../parts/choices.tsx';
import { useStored, useUi } from '../../parts/context.ts';
import { counted } from '../../parts/format.ts';
import { Icon } from '../../parts/icon.tsx';
import { titleOf } from '../../play/words.ts';
import { Chart } from './chart.tsx';
import { SetupFigures, Totals } from './figures.tsx';
import { RunList } from './run-list.tsx';

const PAGE = 10;
/** Enough for the chart. */
const FEWEST_READ = 30;
const UNREADABLE = 'Your saved records cannot be read just now. Nothing has been deleted.';

function Empty() {
  return (
    <div class="empty">
      <Icon name="apple" />
      <b>No games here yet</b>
      <p>Finish one, and your top ten, best times and replays will appear.</p>
    </div>
  );
}

export function RecordsSheet() {
  const { app, state, saves } = useUi();
  const ownKey = keyOf(state.sitting.setup);
  const [key, setKey] = useState(ownKey);
  const [list, setList] = useState('top ten');
  const [shown, setShown] = useState(PAGE);
  const [deletions, setDeletions] = useState(0);
  const [isConfirming, setIsConfirming] = useState(false);
  const [problem, setProblem] = useState('');
  const toRead = Math.max(FEWEST_READ, shown + 1);
  const { value } = useStored(
    () => Promise.all([readTallies(saves), readRuns(saves, key, toRead)]),
    [key, toRead, deletions, state.canSave],
  );

  async function remove(deleting: Promise<void>): Promise<void> {
    setIsConfirming(false);
    setProblem(
      await deleting.then(
        () => '',
        () => 'Nothing was deleted: storage is not answering.',
      ),
    );
    setDeletions((count) => count + 1);
    await app.refresh();
  }

  if (!value) return <p class="aside">Reading your records…</p>;
  const [tallies, { top, latest, damaged, isPartial }] = value;
  const message = problem || (isPartial && UNREADABLE);
  const alert = message && (
    <p class="message" role="alert">
      {message}
    </p>
  );
  if (isPartial && tallies.length === 0) return alert;
  const tally = tallies.find((it) => it.key === key) ?? emptyTally(key);
  const keys = [...new Set([ownKey, key, ...tallies.map((it) => it.key)])];

  return (
    <>
      {alert}
      <label class="select">
        <select
          aria-label="Setup"
          value={key}
          onChange={({ currentTarget }) => setKey(currentTarget.value)}
        >
          {keys.map((it) => (
            <option key={it} value={it}>
              {titleOf({ setup: setupOf(it) })}
            </option>
          ))}
        </select>
        <Icon name="forward" />
      </label>
      {damaged > 0 && (
        <p class="message" role="alert">
          {counted(damaged, 'damaged run')} cannot be shown. Nothing has been deleted.
        </p>
      )}
      {tally.games === 0 ? (
        <Empty />
      ) : (
        <>
          <SetupFigures tally={tally} />
          <Choice
            label="Runs"
            isLabelHidden
            values={['top ten', 'latest']}
            value={list}
            onChange={setList}
          />
          <RunList
            runs={list === 'latest' ? latest.slice(0, shown) : top}
            isRanking={list !== 'latest'}
            onDelete={(record) => remove(deleteRun(saves, record))}
          />
          {list === 'latest' && latest.length > shown && (
            <button type="button" onClick={() => setShown(2 * shown)}>
              Show more
            </button>
          )}
          <Chart days={tally.days} latest={latest.slice(0, FEWEST_READ)} />
        </>
      )}
      {(tallies.length > 0 || damaged > 0) && (
        <>
          <Totals tallies={tallies} />
          {isConfirming ? (
            <Confirm
              question="Delete every run and best, for good? Stars and settings stay."
              action="Delete everything"
              onConfirm={() => remove(deleteAllRuns(saves))}
              onCancel={() => setIsConfirming(false)}
            />
          ) : (
            <button type="button" onClick={() => setIsConfirming(true)}>
              <Icon name="bin" />
              Delete all
            </button>
          )}
        </>
      )}
    </>
  );
}
