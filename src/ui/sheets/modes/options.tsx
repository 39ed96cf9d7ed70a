import { inOrder, TWIST_NAMES, TWISTS } from '../../../game/twists/table.ts';
import { addressOf } from '../../../modes/address.ts';
import { APPLE_COUNTS, SIZES, type Size, SPEEDS, type Speed } from '../../../modes/mode.ts';
import { modeOf, type Setup } from '../../../modes/setup.ts';
import { Choice, Switch } from '../../parts/choices.tsx';
import { useUi } from '../../parts/context.ts';
import { capitalised, counted } from '../../parts/format.ts';
import { byId } from '../../play/dom.ts';
import { withOptions } from '../changes.ts';
import { usePlay } from './card.tsx';

/** The options stay below the cards, out of a newcomer's way. This names them, and leads there. */
export function OptionsSummary() {
  const { size, speed, apples, twists } = withOptions(useUi().state.settings, {});
  const reveal = () => {
    byId('options').focus({ preventScroll: true });
    byId('options').scrollIntoView();
  };
  return (
    <button type="button" class="options-summary" onClick={reveal}>
      <small>{[capitalised(size), speed, counted(apples, 'apple'), ...twists].join(' · ')}</small>
      Options
    </button>
  );
}

export function Options() {
  const { app, state } = useUi();
  const play = usePlay();
  const { setup } = state.sitting;
  // Classic has every option, so its address can hold them all.
  const options = withOptions(state.settings, { mode: 'classic' });
  const change = (changes: Partial<Setup>) =>
    app.choose({ options: addressOf({ ...options, ...changes }) });
  const next = modeOf(setup).options.includes('twists')
    ? { ...options, mode: setup.mode, layout: setup.layout }
    : options;

  return (
    <>
      <h3 id="options" tabIndex={-1}>
        Your board
      </h3>
      <Choice
        label="Size"
        values={Object.keys(SIZES) as Size[]}
        value={options.size}
        onChange={(size) => change({ size })}
      />
      <Choice
        label="Speed"
        values={Object.keys(SPEEDS) as Speed[]}
        value={options.speed}
        onChange={(speed) => change({ speed })}
      />
      <Choice<number>
        label="Apples"
        values={APPLE_COUNTS}
        value={options.apples}
        onChange={(apples) => change({ apples })}
      />
      <h3>Twists</h3>
      <p class="aside">Mix any of them into Classic, Wrap or a maze.</p>
      <div class="switches">
        {TWIST_NAMES.map((twist) => {
          const others = options.twists.filter((other) => other !== twist);
          return (
            <Switch
              key={twist}
              label={capitalised(twist)}
              detail={TWISTS[twist].summary}
              isOn={options.twists.includes(twist)}
              onChange={(isOn) => change({ twists: isOn ? inOrder([...others, twist]) : others })}
            />
          );
        })}
      </div>
      <button type="button" class="main" onClick={() => play(next)}>
        Play {modeOf(next).name}
      </button>
    </>
  );
}
