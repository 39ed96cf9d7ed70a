import { OPPOSITE } from '../direction.ts';
import { hasWayOut } from '../snake.ts';
import type { Game } from '../state.ts';
import type { Twist } from './twist.ts';

function reverse(game: Game): void {
  for (const segment of game.snake.reverse()) {
    [segment.entered, segment.left] = [OPPOSITE[segment.left], OPPOSITE[segment.entered]];
    segment.rank = -segment.rank;
  }
  game.heading = game.snake[0].entered;
}

export const flip: Twist = {
  summary: 'Head and tail swap at each apple',
  onEat: {
    apple(game) {
      // The player expects a flip, so the beat is held even if none can be made.
      game.stance = 'dazed';
      reverse(game);
      if (hasWayOut(game)) {
        game.snake[0].left = game.snake[0].entered;
        game.events.push({ kind: 'flip', cell: game.snake[0].cell });
      } else {
        // A boxed-in tail would be a death without warning.
        reverse(game);
      }
    },
  },
};
