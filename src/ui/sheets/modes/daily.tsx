/** Today's board, and a calendar of the days before it. */

import { useState } from 'preact/hooks';
import { TWISTS } from '../../../game/twists/table.ts';
import { rulesOf } from '../../../modes/setup.ts';
import { localDate } from '../../../storage/local-date.ts';
import { BoardPicture } from '../../parts/board-picture.tsx';
import { useUi } from '../../parts/context.ts';
import { noonOf } from '../../parts/format.ts';
import { IconButton } from '../../parts/icon.tsx';
import { withOptions } from '../changes.ts';
import { bestLine, useBests, usePlay } from './card.tsx';

const spell = (date: Date, parts: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(undefined, parts);

/** 1 January 2024 was a Monday. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) => new Date(2024, 0, day));

export function DailySheet() {
  const { settings } = useUi().state;
  const [monthsBack, setMonthsBack] = useState(0);
  const [play, bestOf] = [usePlay(), useBests()];
  const today = localDate();
  const setupOn = (date: string) => withOptions(settings, { mode: 'daily', date });
  const now = noonOf(today);
  const dayOfMonth = (day: number) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
  const first = dayOfMonth(1);
  const days = Array.from({ length: 31 }, (_, at) => dayOfMonth(at + 1)).filter(
    (day) => day.getMonth() === first.getMonth(),
  );

  return (
    <>
      <div class="today">
        <BoardPicture setup={setupOn(today)} />
        <div>
          <b>{spell(now, { weekday: 'long', day: 'numeric', month: 'long' })}</b>
          {rulesOf(setupOn(today)).twists.map((twist) => (
            <small key={twist}>{TWISTS[twist].summary}</small>
          ))}
          <span class="card-best">{bestLine(bestOf(setupOn(today)))}</span>
        </div>
      </div>
      <button type="button" class="main" onClick={() => play(setupOn(today))}>
        Play today
      </button>
      <div class="month">
        <IconButton
          icon="back"
          label="Earlier month"
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h3 aria-live="polite">{spell(first, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon="forward"
          label="Later month"
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="calendar">
        {WEEKDAYS.map((day) => (
          <small key={day} aria-hidden="true">
            {spell(day, { weekday: 'narrow' })}
          </small>
        ))}
        {days.map((day) => {
          const date = localDate(day.getTime());
          const best = bestOf(setupOn(date));
          return (
            <button
              key={date}
              type="button"
              class={best === undefined ? undefined : 'played'}
              style={{ gridColumn: day.getDay() || 7 }}
              aria-current={date === today && 'date'}
              disabled={date > today}
              onClick={() => play(setupOn(date))}
            >
              <span aria-hidden="true">{day.getDate()}</span>
              <span class="unseen">
                {spell(day, { dateStyle: 'long' })}
                {best !== undefined && ', best '}
              </span>
              {best !== undefined && <b>{best}</b>}
            </button>
          );
        })}
      </div>
    </>
  );
}
