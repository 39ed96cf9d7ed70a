/**
 * The main thread's end of the engine. It asks for one frame at a time, paints it, falls silent
 * when nothing moves, and replaces a worker that fails or hangs.
 */

import { showPicture } from '../render/picture.ts';
import type { Command, Frame, Report } from './protocol.ts';

/** Counted in the page's own frames, so that a page that was itself held up blames nobody. */
const PATIENCE_FRAMES = 120;
const MOST_RESTARTS = 3;

export interface EngineListener {
  onFrame(frame: Frame): void;
  /** A new worker knows nothing yet, and must be given its run again. */
  onRestart(): void;
  onBreakdown(cause: string): void;
}

/** The worker runs the page's own script, which the build puts in the page. */
function ownScript(): string {
  const script = document.querySelector('body > script[type=module]') as HTMLScriptElement;
  return script.src || URL.createObjectURL(new Blob([script.text], { type: 'text/javascript' }));
}

export class EngineClient {
  private readonly script = ownScript();
  private worker = this.spawn();
  private readonly screen: CanvasRenderingContext2D;
  private dress?: Command;
  private scene = 0;
  private wantsFrame = false;
  private isInFlight = false;
  private isLooping = false;
  private framesWaited = 0;
  private restarts = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly listener: EngineListener,
  ) {
    this.screen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  }

  send(command: Command): void {
    if (command.type === 'dress') this.dress = command;
    if (command.type === 'play' || command.type === 'watch') this.scene++;
    this.worker.postMessage(command);
    this.wantsFrame = true;
    // Without waiting for the display, but after any commands that belong with this one.
    queueMicrotask(() => this.ask(performance.now()));
  }

  private spawn(): Worker {
    const worker = new Worker(this.script, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      data.type === 'frame' ? this.receive(data) : this.restart(data.cause);
    worker.onerror = (event) => {
      event.preventDefault();
      this.restart(event.message ?? 'It did not start.');
    };
    return worker;
  }

  private ask(time: number): void {
    if (!this.dress || this.scene === 0 || this.restarts > MOST_RESTARTS) return;
    if (this.wantsFrame && !this.isInFlight) {
      this.worker.postMessage({ type: 'frame', time, scene: this.scene } satisfies Command);
      this.isInFlight = true;
      this.wantsFrame = false;
      this.framesWaited = 0;
    }
    if (this.isLooping || !this.isInFlight) return;
    this.isLooping = true;
    requestAnimationFrame((now) => {
      this.isLooping = false;
      if (this.isInFlight && ++this.framesWaited > PATIENCE_FRAMES * 2 ** this.restarts) {
        this.restart('It stopped answering.');
      }
      this.ask(now);
    });
  }

  private receive(frame: Frame): void {
    this.isInFlight = false;
    this.restarts = 0;
    // Even a replaced run's picture is shown, since the next one holds only what changed.
    if (frame.picture) showPicture(this.screen, frame.picture);
    // A hidden page gets no animation frames, yet the answer to its pause must still be stored.
    if (this.wantsFrame) queueMicrotask(() => this.ask(performance.now()));
    this.wantsFrame ||= frame.isMoving;
    if (frame.scene === this.scene) this.listener.onFrame(frame);
  }

  private restart(cause: string): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.isInFlight = false;
    if (++this.restarts > MOST_RESTARTS) {
      this.listener.onBreakdown(cause);
      return;
    }
    this.worker = this.spawn();
    if (this.dress) this.send(this.dress);
    this.listener.onRestart();
  }
}
