/** Someone with a phone: a browser, one page, fingers, and an eye on the page contract. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { crash, eat } from './autopilot.ts';
import { launchChromium, launchOptions } from './chromium.ts';
import { type GameState, nextState, readState } from './contract.ts';
import { Fingers } from './fingers.ts';

const PATIENCE_MS = 15_000;

const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const BEFORE_EVERY_PAGE = `
  addEventListener('securitypolicyviolation', (event) =>
    reportError(new Error('CSP violation: ' + event.violatedDirective + ' ' + event.blockedURI)));
  // tsx wraps named functions in this helper, even those that are sent to the page.
  globalThis.__name = (named) => named;`;

export interface PlayerOptions extends BrowserContextOptions {
  /** Keeps a profile on disk, which `restart` and Chromium's installability check need. */
  persistent?: boolean;
  /** A browser to share, which saves starting one. It is left open. */
  browser?: Browser;
}

export class Player {
  context!: BrowserContext;
  page!: Page;
  cdp!: CDPSession;
  fingers!: Fingers;
  /** Uncaught errors and CSP violations. A test that expects one takes it out. */
  readonly problems: string[] = [];
  private profile?: string;
  private ownBrowser?: Browser;

  private constructor(
    readonly url: string,
    private readonly options: PlayerOptions,
  ) {}

  /** Starts on a blank page, so that scripts and routes can be added before `open`. */
  static async start(url: string, options: PlayerOptions = {}): Promise<Player> {
    const player = new Player(url, options);
    if (options.persistent) player.profile = await mkdtemp(join(tmpdir(), 'pocket-snake-profile-'));
    else if (!options.browser) player.ownBrowser = await launchChromium();
    await player.launch();
    return player;
  }

  /** Loads the page afresh, even if only the hash differs, and waits for its first frame. */
  async open(hash = ''): Promise<GameState> {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(this.url + hash.replace(/^(?=[^#])/, '#'));
    return this.until(({ phase }) => phase !== 'loading');
  }

  async reload(): Promise<GameState> {
    await this.page.reload();
    return this.until(({ phase }) => phase !== 'loading');
  }

  /** Quits the browser and starts it again, on a blank page. `page` and `fingers` are new. */
  async restart(): Promise<void> {
    if (!this.profile) throw new Error('Only a persistent player can restart.');
    await this.context.close();
    await this.launch();
  }

  state(): Promise<GameState> {
    return readState(this.page);
  }

  /** Waits for a phase, or for any condition on the state. */
  async until(wanted: string | ((state: GameState) => boolean), timeout = PATIENCE_MS) {
    const holds = typeof wanted === 'string' ? (it: GameState) => it.phase === wanted : wanted;
    const deadline = Date.now() + timeout;
    let state: GameState | undefined;
    do {
      this.check();
      state = await (state ? nextState(this.page, state) : this.state()).catch(ignoreNavigation);
      if (state && holds(state)) return state;
    } while (Date.now() < deadline);
    throw new Error(`Waited in vain for ${wanted}. Last seen: ${JSON.stringify(state?.data)}`);
  }

  /** Waits until the service worker controls the page, by when it has cached everything. */
  async untilOffline(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.page.evaluate(() => navigator.serviceWorker.controller !== null))) {
      if (Date.now() > deadline) throw new Error('No service worker took control of the page.');
      await nextState(this.page, await this.state(), 50);
    }
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Taps a locator, or the button of that name. */
  tap(target: string | Locator): Promise<void> {
    return this.fingers.tap(typeof target === 'string' ? this.button(target) : target);
  }

  /** Clicks the button of that name, which a device without touch can do too. */
  press(name: string | RegExp): Promise<void> {
    return this.button(name).click();
  }

  eat(score: number, timeout?: number): Promise<GameState> {
    return eat(this, score, timeout);
  }

  crash(timeout?: number): Promise<GameState> {
    return crash(this, timeout);
  }

  check(): void {
    if (this.problems.length === 0) return;
    throw new Error(`The page went wrong:\n${this.problems.splice(0).join('\n')}`);
  }

  /** Cleans up, and then throws if the page had any problem. */
  async close(): Promise<void> {
    await this.context.close();
    await this.ownBrowser?.close();
    if (this.profile) await rm(this.profile, { recursive: true, force: true, maxRetries: 5 });
    this.check();
  }

  private async launch(): Promise<void> {
    const { persistent: _, browser = this.ownBrowser, ...given } = this.options;
    const device = { ...PHONE, ...given };
    this.context = this.profile
      ? await chromium.launchPersistentContext(this.profile, { ...launchOptions(), ...device })
      : await (browser as Browser).newContext(device);
    this.context.setDefaultTimeout(PATIENCE_MS);
    this.context.on('weberror', (it) => this.problems.push(it.error().stack || `${it.error()}`));
    // A violation inside a worker fires no event on the page, but it is logged.
    this.context.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.problems.push(message.text());
    });
    await this.context.addInitScript(BEFORE_EVERY_PAGE);
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    this.cdp = await this.context.newCDPSession(this.page);
    this.fingers = new Fingers(this.page, this.cdp);
  }
}

/** A page that reloads itself, as it does for an update, interrupts whatever was reading it. */
function ignoreNavigation(error: Error): undefined {
  if (!error.message.includes('context was destroyed')) throw error;
}
