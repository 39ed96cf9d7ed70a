/** A gamepad sends no events for its buttons, so it is polled, but only while one is connected. */

import { DIRECTIONS } from '../game/direction.ts';
import type { IntentListener } from './intent.ts';
import { createStick } from './stick.ts';

/** Places in the standard mapping. The pad's are clockwise from the top. */
const PAD_BUTTONS = [12, 15, 13, 14];
const [CONFIRM, CANCEL, START] = [0, 1, 9];
const STICK_DEAD_ZONE = 0.5;

function createReader(emit: IntentListener): (gamepad: Gamepad, time: number) => void {
  const push = createStick(STICK_DEAD_ZONE);
  let wasPressed: boolean[] = [];
  return ({ buttons, axes: [x = 0, y = 0] }, time) => {
    const isNew = (button = -1) => buttons[button]?.pressed && !wasPressed[button];
    const pressed = DIRECTIONS.filter((_, at) => isNew(PAD_BUTTONS[at]));
    for (const direction of [...pressed, push(x, y)]) {
      if (direction) emit({ type: 'turn', direction, time });
    }
    if (isNew(START) || isNew(CONFIRM)) emit({ type: 'toggle' });
    if (isNew(CANCEL)) emit({ type: 'escape' });
    wasPressed = buttons.map((button) => button.pressed);
  };
}

export function watchGamepads(emit: IntentListener): void {
  const readers: ReturnType<typeof createReader>[] = [];
  let request = 0;

  function poll(): void {
    cancelAnimationFrame(request);
    const gamepads = navigator.getGamepads?.().filter((gamepad) => gamepad !== null) ?? [];
    for (const gamepad of gamepads) {
      const read = readers[gamepad.index] ?? createReader(emit);
      readers[gamepad.index] = read;
      read(gamepad, performance.now());
    }
    if (gamepads.length > 0) request = requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', () => emit({ type: 'interrupt' }));
  poll();
}
