/** A tour of every screen, for the checks and the pictures that must cover them all. */

import { followCycle } from './bot.ts';
import {
  closeSheets,
  finishedRun,
  linkTo,
  longHistory,
  playedTo,
  restore,
  resumeAt,
} from './history.ts';
import type { Player } from './player.ts';

export type Visitor = (screen: string) => Promise<void>;

const HISTORY = [...longHistory(40), finishedRun('mode=daily&date=2027-01-02', 9)];
const TWISTED = 'mode=maze&twists=portal,poison&apples=1';

/** Waits for animations to end and board pictures to be drawn. */
export function settle({ page }: Player) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    for (const animation of document.getAnimations()) animation.finish();
    const pictures = () => [
      ...document.querySelectorAll<HTMLCanvasElement>('canvas.board-picture'),
    ];
    while (pictures().some((canvas) => !canvas.hasAttribute('width'))) await frame();
    await frame();
  });
}

async function untilUnguarded(player: Player, phase: string) {
  await player.until(phase);
  await player.button('Play again').click({ trial: true });
}

async function visitScrolled(player: Player, name: string, visit: Visitor) {
  await visit(name);
  await player.page.locator('.sheet-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await visit(`${name}-end`);
}

async function tourSheets(player: Player, visit: Visitor) {
  const { page } = player;
  await player.press('Records');
  await page.getByText('Games played').waitFor();
  await visitScrolled(player, 'records', visit);
  await player.press('Delete all');
  await visit('records-confirm');
  await closeSheets(player);
  await player.press('Modes');
  await visitScrolled(player, 'modes', visit);
  for (const name of ['Maze', 'Campaign', 'Daily', 'Challenge']) {
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    if (name === 'Challenge') await player.press('Open challenge');
    await visit(name.toLowerCase());
    await player.press('Back');
  }
  await closeSheets(player);
}

async function tourRuns(player: Player, visit: Visitor) {
  await resumeAt(
    player,
    playedTo('mode=classic', (game) => game.eaten >= 60),
  );
  await visit('paused');
  await player.open('mode=campaign&level=7');
  await visit('offer');
  await player.press('Resume');
  await player.until('paused');
  await player.press('Resume');
  await visit('countdown');
  await player.until((state) => state.phase === 'over' || state.phase === 'paused');
  if ((await player.state()).phase === 'paused') await player.press('End run');
  await untilUnguarded(player, 'over');
  await visit('result');
  await player.press('Replay');
  await player.until('replay');
  await player.button('Play').waitFor();
  await visit('replay');

  const level = playedTo('mode=campaign&level=2', () => false);
  await resumeAt(player, level);
  await untilUnguarded(player, 'won');
  await visit('level-won');
  await resumeAt(
    player,
    playedTo('size=small', () => false, 1, followCycle),
  );
  await untilUnguarded(player, 'won');
  await visit('board-filled');
  await player.open(linkTo(finishedRun(TWISTED, 12)));
  await visit('invitation');
}

/** Only iOS shows the steps to install by hand, and only a browser that cannot copy shows a link. */
async function tourIphone(player: Player, visit: Visitor) {
  await player.context.addInitScript(() => {
    const values = {
      userAgent: 'iPhone',
      maxTouchPoints: 5,
      share: undefined,
      clipboard: undefined,
    };
    for (const [name, value] of Object.entries(values))
      Object.defineProperty(navigator, name, { value });
  });
  await resumeAt(player, finishedRun('mode=classic', 12));
  await untilUnguarded(player, 'over');
  await visit('install-button');
  await player.press('Install');
  await visit('install');
  await closeSheets(player);
  await player.press('Share');
  await player.page.getByRole('dialog').waitFor();
  await visit('link');
}

export async function tourScreens(player: Player, theme: string, visitor: Visitor) {
  const { page } = player;
  const visit: Visitor = (screen) => settle(player).then(() => visitor(screen));
  await player.open();
  await restore(player, { settings: { theme } });
  await visitScrolled(player, 'settings', visit);
  await closeSheets(player);
  await visit('ready');
  await player.press('Records');
  await page.getByText('No games here yet').waitFor();
  await visit('records-empty');
  await closeSheets(player);
  await restore(player, { runs: HISTORY, progress: { 1: 3, 2: 2, 3: 1, 4: 3, 5: 3, 6: 2 } });
  await closeSheets(player);
  await tourSheets(player, visit);
  await tourRuns(player, visit);
  await player.open('mode=wrap&size=huge&twists=winged,poison');
  await visit('bad-address');
  await player.press('Settings');
  await page.getByRole('radio', { name: 'Pad' }).check();
  await visit('settings-pad');
  await closeSheets(player);
  await player.press('Dismiss');
  await visit('pad');
  await tourIphone(player, visit);
}

export async function tourRetro(player: Player, visitor: Visitor) {
  await player.open();
  for (const mode of ['wireframe', 'nibbles', 'tiny', 'passage', 'tiles']) {
    await player.open(`mode=${mode}`);
    await settle(player).then(() => visitor(mode));
    await resumeAt(
      player,
      playedTo(`mode=${mode}`, (game) => game.eaten >= 14),
    );
    await player.press('End run');
    await untilUnguarded(player, 'over');
    await settle(player).then(() => visitor(`${mode}-over`));
    await player.press('Records');
    await player.page.getByText('Games played').waitFor();
    await settle(player).then(() => visitor(`${mode}-records`));
    await closeSheets(player);
  }
}
