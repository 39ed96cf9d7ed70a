/** The rules in motion: a new game, and one step of it. Play, replays and tests all come here. */

import { neighbour } from './board.ts';
import { type Direction, OPPOSITE } from './direction.ts';
import { applesOf, foodAt, placeApple, removeFood } from './food.ts';
import type { Rules } from './rules.ts';
import { addHead, dropTail, isReversal, obstacleAt } from './snake.ts';
import { type Ending, type Food, type Game, isWin, MILESTONES, paceOf } from './state.ts';
import { twistsOf } from './twists/table.ts';

export function createGame(rules: Rules, seed: number): Game {
  const cells = rules.columns * rules.rows;
  const walls = new Uint8Array(cells);
  for (const cell of rules.walls) walls[cell] = 1;

  const facing = rules.start.heading ?? 'up';
  const occupants: Game['occupants'] = new Array(cells).fill(undefined);
  const snake = startingCells(rules).map((cell, place) => {
    occupants[cell] = { cell, entered: facing, left: facing, rank: -place, full: false };
    return occupants[cell];
  }) as Game['snake'];

  const game: Game = {
    rules,
    seed,
    tick: 0,
    tickMs: rules.tickMs,
    elapsed: 0,
    score: 0,
    eaten: 0,
    served: 0,
    splits: [],
    snake,
    heading: rules.start.heading,
    stance: 'moving',
    vacated: undefined,
    occupants,
    walls,
    floorCells: cells - new Set(rules.walls).size,
    food: [],
    events: [],
    ending: undefined,
  };
  serveApples(game);
  for (const twist of twistsOf(rules)) twist.onStart?.(game);
  return game;
}

/** The cells of the snake before its first move, head first. */
export function startingCells(rules: Rules): number[] {
  const { head, length, heading } = rules.start;
  const cells = [head];
  while (heading && cells.length < length) {
    cells.push(neighbour(rules, cells.at(-1) as number, OPPOSITE[heading]));
  }
  return cells;
}

/** Plays one tick in place. A reversal counts as going straight on. */
export function step(game: Game, wanted: Direction): void {
  const direction = isReversal(game, wanted) ? OPPOSITE[wanted] : wanted;
  const twists = twistsOf(game.rules);
  const target = neighbour(game.rules, game.snake[0].cell, direction);
  const obstacle = obstacleAt(game, target);
  game.tick++;
  game.elapsed += paceOf(game);
  game.events = [];
  game.vacated = undefined;
  for (const food of game.food) food.flewFrom = undefined;

  if (obstacle) {
    game.stance = 'stopped';
    if (!twists.some((twist) => twist.forgivesCrash?.(game))) {
      game.heading = direction;
      finish(game, obstacle);
      return;
    }
  } else {
    move(game, target, direction);
  }

  if (game.snake.length === game.floorCells) finish(game, 'filled');
  else if (game.rules.quota > 0 && game.eaten >= game.rules.quota) finish(game, 'quota');
  else {
    // Only an event takes an apple or frees a cell for one.
    if (game.events.length > 0) serveApples(game);
    for (const twist of twists) twist.onTick?.(game);
  }
}

function move(game: Game, target: number, direction: Direction): void {
  const food = foodAt(game, target);
  const grows = food?.kind === 'apple';
  game.heading = direction;
  game.stance = 'moving';
  addHead(game, target, direction, grows);
  if (!grows) game.vacated = dropTail(game);
  if (food) eat(game, food);
}

function eat(game: Game, food: Food): void {
  removeFood(game, (other) => other === food);
  if (food.kind === 'apple') {
    game.eaten++;
    game.score += game.rules.appleScore;
    game.events.push({ kind: 'apple', cell: food.cell, points: game.rules.appleScore });
    if (game.eaten === MILESTONES[game.splits.length]) game.splits.push(game.elapsed);
  }
  for (const twist of twistsOf(game.rules)) twist.onEat?.[food.kind]?.(game, food);
}

function serveApples(game: Game): void {
  const servings = new Set(applesOf(game).map((apple) => apple.serving)).size;
  for (let missing = game.rules.apples - servings; missing > 0; missing--) {
    const apple = placeApple(game);
    if (!apple) return;
    for (const twist of twistsOf(game.rules)) twist.onServe?.(game, apple);
  }
}

function finish(game: Game, ending: Ending): void {
  game.ending = ending;
  game.events.push({ kind: isWin(ending) ? 'win' : 'crash', cell: game.snake[0].cell });
}
