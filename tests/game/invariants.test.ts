import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gapBetween, neighbour, walkingDistances } from '../../src/game/board.ts';
import { applesOf, isClear } from '../../src/game/food.ts';
import { hasWayOut, isOpen, isReversal, obstacleAt } from '../../src/game/snake.ts';
import type { Game } from '../../src/game/state.ts';
import { createGame, step } from '../../src/game/step.ts';
import { TWIST_NAMES } from '../../src/game/twists/table.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { anyRules, anySeed, anyTwists, erraticPlayer, seeded } from '../support/arbitraries.ts';
import { followCycle, type Player } from '../support/bot.ts';
import { playRun } from '../support/recorder.ts';
import { floorFlaws } from './floor.ts';

// These run on every tick, where plain assertions are many times quicker than `expect`.
const has = (game: Game, kind: string) => game.events.some((event) => event.kind === kind);

function checkSnake(game: Game) {
  const { snake, rules } = game;
  assert.equal(game.occupants.filter(Boolean).length, snake.length);
  snake.forEach((segment, place) => {
    assert(game.occupants[segment.cell] === segment && !game.walls[segment.cell]);
    assert(segment.rank === snake[0].rank - place);
    if (place === 0) return;
    assert.equal(segment.left, snake[place - 1].entered);
    const isJoined = neighbour(rules, segment.cell, segment.left) === snake[place - 1].cell;
    assert(isJoined || rules.twists.includes('portal'), 'only a portal parts the body');
  });
  assert(game.score >= 0);
  assert.equal(
    game.ending === 'filled',
    snake.length === game.walls.filter((wall) => !wall).length,
  );
}

function checkFood(game: Game) {
  const apples = applesOf(game);
  assert(game.food.every(({ cell }) => isClear(game, cell)));
  assert.equal(new Set(game.food.map(({ cell }) => cell)).size, game.food.length);
  assert.equal(
    new Set(game.food.filter(({ kind }) => kind !== 'apple').map(({ kind }) => kind)).size,
    game.food.length - apples.length,
  );
  if (game.ending) return;
  const servings = new Set(apples.map(({ serving }) => serving)).size;
  const hasRoom = game.snake.length + apples.length < game.floorCells;
  assert(hasRoom ? servings === game.rules.apples : servings > 0, 'as many apples as fit');
}

function checkWarnings(game: Game) {
  const head = game.snake[0].cell;
  if (has(game, 'portal') || has(game, 'flip')) assert(game.stance === 'dazed' && hasWayOut(game));
  for (const { kind, cell } of game.events) {
    if (kind !== 'block') continue;
    assert(gapBetween(game.rules, head, cell) > 3);
    assert.deepEqual(floorFlaws(game.rules, game.walls), []);
  }
  for (const { kind, cell, since, until } of game.food) {
    if (since < game.tick) continue;
    if (kind === 'poison') assert(gapBetween(game.rules, head, cell) > 2);
    if (kind !== 'bonus') continue;
    const walk = walkingDistances(game.rules, head, (at) => !obstacleAt(game, at)).get(cell);
    assert(walk < until - since, 'the creature can be caught');
  }
}

/** Plays on, checking every tick, and notes the kinds of event seen. */
function playChecked(game: Game, player: Player, ticks: number, seen: Set<string>) {
  for (let tick = 0; tick < ticks && !game.ending; tick++) {
    const direction = player(game);
    const lookedSafe = isOpen(game, isReversal(game, direction) ? game.heading : direction);
    step(game, direction);
    const isDeadly = !lookedSafe && !game.rules.twists.includes('zen');
    assert.equal(has(game, 'crash'), isDeadly, 'only what was in sight kills');
    checkSnake(game);
    checkFood(game);
    checkWarnings(game);
    for (const { kind } of game.events) seen.add(kind);
  }
}

test('the rules hold on any board, with any mix of twists', () => {
  const seen = new Set<string>();
  const property = fc.property(anyRules, anySeed, (rules, seed) => {
    const ticks = Math.min(200, 30_000 / (rules.columns * rules.rows));
    playChecked(createGame(rules, seed), erraticPlayer(seed), ticks, seen);
  });
  fc.assert(property, seeded(120));
  const kinds = ['apple', 'portal', 'block', 'flip', 'poison', 'bonus', 'bump', 'shed', 'crash'];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});

test('the rules hold on nearly full boards', () => {
  const seen = new Set<string>();
  const board = fc.record({ wrap: fc.boolean(), apples: fc.constantFrom(1, 3, 5) });
  const free = fc.integer({ min: 1, max: 14 });
  const property = fc.property(board, anyTwists, free, anySeed, (changes, twists, room, seed) => {
    const rules = openBoard(7, 6, changes);
    const { game } = playRun(rules, seed, followCycle, ({ snake }) => snake.length === 42 - room);
    playChecked({ ...game, rules: { ...rules, twists } }, erraticPlayer(seed), 80, seen);
  });
  fc.assert(property, seeded(300));
  expect([...seen]).toEqual(expect.arrayContaining(['portal', 'flip', 'poison', 'shed', 'win']));
});

test('food stays in reach in each of the 128 mixes: with zen, a plain player keeps eating', () => {
  const stuck = [];
  for (let mix = 128; mix < 256; mix++) {
    const twists = TWIST_NAMES.filter((_, bit) => mix & (1 << bit));
    const rules = openBoard(8, 8, { wrap: mix % 3 === 0, twists });
    const isDone = (game: Game) => game.eaten === 10 || game.tick === 600;
    if (playRun(rules, mix, erraticPlayer(mix), isDone).game.eaten < 10) stuck.push(twists.join());
  }
  expect(stuck).toEqual([]);
});
