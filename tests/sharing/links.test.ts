/** Links that are already in people's messages. Add to the fixture, but never change an entry. */

import { expect, test } from 'vitest';
import { readChallenge } from '../../src/sharing/pasted.ts';
import { scoreChallenge } from '../../src/sharing/playback.ts';
import links from '../fixtures/links.json';

test.each(links)('$name opens to the same run', ({ link, setup, run }) => {
  const challenge = readChallenge(link);
  expect(challenge.run).toEqual(run);
  expect(challenge.setup).toMatchObject(setup);
});

test.each(links.filter(({ result }) => result))(
  '$name scores the same',
  async ({ link, result }) => {
    const rest = async () => {};
    expect(await scoreChallenge(readChallenge(link).run, rest, () => 0)).toEqual(result);
  },
);
