/**
 * A run being played. Time belongs here and not to the rules: the turn queue, the grace before a
 * crash, pauses and the countdown. The session has no timer. Its clock is the time on each command.
 */

import { type Direction, rotate } from '../game/direction.ts';
import { MAX_TICKS } from '../game/rules.ts';
import { playBack, playTo, type Run, readTurns, type Turns, writeTurn } from '../game/run.ts';
import { hasWayOut, isOpen } from '../game/snake.ts';
import { type Game, type GameEvent, isWin, paceOf } from '../game/state.ts';
import { createGame, step } from '../game/step.ts';
import { twistsOf } from '../game/twists/table.ts';
import type { View } from '../render/view.ts';
import type { Command, Phase } from './protocol.ts';
import { BEAT_MS, type Timeline } from './timeline.ts';
import { withTurn } from './turn-queue.ts';

/** How long a touch may take to arrive. A step is committed this long after its boundary. */
const INPUT_LAG_MS = 20;
const GRACE_MS = 100;
export const STALL_MS = 250;
export const COUNT_MS = 450;
/** The input that wakes a still game may be old, and its first frame slow. Up to this is no stall. */
const WAKE_MS = 2 * STALL_MS;
/** How much of that wait counts as play. */
const WAKE_COUNTED_MS = 40;

export class Session implements Timeline {
  readonly game: Game;
  private phase: Phase = 'ready';
  private queue: Direction[] = [];
  /** The boundary of the next step. Infinity while the snake waits to be steered. */
  private due = Infinity;
  /** When the head set off for its present cell, and how long it takes to get there. */
  private glide = { from: -Infinity, ms: 1 };
  private now = 0;
  private lastFrame = 0;
  /** Whether the clock has been started and no frame has come since. */
  private isWaking = false;
  private lastTurnTick: number;
  private news = { events: [] as GameEvent[], newTurns: '' };
  private readonly rival?: { game: Game; turns: Turns; ticks: number };

  constructor(run: Run, rival?: Run) {
    this.game = playBack(run);
    this.lastTurnTick = [...readTurns(run.turns).keys()].at(-1) ?? 0;
    if (run.ticks > 0) this.phase = 'paused';
    this.rival = rival && {
      game: createGame(rival.rules, rival.seed),
      turns: readTurns(rival.turns),
      ticks: rival.ticks,
    };
    this.afterStep();
  }

  obey(command: Command): void {
    if (command.type === 'turn') this.turn(() => command.direction, command.time);
    if (command.type === 'veer') this.turn(() => this.veered(command.side), command.time);
    if (command.type === 'pause') this.pause();
    if (command.type === 'resume' && this.phase === 'paused') {
      this.phase = 'countdown';
      this.wake(command.time, 3 * COUNT_MS);
    }
    if (command.type === 'end' && this.phase === 'paused') this.phase = 'over';
  }

  advance(time: number) {
    if (this.isWaking && time - this.lastFrame < WAKE_MS) {
      const unseen = Math.max(0, time - this.lastFrame - WAKE_COUNTED_MS);
      this.due += unseen;
      this.glide.from += unseen;
      this.lastFrame = time;
    }
    this.isWaking = false;
    this.pauseIfStalled(time);
    this.catchUp(time - INPUT_LAG_MS, true);
    this.now = this.lastFrame = Math.max(time, this.now);
    const { news } = this;
    this.news = { events: [], newTurns: '' };
    return news;
  }

  view(): View {
    const { game, rival, glide } = this;
    const facing = this.queue[0] ?? game.heading;
    const isRunning = this.phase === 'playing';
    const arrival = isRunning ? Math.min(1, Math.max(0, (this.now - glide.from) / glide.ms)) : 1;
    // While a safe step waits out the input lag, the head is already on its way.
    const isSafe = facing && isOpen(game, facing) && !this.needsSteering(facing);
    const isLeaving = isRunning && isSafe && this.now > this.due;
    const progress = arrival + (isLeaving ? (this.now - this.due) / paceOf(game) : 0);
    const ghost = rival && rival.ticks >= game.tick ? rival.game : undefined;
    return { game, facing, progress, ghost };
  }

  status() {
    const counts = Math.ceil((this.due - this.now) / COUNT_MS);
    return {
      phase: this.phase,
      count: this.phase === 'countdown' ? Math.max(1, counts) : 0,
      isWaiting: this.phase === 'playing' && this.due === Infinity,
      rivalScore: this.rival?.game.score,
    };
  }

  isMoving(): boolean {
    const isGliding = this.now < this.glide.from + this.glide.ms;
    return this.isLive() && (this.due < Infinity || isGliding);
  }

  private isLive(): boolean {
    return this.phase === 'playing' || this.phase === 'countdown';
  }

  /** Starts the clock, never before a frame that has already been shown. */
  private wake(time: number, delay: number): void {
    this.now = this.lastFrame = Math.max(time, this.now);
    this.due = this.now + delay;
    this.isWaking = true;
  }

  private pauseIfStalled(time: number): void {
    const limit = this.isWaking ? WAKE_MS : STALL_MS;
    if (this.due < Infinity && time - this.lastFrame >= limit) this.pause();
  }

  private pause(): void {
    if (!this.isLive()) return;
    this.phase = 'paused';
    // The first step after a pause belongs to a turn made in the countdown.
    this.queue = [];
    this.glide.from = -Infinity;
  }

  /** A veer cannot say "straight on", so it means that to a waiting snake with no other way. */
  private veered(side: -1 | 1): Direction {
    const latest = this.queue.at(-1) ?? this.game.heading ?? 'up';
    const isHemmedIn = ([-1, 1] as const).every((it) => !isOpen(this.game, rotate(latest, it)));
    return this.due === Infinity && isHemmedIn ? latest : rotate(latest, side);
  }

  private turn(choose: () => Direction, time: number): void {
    this.pauseIfStalled(time);
    // Input arrives in order, so none can still come for a boundary before this turn.
    if (!this.catchUp(time, false) || (this.phase !== 'ready' && !this.isLive())) return;
    const { game } = this;
    const direction = choose();
    if (this.due === Infinity) {
      if (!isOpen(game, direction)) return;
      this.phase = 'playing';
      this.wake(time, 0);
      this.commit(direction);
      return;
    }
    // A turn from before a portal or a flip was meant for a head that is no longer there.
    if (game.stance === 'dazed' && time < this.glide.from) return;
    const queue = withTurn(game, this.queue, direction);
    // A late turn starts its step afresh, which leaves a whole tick for the next one.
    if (time > this.due && isOpen(game, queue[0] ?? direction) && queue !== this.queue) {
      this.due = time;
    }
    this.queue = queue;
  }

  /**
   * Commits each step whose boundary came before `time`. Only a frame may commit a death, since
   * only a frame proves that the page had not stalled. False if a death is left waiting for one.
   */
  private catchUp(time: number, isFrame: boolean): boolean {
    const { game } = this;
    while (this.isLive() && this.due < time) {
      this.phase = 'playing';
      const direction = this.queue[0] ?? game.heading ?? 'up';
      if (this.needsSteering(direction)) {
        this.due = Infinity;
        this.queue = [];
        break;
      }
      if (!isOpen(game, direction)) {
        const lastChance = this.due + Math.min(GRACE_MS, paceOf(game));
        if (lastChance >= time) break;
        if (!isFrame && !twistsOf(game.rules).some((twist) => twist.forgivesCrash)) return false;
        this.due = lastChance;
      }
      this.commit(direction);
    }
    return true;
  }

  /** After a bump, or a portal or flip that faces an obstacle, only an open way moves the snake. */
  private needsSteering(direction: Direction): boolean {
    const { game } = this;
    if (game.stance === 'moving' || !hasWayOut(game)) return false;
    return !isOpen(game, direction) || (game.stance === 'stopped' && this.queue.length === 0);
  }

  private commit(direction: Direction): void {
    const { game, news } = this;
    this.queue.shift();
    if (direction !== game.heading) {
      news.newTurns += writeTurn(game.tick + 1 - this.lastTurnTick, direction);
      this.lastTurnTick = game.tick + 1;
    }
    step(game, direction);
    news.events.push(...game.events);
    this.glide = { from: this.due, ms: paceOf(game) };
    this.due += paceOf(game) + (game.stance === 'dazed' ? BEAT_MS : 0);
    if (game.stance !== 'moving') this.queue = [];
    this.afterStep();
  }

  private afterStep(): void {
    const { game, rival } = this;
    if (rival) playTo(rival.game, rival.turns, Math.min(game.tick, rival.ticks));
    if (game.ending || game.tick >= MAX_TICKS) this.phase = isWin(game.ending) ? 'won' : 'over';
  }
}
