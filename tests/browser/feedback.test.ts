import { expect } from 'vitest';
import { pendingWork } from '../support/clock.ts';
import { type Paced, test } from '../support/paced.ts';
import { choose } from '../support/sheets.ts';

interface Device {
  /** The first pitch of every note, in Hz, by its wave. */
  notes: [wave: string, hertz: number][];
  buzzes: number[][];
  locks: number;
  contexts: string[];
}

/** Runs in the page. Sound is real and only listened to; a desktop has no buzzer or screen to hold. */
function listen() {
  const contexts: AudioContext[] = [];
  const device = { notes: [] as Device['notes'], buzzes: [] as unknown[], locks: 0 };
  Object.assign(globalThis, {
    readDevice: () => ({ ...device, contexts: contexts.map(({ state }) => state) }),
    AudioContext: class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    },
    OscillatorNode: class extends OscillatorNode {
      constructor(context: AudioContext, options: OscillatorOptions) {
        super(context, options);
        const { frequency } = this;
        frequency.setValueAtTime = (hertz, time) => {
          device.notes.push([this.type, Math.round(hertz)]);
          return AudioParam.prototype.setValueAtTime.call(frequency, hertz, time);
        };
      }
    },
  });
  navigator.vibrate = (pattern: unknown) => device.buzzes.push(pattern) > 0;
  navigator.wakeLock.request = async () => {
    device.locks++;
    return { release: async () => void device.locks-- } as WakeLockSentinel;
  };
}

const deviceOf = ({ page }: Paced) => page.evaluate<Device>('readDevice()');
const isSounding = async (paced: Paced) => (await deviceOf(paced)).contexts.includes('running');

async function open(paced: Paced) {
  await paced.page.addInitScript(listen);
  await paced.open('size=small');
  await paced.untilOffline();
}

/** What the device did while something went on. */
async function during(paced: Paced, act: () => Promise<unknown>) {
  const before = await deviceOf(paced);
  await act();
  const { notes, buzzes } = await deviceOf(paced);
  return { notes: notes.slice(before.notes.length), buzzes: buzzes.slice(before.buzzes.length) };
}

async function wake(paced: Paced) {
  await paced.fingers.tap(paced.fingers.home);
  await expect.poll(() => isSounding(paced)).toBe(true);
}

test('turns, apples, a crash and a best are each heard, and all but turns felt', async ({
  paced,
}) => {
  await open(paced);
  await wake(paced);
  expect((await during(paced, () => paced.swipe('up'))).notes).toContainEqual(['triangle', 262]);
  const meals = await during(paced, () => paced.eat(2));
  expect(meals.buzzes).toEqual([[12], [12]]);
  // The second apple of a streak is a tone above the first.
  expect(meals.notes.map(([, hertz]) => hertz)).toEqual(expect.arrayContaining([523, 587]));
  const ending = await during(paced, () => paced.crash());
  expect(ending.notes).toContainEqual(['sawtooth', 220]);
  expect(ending.notes.at(-1)).toEqual(['triangle', 1047]);
  expect(ending.buzzes).toContainEqual([70, 40, 30]);
});

test.for(['Sound', 'Haptics'])(
  '%s can be switched off alone, and stays off',
  async (name, { paced }) => {
    await open(paced);
    await choose(paced, name);
    await paced.reload();
    if (name === 'Haptics') await wake(paced);
    else await paced.fingers.tap(paced.fingers.home);
    await paced.crash();
    const { notes, buzzes, contexts } = await deviceOf(paced);
    expect({ Sound: notes.length + contexts.length > 0, Haptics: buzzes.length > 0 }).toEqual({
      Sound: true,
      Haptics: true,
      [name]: false,
    });
  },
);

test('sound comes back with the page', async ({ paced }) => {
  await open(paced);
  await paced.swipe('up');
  for (const value of [true, false]) {
    await paced.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    await paced.until('paused');
    if (value) await expect.poll(() => isSounding(paced)).toBe(false);
  }
  await paced.tap('Resume');
  await expect.poll(() => isSounding(paced)).toBe(true);
  expect((await during(paced, () => paced.pass(500))).notes).toContainEqual(['sine', 784]);
});

test('only play keeps the screen awake, or anything else running', async ({ paced }) => {
  const activity = async () => ({
    ...(await pendingWork(paced.page)),
    locks: (await deviceOf(paced)).locks,
    isSounding: await isSounding(paced),
    animations: await paced.page.evaluate(
      () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
    ),
  });
  const REST = { frames: 0, timers: 0, locks: 0, isSounding: false, animations: 0 };
  /** Five seconds see out every notice and tune, and then nothing may be left. */
  const expectRest = () => paced.pass(5000).then(() => expect.poll(activity).toEqual(REST));
  await open(paced);
  await paced.page.getByText('Ready offline').waitFor();
  await expectRest();
  await paced.swipe('up');
  await expect.poll(activity).toMatchObject({ frames: 1, locks: 1, isSounding: true });
  await paced.tap('Pause');
  await paced.until('paused');
  await expectRest();
  await paced.tap('Resume');
  await paced.until('countdown');
  await paced.crash();
  await expectRest();
  await paced.tap('Replay');
  await paced.until('replay');
  await paced.tap('Pause');
  await expectRest();
  await paced.tap('Modes');
  await expectRest();
});
