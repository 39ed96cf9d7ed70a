import { inOrder } from '../game/twists/table.ts';
import { type Mode, openBoard, SIZES, SPEEDS } from './mode.ts';

const emptyBoardMode = (name: string, summary: string, wrap: boolean): Mode => ({
  name,
  summary,
  options: ['size', 'speed', 'apples', 'twists'],
  rules({ size, speed, apples, twists }) {
    const [columns, rows] = SIZES[size];
    return openBoard(columns, rows, {
      wrap,
      tickMs: SPEEDS[speed],
      apples,
      twists: inOrder(twists),
    });
  },
});

export const classic = emptyBoardMode('Classic', 'Eat, grow, mind the walls', false);
export const wrap = emptyBoardMode('Wrap', 'Each edge leads to the other side', true);
