/** Which sound and buzz each moment of a game gets. */

import type { GameEvent } from '../../game/state.ts';
import { buzz } from '../../platform/haptics.ts';
import { Sound, type TuneName } from '../../platform/sound.ts';
import { type AppState, type AppStore, isLive } from '../app/state.ts';
import { verdictOf } from './verdict.ts';

const TUNE_OF: Partial<Record<GameEvent['kind'], TuneName>> = {
  apple: 'apple',
  bonus: 'bonus',
  poison: 'poison',
  portal: 'jump',
  flip: 'jump',
  bump: 'bump',
  crash: 'crash',
  win: 'win',
};

/** Each apple of a streak is the next note of a pentatonic scale. */
const STREAK_SHIFTS = [0, 2, 4, 7, 9, 12, 14, 16];
const STREAK_TICKS = 24;
/** The fanfare for a best waits for the crash to die away. */
const FANFARE_DELAY_S = 0.4;

function momentsOf(state: AppState, before: AppState): TuneName[] {
  const [now, then] = [state.status, before.status];
  if (!now || now === then || state.replay || before.replay) return [];
  const moments: (TuneName | undefined | false)[] = [
    now.phase === 'playing' && now.heading !== then?.heading && 'turn',
    now.count > 0 && now.count !== then?.count && 'count',
    ...state.events.map((event) => TUNE_OF[event.kind]),
    now.phase === 'over' && then?.phase !== 'over' && verdictOf(state)?.isHappy && 'best',
  ];
  return moments.filter((moment) => typeof moment === 'string');
}

export function giveFeedback(store: AppStore): void {
  const sound = new Sound();
  let streak = { length: 0, tick: -Infinity };

  function playApple(tick: number): void {
    const isUnbroken = tick > streak.tick && tick - streak.tick <= STREAK_TICKS;
    streak = { length: isUnbroken ? streak.length + 1 : 0, tick };
    sound.play('apple', STREAK_SHIFTS[streak.length] ?? STREAK_SHIFTS.at(-1));
  }

  store.subscribe((state, before) => {
    const { settings, status } = state;
    if (!status) return;
    if (settings.sound) sound.prepare();
    else sound.close();
    if (isLive(state) !== isLive(before)) sound.setWanted(isLive(state));
    for (const moment of momentsOf(state, before)) {
      if (moment === 'apple') playApple(status.tick);
      else sound.play(moment, 0, moment === 'best' ? FANFARE_DELAY_S : 0);
      if (settings.haptics) buzz(moment);
    }
  });
  if (store.state.status && store.state.settings.sound) sound.prepare();
  sound.setWanted(isLive(store.state));
}
