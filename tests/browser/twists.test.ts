import { expect } from 'vitest';
import { pointOf } from '../../src/game/board.ts';
import type { Game } from '../../src/game/state.ts';
import { chooseDirection } from '../support/bot.ts';
import { firstRunTo, playLastStep } from '../support/moments.ts';
import { type Paced, test } from '../support/paced.ts';
import { textOf } from '../support/sheets.ts';

const sees = (kind: string) => (game: Game) => game.events.some((event) => event.kind === kind);

/** Plays a fresh board by touch, up to a moment that comes soon. */
async function playTo(
  paced: Paced,
  address: string,
  isMoment: (game: Game) => boolean,
  bot = chooseDirection,
) {
  const { run } = firstRunTo(address, isMoment, 6, bot);
  const before = await paced.open(`${address}&seed=${run.seed}`);
  return { before, after: await paced.follow(run) };
}

test('portal: the head comes out at the other apple, and holds a beat', async ({ paced }) => {
  const { before, after } = await playTo(paced, 'twists=portal', sees('portal'));
  expect(before).toMatchObject({ twists: ['portal'], food: { length: 2 } });
  expect(before.food).toContainEqual(after.head);
  expect(after.score).toBe(1);
  expect((await paced.pass(400)).head).toEqual(after.head);
});

test('blocks: the second apple leaves a wall that kills', async ({ paced }) => {
  const wallOf = (game: Game) => game.walls.indexOf(1);
  const intoTheWall = (game: Game) => {
    if (wallOf(game) < 0) return chooseDirection(game);
    const [[x, y], [toX, toY]] = [
      pointOf(game.rules, game.snake[0].cell),
      pointOf(game.rules, wallOf(game)),
    ];
    if (x !== toX) return x < toX ? 'right' : 'left';
    return y < toY ? 'down' : 'up';
  };
  const record = firstRunTo(
    'mode=wrap&twists=blocks',
    (game) => game.ending === 'wall',
    20,
    intoTheWall,
  );
  await paced.open(`mode=wrap&twists=blocks&seed=${record.run.seed}`);
  // A wrapping board has no other wall to hit.
  expect(await paced.follow(record.run)).toMatchObject({ score: 2, data: { ending: 'wall' } });
});

test('flip: the tail becomes the head, after a beat', async ({ paced }) => {
  const straightOn = () => 'right' as const;
  const { before, after } = await playTo(paced, 'twists=flip', sees('flip'), straightOn);
  const [x, y] = before.food[0] ?? [0, 0];
  expect(after).toMatchObject({ score: 1, head: [x - 3, y], heading: 'left' });
  expect((await paced.pass(400)).head).toEqual(after.head);
  expect((await paced.move()).head).toEqual([x - 4, y]);
});

test('winged: an apple drifts, and can be caught', async ({ paced }) => {
  const hasChased = (game: Game) => sees('apple')(game) && game.eaten === 1 && game.tick > 4;
  const { before, after } = await playTo(paced, 'twists=winged', hasChased);
  expect(after.score).toBe(1);
  expect(after.head).not.toEqual(before.food[0]);
});

test('poison: a toadstool costs length, and no score below nothing', async ({ paced }) => {
  const { after } = await playTo(paced, 'twists=poison', sees('poison'), () => 'up');
  expect(after).toMatchObject({ phase: 'playing', length: 1, score: 0 });
});

test('bonus: the fifth apple brings a beetle, whose worth runs down', async ({ paced }) => {
  const worth = async () =>
    Number((await textOf(paced, '#live-slot')()).match(/^Beetle \+(\d+)$/)?.[1]);
  await paced.open();
  const record = firstRunTo('mode=wrap&twists=bonus', (game) => game.eaten === 5);
  const { before, after } = await playLastStep(paced, record);
  expect([before.score, after.score, await worth()]).toEqual([4, 5, 8]);
  await paced.move(8);
  expect(await worth()).toBeLessThan(8);
});

test('rush: ten apples take 40 ms off a move', async ({ paced }) => {
  await paced.open();
  const record = firstRunTo(
    'mode=wrap&twists=rush',
    (game) => game.eaten === 10 && game.heading === 'right',
  );
  const { after } = await playLastStep(paced, record);
  // At the starting pace of 165 ms, this would be four moves at the most.
  const { head } = await paced.pass(5 * 125);
  expect((head[0] - after.head[0] + 14) % 14).toBe(5);
});

test('zen: a wall only stops the snake, and the player ends the run', async ({ paced }) => {
  await paced.open('size=small&twists=zen');
  await paced.swipe('right');
  expect(await paced.pass(3000)).toMatchObject({ phase: 'playing', head: [9, 6] });
  expect(await paced.page.locator('#finder').isVisible()).toBe(true);
  expect((await paced.swipe('up')).head).toEqual([9, 5]);
  expect((await paced.giveUp()).data.ending).toBe('left');
});

test('a maze pays more at speed, and its walls kill', async ({ paced }) => {
  const address = 'mode=maze&layout=canals&speed=fast';
  const { after } = await playTo(paced, address, sees('apple'));
  expect(after).toMatchObject({ score: 3, length: 4, twists: ['bonus'] });
  await paced.open(`${address}&seed=1`);
  await paced.swipe('up');
  expect(await paced.crash()).toMatchObject({ head: [3, 7], data: { ending: 'wall' } });
});
