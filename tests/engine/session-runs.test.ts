import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/game/direction.ts';
import { playBack } from '../../src/game/run.ts';
import { anySeed, seeded, smallRules } from '../support/arbitraries.ts';
import { chooseDirection } from '../support/bot.ts';
import { recordRun } from '../support/recorder.ts';
import { drive, newRun, TICK } from './session-driver.ts';

const anyAct = fc.record({
  after: fc.integer({ min: 0, max: 200 }),
  lag: fc.integer({ min: 0, max: 40 }),
  deed: fc.oneof(
    { weight: 12, arbitrary: fc.constant('steer') },
    { weight: 2, arbitrary: fc.constantFrom(...DIRECTIONS) },
    { weight: 1, arbitrary: fc.constantFrom('pause', 'stall', 'reload') },
  ),
});

test('whatever the player and the page do, the recorded run plays back to the same game', () => {
  let apples = 0;
  const acts = fc.array(anyAct, { minLength: 80, maxLength: 120 });
  const property = fc.property(smallRules, anySeed, acts, (rules, seed, script) => {
    let page = drive({ rules, seed, turns: '', ticks: 0 });
    for (const { after, lag, deed } of script) {
      page.wait(after);
      if (deed === 'pause') page.send('pause');
      else if (deed === 'stall') page.frame(page.now + 600);
      else if (deed === 'reload') page = drive(page.wait(1).run());
      else page.turn(deed === 'steer' ? chooseDirection(page.game) : deed, page.now - lag);
      if (page.phase() === 'paused') page.send('resume').wait(1200);
    }
    expect(playBack(page.wait(1).run())).toEqual(page.game);
    if (rules.twists.includes('zen')) expect(page.phase()).not.toBe('over');
    apples += page.game.eaten;
  });
  fc.assert(property, seeded(60));
  expect(apples).toBeGreaterThan(200);
});

test('a ghost keeps step with the player, and harms nothing', () => {
  const run = newRun({ wrap: true, apples: 5 });
  const rival = recordRun(run.rules, run.seed, chooseDirection, (game) => game.tick >= 30);
  const [racing, alone] = [drive(run, rival), drive(run)].map((page) =>
    page.turn('right').until(25 * TICK),
  );
  const ghost = playBack({ ...rival, ticks: 25 });
  expect(ghost.score).toBeGreaterThan(0);
  expect(racing.session.view().ghost).toEqual(ghost);
  expect(racing.session.status().rivalScore).toBe(ghost.score);
  expect(racing.game).toEqual(alone.game);
});

test('a ghost leaves when its run ends, and its score stands', () => {
  const run = newRun({ wrap: true, apples: 5 });
  const rival = recordRun(run.rules, run.seed, chooseDirection, (game) => game.eaten === 2);
  const { session } = drive(run, rival)
    .turn('right')
    .until((rival.ticks + 5) * TICK);
  expect([session.view().ghost, session.status().rivalScore]).toEqual([undefined, 2]);
});
