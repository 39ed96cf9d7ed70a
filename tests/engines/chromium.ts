/** The control: it tells a fault of an engine from one of the journey, and gives pictures to compare. */

import { launchOptions } from '../support/chromium.ts';
import { launchPuppet } from './puppet.ts';

export function chromium() {
  const { executablePath, args } = launchOptions();
  // Chromium refuses to start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return () => launchPuppet({ executablePath, args: [...args, ...asRoot] });
}
