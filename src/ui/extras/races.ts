import { seedOf } from '../../modes/setup.ts';
import type { Rival } from '../../storage/rows.ts';
import type { App } from '../app/app.ts';
import { newRace, newSitting, type Sitting } from '../app/sitting.ts';

type Raced = Pick<Sitting, 'setup' | 'kind'> & Rival;

/** A race against one's own run. A daily or a level has one seed anyway, so there it still counts. */
export function raceAgainst({ boards }: App, { setup, kind, run, result }: Raced): Sitting {
  const own = boards.atOwnPace(setup);
  const rival = { run, result };
  const counts = kind === 'ranked' && seedOf(setup) === run.seed;
  return counts ? { ...newSitting(own), rival } : newRace(own, rival);
}
