/**
 * The most that a step can have cost, judged from the state that it left. Work is counted and not
 * timed, so a link that opens on one phone opens on all. Every search for room is priced as if it
 * had to try every cell. On a Cortex-A78 a unit has taken from 0.1 to 0.6 microseconds.
 */

import type { Game } from '../game/state.ts';
import type { TwistName } from '../game/twists/table.ts';

const STEP = 0.8;
const PER_SEGMENT = 0.0003;
const PER_FOOD = 0.05;
const PER_WINGED_FOOD = 0.4;

/** A search seeds its dice, then tries each cell against each piece of food. */
const DICE = 10;
const PER_CELL = 0.05;
const PER_CELL_AND_FOOD = 0.003;

/** What a twist adds to the average meal, in searches. */
const MEAL_SEARCHES: Partial<Record<TwistName, number>> = {
  blocks: 2,
  bonus: 1.2,
  poison: 1.5,
  flip: 0.5,
};

export function workOfStep({ rules, food, snake, events, walls, tick }: Game): number {
  const perFood = rules.twists.includes('winged') ? PER_WINGED_FOOD : PER_FOOD;
  const moving = STEP + PER_SEGMENT * snake.length + perFood * food.length;
  if (events.length === 0) return moving;

  let searches = food.filter(({ since }) => since === tick).length;
  if (events.some(({ kind }) => kind === 'apple' || kind === 'poison')) {
    for (const twist of rules.twists) searches += MEAL_SEARCHES[twist] ?? 0;
  }
  // After any event, the step counts its apples again.
  const counting = STEP + PER_FOOD * food.length;
  const search = DICE + walls.length * (PER_CELL + PER_CELL_AND_FOOD * food.length);
  return moving + counting + searches * search;
}
