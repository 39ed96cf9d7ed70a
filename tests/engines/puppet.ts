/** A driver for any browser that Puppeteer can launch. */

import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import type { Driver } from './driver.ts';

/** Violations, and errors with no exception such as a ResizeObserver's loop, are only events. */
const REPORT_EVENTS = `
  addEventListener('error', (event) => event.error || console.error('Problem:', event.message));
  addEventListener('securitypolicyviolation', (event) =>
    console.error('Content Security Policy:', event.violatedDirective, event.blockedURI));`;

export async function launchPuppet(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: null });
  const page = await browser.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(`${error}`));
  page.on('console', (message) => {
    if (/^Problem:|Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
  await page.evaluateOnNewDocument(REPORT_EVENTS);
  return {
    version: await browser.version(),
    pointer: 'touch',
    problems,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async stroke(start, ...rest) {
      const finger = await page.touchscreen.touchStart(start.x, start.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    },
    press: (key) => page.keyboard.press(key),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
