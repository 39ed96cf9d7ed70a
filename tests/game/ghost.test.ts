import { expect, test } from 'vitest';
import { applesOf } from '../../src/game/food.ts';
import { diceFor } from '../../src/game/random.ts';
import type { Rules } from '../../src/game/rules.ts';
import { openBoard } from '../../src/modes/mode.ts';
import { erraticPlayer } from '../support/arbitraries.ts';
import { chooseDirection, followCycle, type Player } from '../support/bot.ts';
import { playRun } from '../support/recorder.ts';

/** Each serving's cell, and whether its first choice of cell was taken when it was served. */
function applesMet(rules: Rules, seed: number, player: Player) {
  const met = new Map<number, { cell: number; wasTaken: boolean }>();
  playRun(rules, seed, player, (game) => {
    for (const { serving, cell } of applesOf(game)) {
      if (met.has(serving)) continue;
      const first = diceFor(seed, 'apple', serving)(game.walls.length);
      const hasOtherApple = applesOf(game).some(
        (other) => other.serving !== serving && (other.cell === first || other.flewFrom === first),
      );
      const wasTaken = Boolean(game.occupants[first] || game.walls[first] || hasOtherApple);
      met.set(serving, { cell, wasTaken });
    }
    return game.eaten >= 15;
  });
  return met;
}

test.each<Partial<Rules>>([
  { apples: 1 },
  { apples: 5 },
  { twists: ['portal'] },
  { twists: ['flip', 'winged'] },
  { twists: ['blocks', 'poison', 'bonus'] },
])('racers meet the same apples in the same order wherever there is room: %j', (changes) => {
  const rules = openBoard(10, 12, { ...changes, twists: [...(changes.twists ?? []), 'zen'] });
  for (const seed of [1, 2, 3]) {
    const mine = applesMet(rules, seed, chooseDirection);
    const theirs = applesMet(rules, seed, changes.twists ? erraticPlayer(seed) : followCycle);
    const open = [...mine.keys()].filter(
      (serving) => !mine.get(serving)?.wasTaken && theirs.get(serving)?.wasTaken === false,
    );
    expect(open.length).toBeGreaterThan(6);
    expect(open.map((serving) => mine.get(serving))).toEqual(
      open.map((serving) => theirs.get(serving)),
    );
  }
});
