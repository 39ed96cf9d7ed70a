import { walkingDistances } from '../board.ts';
import { isEmpty, removeFood } from '../food.ts';
import { pickCell } from '../random.ts';
import { obstacleAt } from '../snake.ts';
import type { Food, Game } from '../state.ts';
import type { Twist } from './twist.ts';

const EVERY = 5;
/** Ticks that a creature stays beyond the shortest walk to it. */
const SPARE_TICKS = 20;
/** Its worth in apples when it appears. */
const TOP_WORTH = 8;

const isCreature = (food: Food) => food.kind === 'bonus';

/** The share of a creature's stay that remains. */
export const timeLeft = (game: Game, { since, until = since }: Food) =>
  (until - game.tick + 1) / (until - since + 1);

export const worthOf = (game: Game, creature: Food) =>
  Math.ceil(TOP_WORTH * timeLeft(game, creature)) * game.rules.appleScore;

function release(game: Game): void {
  // The walk goes round the body, or a long snake would see creatures that it cannot reach.
  const walks = walkingDistances(game.rules, game.snake[0].cell, (at) => !obstacleAt(game, at));
  const cell = pickCell(game, 'bonus', game.eaten, (at) => isEmpty(game, at) && walks.has(at));
  if (cell === undefined) return;
  const until = game.tick + (walks.get(cell) as number) + SPARE_TICKS;
  removeFood(game, isCreature);
  game.food.push({ kind: 'bonus', cell, since: game.tick, serving: 0, until });
}

export const bonus: Twist = {
  summary: 'Catch the beetle after every fifth apple',
  onEat: {
    bonus(game, creature) {
      const points = worthOf(game, creature);
      game.score += points;
      game.events.push({ kind: 'bonus', cell: creature.cell, points });
    },
  },
  onTick(game) {
    removeFood(game, (food) => food.until === game.tick);
    const justAte = game.events.some((event) => event.kind === 'apple');
    if (justAte && game.eaten % EVERY === 0) release(game);
  },
};
