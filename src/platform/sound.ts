/** Short tunes, synthesised on the audio thread. The context sleeps whenever no game needs it. */

interface Tune {
  wave: OscillatorType;
  /** In semitones from concert A, one after another. */
  notes: number[];
  /** Seconds to a note. */
  beat: number;
  volume: number;
  /** Semitones that each note slides. */
  slide?: number;
}

const TUNES = {
  turn: { wave: 'triangle', notes: [-9], beat: 0.025, volume: 0.07 },
  apple: { wave: 'triangle', notes: [3, 10], beat: 0.05, volume: 0.25, slide: 1 },
  bonus: { wave: 'square', notes: [10, 15, 19, 22], beat: 0.05, volume: 0.07 },
  poison: { wave: 'sawtooth', notes: [-10, -16], beat: 0.09, volume: 0.1, slide: -2 },
  jump: { wave: 'sine', notes: [-2], beat: 0.16, volume: 0.15, slide: 19 },
  bump: { wave: 'triangle', notes: [-17], beat: 0.06, volume: 0.3, slide: -5 },
  count: { wave: 'sine', notes: [10], beat: 0.06, volume: 0.15 },
  crash: { wave: 'sawtooth', notes: [-12, -19], beat: 0.12, volume: 0.14, slide: -12 },
  best: { wave: 'triangle', notes: [3, 7, 10, 15, 10, 15], beat: 0.09, volume: 0.25 },
  win: { wave: 'triangle', notes: [3, 7, 10, 15, 12, 17, 19, 22, 27], beat: 0.1, volume: 0.25 },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;

/** Longer than the longest tune. */
const LINGER_MS = 1600;

const hertz = (semitones: number) => 440 * 2 ** (semitones / 12);

export class Sound {
  private context?: AudioContext;
  private sleepTimer?: ReturnType<typeof setTimeout>;
  private isWanted = false;

  constructor() {
    // On iOS only a tap unlocks sound, and a swipe does not, so every kind of input tries.
    for (const type of ['pointerup', 'touchend', 'click', 'keydown']) {
      addEventListener(type, () => this.unlock(), true);
    }
    // After a phone call a context can be dead though it says that it is running.
    document.addEventListener('visibilitychange', () => this.close());
  }

  /** Making a context can take several frames, so it is done before play. */
  prepare(): void {
    if (this.context || document.hidden) return;
    this.context = new AudioContext();
    if (!this.isWanted) this.context.suspend().catch(() => {});
  }

  close(): void {
    this.context?.close();
    this.context = undefined;
  }

  /** Keeps the context running during play, and lets it sleep soon after. */
  setWanted(isWanted: boolean): void {
    this.isWanted = isWanted;
    this.unlock();
  }

  /** `shift` is in semitones, and `delay` in seconds. */
  play(name: TuneName, shift = 0, delay = 0): void {
    const { context } = this;
    if (context?.state !== 'running') return;
    const { wave, notes, beat, volume, slide = 0 }: Tune = TUNES[name];
    notes.forEach((note, at) => {
      const start = context.currentTime + delay + at * beat;
      const end = start + 2 * beat;
      const tone = new OscillatorNode(context, { type: wave });
      const loudness = new GainNode(context, { gain: 0 });
      tone.frequency.setValueAtTime(hertz(note + shift), start);
      tone.frequency.exponentialRampToValueAtTime(hertz(note + shift + slide), end);
      loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
      loudness.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(loudness).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    });
  }

  private unlock(): void {
    const { context } = this;
    clearTimeout(this.sleepTimer);
    if (!context) return;
    // Closing the context rejects whatever it had been asked to do.
    if (context.state !== 'running' && navigator.userActivation?.hasBeenActive !== false) {
      context.resume().catch(() => {});
    }
    if (!this.isWanted)
      this.sleepTimer = setTimeout(() => context.suspend().catch(() => {}), LINGER_MS);
  }
}
