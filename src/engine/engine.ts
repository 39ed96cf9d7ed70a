/** The worker's whole behaviour, apart from its messaging: commands in, frames out. */

import { applesOf } from '../game/food.ts';
import { resultOf } from '../game/run.ts';
import { worthOf } from '../game/twists/bonus.ts';
import { Renderer } from '../render/renderer.ts';
import type { View } from '../render/view.ts';
import type { Command, Frame, Status } from './protocol.ts';
import { Replay } from './replay.ts';
import { Session } from './session.ts';
import type { Timeline } from './timeline.ts';

function statusOf(timeline: Timeline, { game, facing }: View): Status {
  const creature = game.food.find((food) => food.kind === 'bonus');
  return {
    ...timeline.status(),
    tick: game.tick,
    result: resultOf(game),
    head: game.snake[0].cell,
    heading: facing,
    apples: applesOf(game).map((apple) => apple.cell),
    bonus: creature ? worthOf(game, creature) : 0,
  };
}

export function createEngine(): (command: Command) => Frame | undefined {
  let timeline: Timeline;
  let renderer: Renderer;
  let lastStatus = '';

  function frame(time: number, scene: number): Frame {
    const news = timeline.advance(time);
    const view = timeline.view();
    const picture = renderer.draw(view, news.events, time);
    const status = statusOf(timeline, view);
    const previous = lastStatus;
    lastStatus = JSON.stringify([scene, status]);
    return {
      type: 'frame',
      scene,
      picture,
      status: lastStatus === previous ? undefined : status,
      ...news,
      isMoving: timeline.isMoving() || renderer.isAnimating,
    };
  }

  return (command) => {
    if (command.type === 'frame') return frame(command.time, command.scene);
    if (command.type === 'play') timeline = new Session(command.run, command.rival);
    else if (command.type === 'watch') timeline = new Replay(command.run, command.lastSeconds);
    else if (command.type === 'dress') renderer = new Renderer(command.skin, command.cell);
    // The page can lose focus, and so pause, before it has a run.
    else timeline?.obey(command);
    return undefined;
  };
}
