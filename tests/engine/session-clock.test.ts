import { describe, expect, test } from 'vitest';
import { COUNT_MS } from '../../src/engine/session.ts';
import { diceFor } from '../../src/game/random.ts';
import { MAX_TICKS } from '../../src/game/rules.ts';
import { drive, drivePicture, newRun, TICK } from './session-driver.ts';

const COUNTDOWN = 3 * COUNT_MS;
const endless = (changes = {}) => drive(newRun({ wrap: true, ...changes })).turn('right');

describe('speed', () => {
  test.each([30, 60, 120, 144])('is the same at %i Hz', (hertz) => {
    for (const tickMs of [230, 165, 75, 40]) {
      const page = endless({ tickMs }).until(100 * tickMs, 1000 / hertz);
      expect(page.game.tick).toBe(100);
    }
  });

  test('is the same under load, when frames come unevenly', () => {
    const dice = diceFor(1, 'load', 0);
    const page = endless({ tickMs: 75 }).frame(16);
    while (page.now < 7500) page.frame(Math.min(7500, page.now + 1 + dice(248)));
    expect([page.phase(), page.game.tick]).toEqual(['playing', 100]);
  });

  test('is two thirds with assist', () => {
    expect(endless({ assist: true }).until(30 * TICK).game.tick).toBe(20);
  });

  test('the head glides evenly through the boundaries', () => {
    const page = endless();
    while (page.now < 5 * TICK) {
      const { game, progress } = page.wait(7).session.view();
      expect(game.tick - 1 + progress).toBeCloseTo(page.now / TICK);
    }
  });
});

describe('a stall', () => {
  const nearWall = () => drivePicture('> @ . .\n . . . .').turn('right').until(100);

  test('of 250 ms pauses the game where it was last seen', () => {
    expect(endless().until(100).frame(349).phase()).toBe('playing');
    const page = endless().until(100).frame(350);
    expect([page.phase(), page.game.tick]).toEqual(['paused', 1]);
  });

  test('never kills', () => {
    const page = nearWall().frame(60_000);
    expect([page.phase(), page.head()]).toEqual(['paused', '2,0']);
  });

  test('is not hidden by input that arrives during it', () => {
    const page = nearWall();
    for (const time of [300, 500, 700, 900]) page.turn('right', time);
    expect([page.frame(1000).phase(), page.game.ending]).toEqual(['paused', undefined]);
  });

  test('before the first frame of a run costs no time on the board', () => {
    const page = endless().frame(400);
    expect([page.phase(), page.game.tick]).toEqual(['playing', 1]);
    expect(endless().frame(2000).phase()).toBe('paused');
  });
});

describe('a pause', () => {
  const paused = () => endless().until(100).send('pause').until(3000);

  test('stops the snake and ignores turns', () => {
    const page = paused().turn('up');
    expect([page.phase(), page.game.tick, page.session.isMoving()]).toEqual(['paused', 1, false]);
    expect(page.send('resume').wait(COUNTDOWN + 30).game.heading).toBe('right');
  });

  test('ends on a countdown from three, with the snake still', () => {
    const page = paused().send('resume');
    const counts = [10, COUNT_MS, COUNT_MS].map((ms) => page.wait(ms).session.status().count);
    expect([counts, page.phase(), page.game.tick]).toEqual([[3, 2, 1], 'countdown', 1]);
    expect([page.wait(COUNT_MS + 20).phase(), page.game.tick]).toEqual(['playing', 2]);
  });

  test('a turn made in the countdown shows at once and applies to the first step', () => {
    const page = endless().until(100).turn('down').send('pause').send('resume');
    expect(page.wait(200).turn('up').session.view().facing).toBe('up');
    expect(page.wait(COUNTDOWN - 170).head()).toBe('6,5');
  });

  test('can interrupt the countdown', () => {
    const page = paused().send('resume').wait(500).send('pause').wait(3000);
    expect([page.phase(), page.game.tick]).toEqual(['paused', 1]);
  });

  test('does nothing before the run starts', () => {
    expect(drive().send('pause').phase()).toBe('ready');
  });
});

describe('a stored run', () => {
  test('is taken up paused, and its turns carry on', () => {
    const page = drive({ ...newRun(), turns: '2u', ticks: 4 });
    expect([page.phase(), page.head()]).toEqual(['paused', '6,3']);
    page.send('resume').turn('left');
    expect(page.wait(COUNTDOWN + 30).turns).toBe('2u3l');
  });

  test('that has ended stays ended', () => {
    expect(drive({ ...newRun(), ticks: 15 }).phase()).toBe('over');
  });
});

test('a run ends at the most ticks that can be stored', () => {
  const page = endless();
  page.game.tick = MAX_TICKS - 2;
  expect([page.until(10 * TICK).phase(), page.game.tick]).toEqual(['over', MAX_TICKS]);
});

test('a full board is won', () => {
  const page = drivePicture('> @ *').turn('right').wait(10);
  expect([page.phase(), page.events]).toEqual(['won', ['apple', 'win']]);
});
