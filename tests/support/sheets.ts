/** The sheets, worked by touch. */

import type { Player } from './player.ts';

export const card = ({ page }: Player, name: string) =>
  page.getByRole('dialog').getByRole('button', { name: new RegExp(`^${name}`) });

/** Taps a choice or a switch in the open sheet. */
export const pick = ({ page }: Player, name: string) =>
  page
    .getByRole('radio', { name, exact: true })
    .or(page.getByRole('checkbox', { name, exact: true }))
    .tap();

export async function close(player: Player) {
  await player.tap('Close');
  await player.page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** Opens Settings, taps each of the names, and closes it. */
export async function choose(player: Player, ...names: string[]) {
  await player.tap('Settings');
  for (const name of names) await pick(player, name);
  await close(player);
}

/** Reads an element's text, for `expect.poll`. */
export const textOf =
  ({ page }: Player, selector: string) =>
  async () =>
    (await page.locator(selector).allTextContents()).join(' ');
