import { keyOf } from '../../../modes/address.ts';
import { furthestOpen } from '../../../modes/campaign.ts';
import { LEVELS } from '../../../modes/levels.ts';
import { MAZES } from '../../../modes/mazes.ts';
import { MODES, type ModeName } from '../../../modes/setup.ts';
import { RETRO_THEMES } from '../../../render/themes/retro.ts';
import { countStars } from '../../../storage/backup.ts';
import { localDate } from '../../../storage/local-date.ts';
import { useUi } from '../../parts/context.ts';
import { Icon } from '../../parts/icon.tsx';
import { withOptions } from '../changes.ts';
import { bestLine, Card, useBests } from './card.tsx';
import { Options, OptionsSummary } from './options.tsx';

const NAMES = Object.keys(MODES) as ModeName[];

export function ModesSheet() {
  const { state, navigation } = useUi();
  const { settings, progress = {}, sitting } = state;
  const bestOf = useBests();

  const cardFor = (mode: ModeName) => {
    const { layout } = sitting.setup;
    const setup = withOptions(settings, {
      mode,
      layout,
      level: furthestOpen(progress),
      date: localDate(),
    });
    const boards =
      mode === 'maze' ? Object.keys(MAZES).map((it) => ({ ...setup, layout: it })) : [setup];
    const hasSheet = mode === 'maze' || mode === 'campaign' || mode === 'daily';
    return (
      <Card
        key={mode}
        name={MODES[mode].name}
        summary={MODES[mode].summary}
        setup={setup}
        isCurrent={hasSheet ? mode === sitting.setup.mode : keyOf(setup) === keyOf(sitting.setup)}
        onClick={hasSheet ? () => navigation.open(mode) : undefined}
      >
        {mode === 'campaign'
          ? `${countStars(progress)} of ${3 * LEVELS.length} stars`
          : bestLine(Math.max(...boards.map((it) => bestOf(it) ?? 0)))}
      </Card>
    );
  };

  return (
    <>
      <div class="cards">
        {NAMES.filter((mode) => !RETRO_THEMES[mode]).map(cardFor)}
        <button type="button" class="card" onClick={() => navigation.open('challenge')}>
          <span class="board-picture">
            <Icon name="ghost" />
          </span>
          <b>Challenge</b>
          <small>Paste a friend’s link and race them</small>
        </button>
      </div>
      <OptionsSummary />
      <h3>Retro</h3>
      <div class="cards">{NAMES.filter((mode) => RETRO_THEMES[mode]).map(cardFor)}</div>
      <Options />
    </>
  );
}
