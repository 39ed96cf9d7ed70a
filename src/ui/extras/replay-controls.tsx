import { useState } from 'preact/hooks';
import type { Status } from '../../engine/protocol.ts';
import { Choice } from '../parts/choices.tsx';
import { useUi } from '../parts/context.ts';
import { IconButton } from '../parts/icon.tsx';

const SPEEDS = [0.5, 1, 2, 4, 8];

function Controls({ status, ticks }: { status: Status; ticks: number }) {
  const { conductor } = useUi().app;
  const [chosen, setChosen] = useState(status.speed || 1);
  const setSpeed = (speed: number) => conductor.send({ type: 'speed', speed });
  const scrub = (tick: number) => {
    setSpeed(0);
    conductor.send({ type: 'seek', tick });
  };
  return (
    <section class="replay" aria-label="Replay">
      <div class="transport">
        <IconButton
          icon={status.speed ? 'pause' : 'play'}
          label={status.speed ? 'Pause' : 'Play'}
          onClick={() => setSpeed(status.speed ? 0 : chosen)}
        />
        <input
          type="range"
          aria-label="Move"
          max={ticks}
          value={status.tick}
          onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
        />
        <IconButton icon="close" label="Close replay" onClick={() => conductor.stopWatching()} />
      </div>
      <Choice
        label="Speed"
        isLabelHidden
        values={SPEEDS}
        value={status.speed || chosen}
        show={(speed) => `${speed === 0.5 ? '½' : speed}×`}
        onChange={(speed) => {
          setChosen(speed);
          setSpeed(speed);
        }}
      />
    </section>
  );
}

export function ReplayControls() {
  const { replay, status } = useUi().state;
  return replay && status ? (
    <Controls key={replay} status={status} ticks={replay.run.ticks} />
  ) : null;
}
