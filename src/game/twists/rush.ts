import type { Twist } from './twist.ts';

const STEP_MS = 4;
const FLOOR_MS = 60;

export const rush: Twist = {
  summary: 'Each apple quickens the pace',
  onEat: {
    apple(game) {
      if (game.tickMs > FLOOR_MS) game.tickMs = Math.max(FLOOR_MS, game.tickMs - STEP_MS);
    },
  },
};
