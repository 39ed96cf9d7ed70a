/** What the retro looks share: everything fills one cell, and moves a whole cell at a time. */

import type { Food, Segment } from '../../game/state.ts';
import { type Look, type Pen, type Scene, spriteAt } from '../look.ts';
import { face } from '../shapes.ts';

export interface Pieces {
  ground?(pen: Pen, scene: Scene, cell: number): void;
  body(pen: Pen, scene: Scene, segment: Segment): void;
  /** Painted facing right. `scene.facing` is null for a snake that faces nowhere. */
  head(pen: Pen, scene: Scene): void;
  food(pen: Pen, scene: Scene, food: Food): void;
}

export const steppedLook = (pieces: Pieces): Look => ({
  isSmooth: false,
  cell: {
    ground: pieces.ground,
    body(pen, scene, cell) {
      const segment = scene.game.occupants[cell];
      if (segment && segment !== scene.game.snake[0]) pieces.body(pen, scene, segment);
    },
  },
  sprites(scene) {
    const { game, facing } = scene;
    const paintHead = (pen: Pen) => {
      face(pen, facing ?? 'right');
      pieces.head(pen, scene);
    };
    return [
      ...game.food.map((food) =>
        spriteAt(game, food.cell, food.kind, { floor: (pen) => pieces.food(pen, scene, food) }),
      ),
      spriteAt(game, game.snake[0].cell, `head ${facing}`, { body: paintHead }),
    ];
  },
});
