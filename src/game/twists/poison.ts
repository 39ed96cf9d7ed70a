import { gapBetween } from '../board.ts';
import { isEmpty, removeFood } from '../food.ts';
import { pickCell } from '../random.ts';
import { dropTail } from '../snake.ts';
import type { Food, Game } from '../state.ts';
import type { Twist } from './twist.ts';

/** The cost in segments, and in apples' worth of points. */
const COST = 2;
const CLEARANCE = 2;

const isPoison = (food: Food) => food.kind === 'poison';

function plant(game: Game): void {
  const fits = (cell: number) =>
    isEmpty(game, cell) && gapBetween(game.rules, game.snake[0].cell, cell) > CLEARANCE;
  const cell = pickCell(game, 'poison', game.eaten, fits);
  if (cell !== undefined) game.food.push({ kind: 'poison', cell, since: game.tick, serving: 0 });
}

export const poison: Twist = {
  summary: 'Toadstools cost length and points',
  onStart: plant,
  onTick(game) {
    // It appears only at a meal, when the player looks round for the next apple anyway.
    const hasEaten = game.events.some(({ kind }) => kind === 'apple' || kind === 'poison');
    if (hasEaten) plant(game);
  },
  onEat: {
    apple: (game) => removeFood(game, isPoison),
    poison(game, { cell }) {
      const loss = Math.min(game.score, COST * game.rules.appleScore);
      game.score -= loss;
      game.events.push({ kind: 'poison', cell, points: 0 - loss });
      for (let lost = 0; lost < COST; lost++) game.vacated = dropTail(game) ?? game.vacated;
    },
  },
};
