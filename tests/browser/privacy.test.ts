import { expect } from 'vitest';
import { backUp } from '../support/download.ts';
import { test } from '../support/fixtures.ts';
import { closeSheets, finishedRun, linkTo, restore } from '../support/history.ts';
import { QUICK } from '../support/runs.ts';
import { serveSite } from '../support/site.ts';

test('a visit asks for nothing from any other origin', async ({ player, site }) => {
  const urls = [];
  player.context.on('request', (request) => urls.push(request.url()));
  await player.open(QUICK);
  await player.untilOffline();
  await player.crash();
  for (const sheet of ['Modes', 'Records']) {
    await player.press(sheet);
    await closeSheets(player);
  }
  await restore(player, (await backUp(player)).text);
  await player.open(linkTo(finishedRun('mode=maze', 2)));
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(
    new Set([new URL(site.url).origin]),
  );
  expect(site.requests.filter(({ status }) => status !== 200)).toEqual([]);
});

test('the policy keeps the page and its worker from another origin', async ({
  player,
  onTestFinished,
}) => {
  const { page } = player;
  const other = await serveSite();
  onTestFinished(other.stop);
  const reach = (url) =>
    fetch(url, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'refused',
    );
  await player.open();
  expect(await page.evaluate(reach, other.url)).toBe('refused');
  expect(await page.workers()[0].evaluate(reach, other.url)).toBe('refused');

  const refusals = await page.evaluate((url) => {
    const add = (tag, properties) =>
      document.body.appendChild(Object.assign(document.createElement(tag), properties));
    const directives = new Set();
    return new Promise((resolve) => {
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
        if (effectiveDirective !== 'connect-src') directives.add(effectiveDirective);
        if (directives.size === 5) resolve([...directives].sort());
      });
      for (const tag of ['img', 'script', 'iframe']) add(tag, { src: url });
      add('link', { rel: 'stylesheet', href: url });
      add('form', { action: url }).submit();
    });
  }, other.url);
  expect(refusals).toEqual([
    'form-action',
    'frame-src',
    'img-src',
    'script-src-elem',
    'style-src-elem',
  ]);
  expect(other.requests).toEqual([]);

  // The same request gets through from a document that has no policy.
  await page.goto(`${player.url}icons/icon.svg`);
  expect(await page.evaluate(reach, other.url)).toBe('reached');
  expect(player.problems.splice(0).filter((it) => !/CSP|Content.Security.Policy/.test(it))).toEqual(
    [],
  );
});
