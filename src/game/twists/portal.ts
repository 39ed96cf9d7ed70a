import { applesOf, placeApple, removeFood } from '../food.ts';
import { hasWayOut } from '../snake.ts';
import type { Food, Game } from '../state.ts';
import type { Twist } from './twist.ts';

export const partnerOf = (game: Game, apple: Food) =>
  applesOf(game).find((other) => other !== apple && other.serving === apple.serving);

function moveHead(game: Game, cell: number): void {
  const head = game.snake[0];
  game.occupants[head.cell] = undefined;
  game.occupants[cell] = head;
  head.cell = cell;
}

export const portal: Twist = {
  summary: 'Eat one apple, come out at its twin',
  onServe(game, apple) {
    placeApple(game, apple.serving);
  },
  onEat: {
    apple(game, apple) {
      const exit = partnerOf(game, apple);
      if (!exit) return;
      removeFood(game, (food) => food === exit);
      // The player expects to leave, so the beat is held even if the head has to stay.
      game.stance = 'dazed';
      moveHead(game, exit.cell);
      if (hasWayOut(game)) {
        game.events.push({ kind: 'portal', cell: exit.cell });
      } else {
        // Coming out boxed in would be a death without warning.
        moveHead(game, apple.cell);
      }
    },
  },
};
