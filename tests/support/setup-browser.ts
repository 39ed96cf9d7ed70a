/** Runs once before the browser tests, so that an install is not charged to a test's timeout. */

import { ensureChromium } from './chromium.ts';

export default function setup(): void {
  console.log(`Browser tests use ${ensureChromium()}`);
}
