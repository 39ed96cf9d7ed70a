import type { Player } from './player.ts';

/**
 * Steers by key events from inside the page, where it costs next to nothing. `hungry` heads for
 * the apples, `cycle` sweeps every row for ever, and `blind` never turns. Each goes on after a
 * pause or a crash.
 */
export async function autoplay(player: Player, style: 'hungry' | 'cycle' | 'blind'): Promise<void> {
  // A real key first, so that the page may make sound.
  await player.page.keyboard.press('Shift+X');
  await player.page.evaluate((style) => {
    const game = document.getElementById('game');
    const press = (code) => dispatchEvent(new KeyboardEvent('keydown', { code }));
    const ways = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
    let trail = [];
    const steer = () => {
      const { phase, head, food, board, length } = game.dataset;
      if (phase === 'paused') return press('Space');
      if (phase === 'over' || phase === 'won') return setTimeout(() => press('Space'), 700);
      if (style === 'blind') return phase === 'ready' && press('ArrowRight');
      const [[x, y], [columns, rows]] = [head.split(',').map(Number), board.split('x').map(Number)];
      if (style === 'cycle') {
        const row = Math.floor(rows / 2) % 2 ? rows - 1 - y : y;
        const [onward, back] = row === y ? ['Down', 'Up'] : ['Up', 'Down'];
        if (x === 0) return press(`Arrow${row === 0 ? 'Right' : back}`);
        if (row % 2 === 0) return press(`Arrow${x === columns - 1 ? onward : 'Right'}`);
        return press(`Arrow${x === 1 && row < rows - 1 ? onward : 'Left'}`);
      }
      trail = [head, ...trail.filter((cell) => cell !== head)].slice(0, Number(length) + 1);
      const [appleX, appleY] = food.split(/[ ,]/).map(Number);
      const cost = ([dx, dy]) => {
        const isBlocked =
          trail.includes(`${x + dx},${y + dy}`) ||
          x + dx < 0 ||
          y + dy < 0 ||
          x + dx >= columns ||
          y + dy >= rows;
        return (isBlocked ? 1000 : 0) + Math.abs(x + dx - appleX) + Math.abs(y + dy - appleY);
      };
      const [first, ...rest] = Object.keys(ways).sort((a, b) => cost(ways[a]) - cost(ways[b]));
      for (const way of phase === 'ready' ? [first, ...rest] : [first]) press(`Arrow${way}`);
    };
    new MutationObserver(steer).observe(game, { attributeFilter: ['data-head', 'data-phase'] });
    steer();
  }, style);
  await player.until('playing');
}
