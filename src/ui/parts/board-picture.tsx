/** A small picture of a board in mid-game, drawn by the game's own renderer. */

import { useEffect, useRef } from 'preact/hooks';
import { gapBetween, neighbour, pointOf, walkingDistances } from '../../game/board.ts';
import { DIRECTIONS } from '../../game/direction.ts';
import { applesOf } from '../../game/food.ts';
import { isOpen, obstacleAt } from '../../game/snake.ts';
import type { Game } from '../../game/state.ts';
import { createGame, step } from '../../game/step.ts';
import { keyOf } from '../../modes/address.ts';
import { rulesOf, type Setup, seedOf } from '../../modes/setup.ts';
import { Renderer } from '../../render/renderer.ts';
import { themeFor } from '../../render/themes/table.ts';
import type { Theme } from '../../render/themes/theme.ts';
import { useUi } from './context.ts';

const CELL_PIXELS = 20;
const SEED = 12;
/** A larger board is cut down to this many cells round the head, so that its look can be seen. */
const WINDOW = 14;
const LARGEST_WHOLE = 20;

/** On an empty board that wraps, only a snake that lies across an edge shows the difference. */
function showsItsEdges({ rules, snake }: Game): boolean {
  const flat = { ...rules, wrap: false };
  const isParted = snake.some(
    ({ cell }, at) => gapBetween(flat, cell, snake[at + 1]?.cell ?? cell) > 1,
  );
  return isParted || !rules.wrap || rules.walls.length > 0 || rules.columns > LARGEST_WHOLE;
}

/** Lets a greedy snake eat a few apples, and stops it just short of the next. */
function posedGame(setup: Setup): Game {
  const game = createGame(rulesOf(setup), seedOf(setup) ?? SEED);
  const { rules } = game;
  const meals = Math.min(rules.columns > 10 ? 13 : 7, (rules.quota || Infinity) - 1);
  while (game.tick < 400) {
    const apple = applesOf(game)[0]?.cell ?? 0;
    const walks = walkingDistances(rules, apple, (cell) => !obstacleAt(game, cell));
    const walkAfter = (way: (typeof DIRECTIONS)[number]) =>
      walks.get(neighbour(rules, game.snake[0].cell, way)) ?? Infinity;
    const [way] = DIRECTIONS.filter((it) => isOpen(game, it)).sort(
      (a, b) => walkAfter(a) - walkAfter(b),
    );
    if (!way || (game.eaten >= meals && walkAfter(way) < 3 && showsItsEdges(game))) break;
    step(game, way);
  }
  return game;
}

function paint(canvas: HTMLCanvasElement, setup: Setup, { look, palette }: Theme): void {
  const game = posedGame(setup);
  const renderer = new Renderer({ look, palette, isCalm: true }, CELL_PIXELS);
  const picture = renderer.draw({ game, facing: game.heading, progress: 1 }, [], 0);
  if (!picture) return;
  const { columns, rows } = game.rules;
  const [x, y] = pointOf(game.rules, game.snake[0].cell);
  const [width, height] = columns > LARGEST_WHOLE ? [WINDOW, WINDOW] : [columns, rows];
  const offset = (at: number, span: number, side: number) =>
    -CELL_PIXELS * Math.max(0, Math.min(side - span, at - span / 2));
  Object.assign(canvas, { width: width * CELL_PIXELS, height: height * CELL_PIXELS });
  canvas
    .getContext('2d')
    ?.drawImage(picture.bitmap, offset(x, width, columns), offset(y, height, rows));
  picture.bitmap.close();
}

export function BoardPicture({ setup }: { setup: Setup }) {
  const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = themeFor(setup.mode, useUi().state.settings.theme, isDark);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task for each, so that a screen full of them opens at once.
    const timer = setTimeout(() => canvas.current && paint(canvas.current, setup, theme));
    return () => clearTimeout(timer);
  }, [keyOf(setup), theme]);
  const background = theme.look === 'felt' ? theme.page.page : theme.palette.ground;
  return <canvas ref={canvas} class="board-picture" style={{ background }} />;
}
