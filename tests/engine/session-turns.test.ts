import { describe, expect, test } from 'vitest';
import { BEAT_MS } from '../../src/engine/timeline.ts';
import { drive, drivePicture, newRun, TICK } from './session-driver.ts';

describe('the first swipe', () => {
  test('is waited for', () => {
    const page = drive().until(5000, 1000);
    expect([page.phase(), page.head(), page.session.isMoving()]).toEqual(['ready', '5,6', false]);
  });

  test('starts the run at once, along the heading too', () => {
    const page = drive().until(1000).turn('right');
    expect([page.phase(), page.head()]).toEqual(['playing', '6,6']);
  });

  test.each(['up', 'left'] as const)('is ignored going %s, into a wall or the neck', (way) => {
    const page = drivePicture('> @ . .').turn(way).wait(1000);
    expect([page.phase(), page.game.tick]).toEqual(['ready', 0]);
  });
});

describe('turns', () => {
  test('up then left within one tick is a U-turn over two', () => {
    const page = drive().turn('right').wait(50).turn('up').turn('left');
    expect(page.wait(TICK).head()).toBe('6,5');
    expect(page.wait(TICK).head()).toBe('5,5');
    expect([page.phase(), page.turns]).toEqual(['playing', '2u1l']);
  });

  test('three are queued, and a fourth is dropped', () => {
    const page = drive().turn('right').turn('up').turn('left').turn('up').turn('right');
    expect(page.until(5 * TICK).turns).toBe('2u1l1u');
  });

  test('the head looks where it will go before it moves', () => {
    const page = drive().turn('right').wait(10).turn('down');
    expect([page.session.view().facing, page.game.heading]).toEqual(['down', 'right']);
  });

  test('a veer counts from the last queued turn', () => {
    const page = drive().turn('right');
    for (const side of [-1, -1, 1] as const) page.session.obey({ type: 'veer', side, time: 0 });
    expect(page.until(4 * TICK).turns).toBe('2u1l1u');
  });

  test('a veer takes a stopped snake straight on when both sides are blocked', () => {
    const page = drivePicture(
      `
      . # # # .
      . > @ . .
      . # # # .`,
      { twists: ['zen'] },
    );
    page.session.obey({ type: 'veer', side: 1, time: 0 });
    expect(page.head()).toBe('3,1');
  });

  test('one timed before a boundary counts for it, though it arrives just after', () => {
    const page = drive().turn('right');
    page.until(TICK + 15).turn('up', TICK - 2);
    expect(page.wait(20).head()).toBe('6,5');
  });

  test('one timed after a boundary waits for the next, though no frame came between', () => {
    const page = drive().turn('right');
    page.until(TICK - 10).turn('up', TICK + 2);
    expect(page.until(2 * TICK + 30).head()).toBe('7,5');
  });
});

describe('the grace before a crash', () => {
  const WALL_AHEAD = `
    . . . .
    . . . .
    . > @ .`;
  const doomed = (tickMs = TICK) => drivePicture(WALL_AHEAD, { tickMs }).turn('right');

  test.each([1, 50, 100])('a turn %i ms late still saves the snake', (late) => {
    const page = doomed().until(TICK + late);
    page.turn('up').wait(30);
    expect([page.phase(), page.head(), page.events]).toEqual(['playing', '3,1', []]);
  });

  test('a turn timed within it saves the snake, though it arrives just after', () => {
    const page = doomed().until(TICK + 115);
    page.turn('up', TICK + 99).wait(30);
    expect([page.phase(), page.head()]).toEqual(['playing', '3,1']);
  });

  test('a turn 101 ms late does not', () => {
    const page = doomed().until(TICK + 101);
    page.turn('up').wait(30);
    expect([page.phase(), page.game.ending, page.turns]).toEqual(['over', 'wall', '']);
  });

  test('it lasts at most one tick', () => {
    expect(doomed(40).until(80).turn('up').wait(30).phase()).toBe('playing');
    expect(doomed(40).until(81).turn('up').wait(30).phase()).toBe('over');
  });

  test('nothing of the crash shows until it has passed', () => {
    const page = doomed().until(TICK + 120);
    expect([page.phase(), page.events, page.session.view().progress]).toEqual(['playing', [], 1]);
    expect(page.wait(1).events).toEqual(['crash']);
  });

  test('a late turn leaves a whole tick for the next', () => {
    const page = doomed().until(TICK + 90);
    page.turn('up').until(2 * TICK + 85);
    expect(page.turn('left').wait(30).head()).toBe('2,1');
  });

  test('input after the end changes nothing', () => {
    const page = doomed().until(1000);
    page.turn('up').send('pause').send('resume').wait(3000);
    expect([page.phase(), page.game.tick, page.session.isMoving()]).toEqual(['over', 2, false]);
  });
});

describe('after a portal or a flip', () => {
  const PORTAL = `
    . . . . . .
    > @ . 1 . .
    . . . . . .
    . 1 . . . .`;
  const entering = (text = PORTAL) => drivePicture(text, { twists: ['portal'] }).turn('right');

  test('the snake holds a beat', () => {
    const page = entering();
    expect(page.until(2 * TICK + BEAT_MS).head()).toBe('1,3');
    expect(page.wait(30).head()).toBe('2,3');
  });

  test('queued turns are cleared', () => {
    const page = entering(PORTAL.replace('. . . . . .', '. . 1 . . .').replace('@ . 1', '@ . .'));
    page.turn('up').turn('left');
    expect(page.until(2 * TICK + BEAT_MS + 30).head()).toBe('1,2');
  });

  test('a turn timed before the jump is dropped, though it arrives after', () => {
    const page = entering().until(TICK + 40);
    page.turn('up', TICK - 1);
    expect(page.until(900).head()).toBe('2,3');
  });

  test('a turn made in the beat applies', () => {
    const page = entering().until(TICK + 100);
    expect(page.turn('up').until(900).head()).toBe('1,2');
  });

  test('a blocked way ahead waits for a turn that is open', () => {
    const page = entering(PORTAL.replace('. 1 . . . .', '. . . . . 1')).until(5000);
    expect(page.session.status()).toMatchObject({ phase: 'playing', isWaiting: true });
    expect(page.turn('down').wait(1000).head()).toBe('5,3');
    expect(page.turn('up').head()).toBe('5,2');
  });

  test('a flipped snake that faces a wall waits too', () => {
    const page = drivePicture('> @ * .\n . . . .', { twists: ['flip'] });
    page.turn('right').until(5000);
    expect([page.phase(), page.head()]).toEqual(['playing', '0,0']);
    expect(page.turn('down').head()).toBe('0,1');
  });
});

describe('zen', () => {
  const stopped = () =>
    drive(newRun({ twists: ['zen'] }))
      .turn('up')
      .until(4000);

  test('a crash stops the snake, once, until it is steered clear', () => {
    const page = stopped();
    expect([page.head(), page.events, page.session.isMoving()]).toEqual(['5,0', ['bump'], false]);
    expect(page.turn('up').head()).toBe('5,0');
    expect(page.turn('left').head()).toBe('4,0');
  });

  test('a boxed-in snake sheds by itself, and then waits', () => {
    const boxed = `
      . @ < <
      > > > ^
      ^ < . .`;
    const page = drivePicture(boxed, { twists: ['zen'] });
    page.turn('left').until(5000);
    expect(page.events).toEqual(['shed']);
    expect(page.turn('down').head()).toBe('0,1');
  });

  test('the player ends the run from the pause', () => {
    expect(stopped().send('end').phase()).toBe('playing');
    expect(stopped().send('pause').send('end').phase()).toBe('over');
  });
});
