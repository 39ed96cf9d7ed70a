import { furthestOpen } from '../../../modes/campaign.ts';
import { LEVELS } from '../../../modes/levels.ts';
import { useUi } from '../../parts/context.ts';
import { Icon, Stars } from '../../parts/icon.tsx';
import { withOptions } from '../changes.ts';
import { Card } from './card.tsx';

export function CampaignSheet() {
  const { settings, progress = {} } = useUi().state;
  const open = furthestOpen(progress);
  return (
    <div class="cards">
      {LEVELS.map(({ name }, at) => {
        const level = at + 1;
        const setup = withOptions(settings, { mode: 'campaign', level });
        return (
          <Card
            key={name}
            name={`${level}. ${name}`}
            setup={setup}
            isCurrent={level === open}
            disabled={level > open}
          >
            {level > open ? (
              <>
                <Icon name="lock" /> Locked
              </>
            ) : (
              <Stars count={progress[level] ?? 0} />
            )}
          </Card>
        );
      })}
    </div>
  );
}
