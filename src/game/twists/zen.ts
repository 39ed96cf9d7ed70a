import { dropTail, hasWayOut } from '../snake.ts';
import type { Twist } from './twist.ts';

export const zen: Twist = {
  summary: 'A crash only stops you',
  forgivesCrash(game) {
    const shed = hasWayOut(game) ? undefined : dropTail(game);
    game.vacated = shed;
    game.events.push({ kind: shed ? 'shed' : 'bump', cell: (shed ?? game.snake[0]).cell });
    return true;
  },
};
