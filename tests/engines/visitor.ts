/** A player in any engine. It has what the autopilot asks of `Player`, which needs Chromium. */

import { DELTA, type Direction } from '../../src/game/direction.ts';
import { type GameState, readState } from '../support/contract.ts';
import type { Driver, Key, Size } from './driver.ts';
import { waitFor } from './wait.ts';

const KEYS: Record<Direction, Key> = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
};

/** The middle of the button of that name, once nothing hides, covers or moves it. */
async function placeOf(name: string) {
  const look = () => {
    for (const button of document.querySelectorAll('button')) {
      if ((button.getAttribute('aria-label') ?? button.textContent).trim() !== name) continue;
      const { left, top, width, height } = button.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      if (button.contains(document.elementFromPoint(x, y))) return { x, y };
    }
    return null;
  };
  // Between frames WebKit can call an animation finished, and still measure a place from its middle.
  await new Promise(requestAnimationFrame);
  const isRising = document.querySelector('dialog')?.getAnimations().length;
  const before = look();
  await new Promise(requestAnimationFrame);
  return !isRising && JSON.stringify(before) === JSON.stringify(look()) ? before : null;
}

/** What each sheet shows once it is filled. Records needs a finished run for that. */
export const SHEETS = { Modes: /Campaign/, Records: /Top ten/i, Settings: /Back up/ };

export class Visitor {
  steersBy: 'strokes' | 'keys' = 'strokes';

  readonly page = {
    // tsx wraps named functions in `__name`, even those that are sent to the page.
    evaluate: (script, given?) =>
      this.driver.evaluate(`((__name) => (${script})(${JSON.stringify(given)}))((it) => it)`),
  };

  readonly fingers = {
    flick: (way: Direction) => {
      if (this.steersBy === 'keys') return this.driver.press(KEYS[way]);
      const at = (far: number) => ({ x: 195 + far * DELTA[way][0], y: 250 + far * DELTA[way][1] });
      return this.driver.stroke(at(0), at(25), at(50));
    },
  };

  constructor(
    readonly driver: Driver,
    private readonly url: string,
  ) {}

  /** Loads the page afresh, even if only the hash differs, and waits for its first frame. */
  async open(hash = ''): Promise<GameState> {
    await this.driver.goto('about:blank');
    await this.driver.goto(hash ? `${this.url}#${hash}` : this.url);
    return this.until(({ phase }) => phase !== 'loading');
  }

  async reload(): Promise<GameState> {
    await this.driver.reload();
    return this.until(({ phase }) => phase !== 'loading');
  }

  state(): Promise<GameState> {
    return readState(this.page);
  }

  /** Waits for a phase, or for any condition on the state. */
  async until(wanted: string | ((state: GameState) => boolean)): Promise<GameState> {
    const holds = typeof wanted === 'string' ? (it: GameState) => it.phase === wanted : wanted;
    let state: GameState | undefined;
    await waitFor(`${wanted}`, async () => {
      this.check();
      state = await this.state();
      return holds(state);
    }).catch((error) => {
      throw new Error(`${error.message} Last seen: ${JSON.stringify(state?.data)}`);
    });
    return state;
  }

  /** Waits until a script in the page gives something truthy. */
  untilPage(what: string, script, given?) {
    return waitFor(what, () => this.page.evaluate(script, given));
  }

  /** Waits until an element is shown with text that matches, and gives the text. */
  read(selector: string, pattern = /./): Promise<string> {
    return waitFor(`${selector} to show ${pattern}`, async () => {
      const text = await this.page.evaluate((selector) => {
        const element = document.querySelector(selector);
        return element?.getClientRects().length ? element.textContent : '';
      }, selector);
      return pattern.test(text) && text;
    });
  }

  findButton(name: string) {
    return this.untilPage(`the button “${name}”`, placeOf, name);
  }

  async tap(name: string): Promise<void> {
    await this.driver.stroke(await this.findButton(name));
    // Until the next frame the page still says paused, and the autopilot would tap again.
    if (name === 'Resume') await this.until(({ phase }) => phase !== 'paused');
  }

  async openSheet(name: string): Promise<void> {
    await this.tap(name);
    await this.read('#sheet-title', new RegExp(name));
    await this.read('.sheet-body', SHEETS[name]);
  }

  async closeSheet(): Promise<void> {
    await this.tap('Close');
    await this.untilPage('the sheet to close', () => !document.querySelector('dialog'));
  }

  async resize(size: Size): Promise<void> {
    await this.driver.resize(size);
    await this.untilPage(
      `a window of ${size.width}x${size.height}`,
      ({ width, height }) => innerWidth === width && innerHeight === height,
      size,
    );
  }

  check(): void {
    const { problems } = this.driver;
    if (problems.length) throw new Error(`The page went wrong:\n${problems.splice(0).join('\n')}`);
  }
}
