import { readFile } from 'node:fs/promises';
import type { Player } from './player.ts';

/** Backs up through Settings, and gives the file and what the app says. Settings stays open. */
export async function backUp(player: Player) {
  const { page } = player;
  if (!(await page.getByRole('dialog').isVisible())) await player.press('Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Back up')]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
    message: await page.locator('dialog .message').innerText(),
  };
}
