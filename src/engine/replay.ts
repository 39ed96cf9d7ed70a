/** A recorded run being watched: any speed, and a seek to any tick. */

import { nextDirection, playTo, type Run, readTurns, type Turns } from '../game/run.ts';
import { cloneGame, type Game, type GameEvent, paceOf } from '../game/state.ts';
import { createGame } from '../game/step.ts';
import type { TurnMark, View } from '../render/view.ts';
import type { Command } from './protocol.ts';
import { BEAT_MS, type Timeline } from './timeline.ts';

/** A seek plays on from the nearest snapshot. A fixed count bounds the memory of any run. */
const SNAPSHOTS = 100;
const LAST_SECONDS_MS = 2500;
/** How many ticks a turn stays marked. */
const MARK_TICKS = 20;
const SLOW_MOTION = 0.5;
/** The most that one frame may move the replay on, so that a stall skips nothing. */
const LONGEST_FRAME_MS = 100;

export class Replay implements Timeline {
  game: Game;
  private readonly turns: Turns;
  private readonly snapshots: Game[] = [];
  private readonly lastTick: number;
  private marks: TurnMark[] = [];
  private speed = 1;
  /** The last speed other than 0. */
  private usualSpeed = 1;
  /** Game time since the present tick began. */
  private intoTick = 0;
  private lastFrame: number | undefined;

  constructor(run: Run, lastSeconds: boolean) {
    this.turns = readTurns(run.turns);
    this.game = createGame(run.rules, run.seed);
    const stride = Math.max(SNAPSHOTS, Math.ceil(run.ticks / SNAPSHOTS));
    do {
      this.snapshots.push(cloneGame(this.game));
      playTo(this.game, this.turns, Math.min(run.ticks, this.game.tick + stride));
    } while (this.game.tick < run.ticks && !this.game.ending);
    this.lastTick = this.game.tick;
    if (lastSeconds) this.speed = this.usualSpeed = SLOW_MOTION;
    this.seek(lastSeconds ? this.lastTick - Math.ceil(LAST_SECONDS_MS / paceOf(this.game)) : 0);
  }

  obey(command: Command): void {
    if (command.type === 'seek') this.seek(command.tick);
    if (command.type === 'pause') this.speed = 0;
    if (command.type === 'resume') this.setSpeed(this.usualSpeed);
    if (command.type === 'speed') this.setSpeed(command.speed);
  }

  advance(time: number) {
    const { game } = this;
    const events: GameEvent[] = [];
    const passed = Math.min(LONGEST_FRAME_MS, Math.max(0, time - (this.lastFrame ?? time)));
    this.lastFrame = time;
    this.intoTick += passed * this.speed;
    while (this.speed > 0 && this.intoTick > this.tickLength()) {
      if (game.tick === this.lastTick) {
        this.speed = 0;
      } else {
        this.intoTick -= this.tickLength();
        this.stepOn();
        events.push(...game.events);
      }
    }
    return { events, newTurns: '' };
  }

  view(): View {
    const { game, turns, marks } = this;
    const progress = Math.min(1, this.intoTick / paceOf(game));
    const isAboutToStep = progress > 0.6 && game.tick < this.lastTick;
    const facing = isAboutToStep ? nextDirection(game, turns) : game.heading;
    return { game, facing, progress, marks };
  }

  status() {
    return { phase: 'replay' as const, count: 0, isWaiting: false, speed: this.speed };
  }

  isMoving = () => this.speed > 0;

  private tickLength = () => paceOf(this.game) + (this.game.stance === 'dazed' ? BEAT_MS : 0);

  private setSpeed(speed: number): void {
    if (speed > 0 && this.game.tick === this.lastTick) this.seek(0);
    this.speed = speed;
    this.usualSpeed = speed || this.usualSpeed;
    this.lastFrame = undefined;
  }

  private stepOn(): void {
    const { game, turns } = this;
    const tick = game.tick + 1;
    const direction = turns.get(tick);
    this.marks = this.marks.filter((mark) => mark.tick > tick - MARK_TICKS);
    if (direction) this.marks.push({ tick, cell: game.snake[0].cell, direction });
    playTo(game, turns, tick);
  }

  private seek(wanted: number): void {
    const tick = Math.min(this.lastTick, Math.max(0, Math.floor(wanted) || 0));
    // Only playing a turn tells where the head was, so the marked ticks are played one by one.
    const unmarked = Math.max(0, tick - MARK_TICKS);
    const nearest = this.snapshots.findLast((snapshot) => snapshot.tick <= unmarked) as Game;
    this.game = playTo(cloneGame(nearest), this.turns, unmarked);
    this.marks = [];
    while (this.game.tick < tick) this.stepOn();
    this.intoTick = paceOf(this.game);
  }
}
