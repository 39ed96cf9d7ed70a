import { MILESTONES } from '../../../game/state.ts';
import { totalOf } from '../../../storage/records.ts';
import type { Tally } from '../../../storage/tally.ts';
import { duration, stopwatch } from '../../parts/format.ts';
import { ENDING_WORDS } from '../../play/words.ts';

function Figures({ figures }: { figures: [name: string, value: string | number][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString('en')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SetupFigures({ tally: { best, games, times } }: { tally: Tally }) {
  const timeTo = (name: string | number) => (times[name] ? stopwatch(times[name]) : '–');
  return (
    <Figures
      figures={[
        ['Best', best],
        ['Games played', games],
        ['Full board', timeTo('full')],
        ...MILESTONES.map((apples): [string, string] => [`${apples} apples`, timeTo(apples)]),
      ]}
    />
  );
}

export function Totals({ tallies }: { tallies: Tally[] }) {
  const { games, apples, elapsed, endings } = totalOf(tallies);
  return (
    <>
      <h3>All modes</h3>
      <Figures
        figures={[
          ['Games', games],
          ['Apples', apples],
          ['Time', duration(elapsed)],
        ]}
      />
      <h3>How runs end</h3>
      <ul class="endings">
        {Object.entries(ENDING_WORDS).map(([ending, words]) => {
          const count = endings[ending];
          return (
            count && (
              <li key={ending} style={{ '--share': `${(100 * count) / games}%` }}>
                {words}
                <b>{count.toLocaleString('en')}</b>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
