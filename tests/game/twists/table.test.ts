import { expect, test } from 'vitest';
import { inOrder, TWIST_NAMES } from '../../../src/game/twists/table.ts';

test('released twists keep their places, since links number them', () => {
  expect(TWIST_NAMES.slice(0, 8).join(' ')).toBe('portal blocks flip winged poison bonus rush zen');
});

test('twists are put in the order of the table, each once', () => {
  expect(inOrder(['zen', 'portal', 'zen', 'other'])).toEqual(['portal', 'zen']);
});
