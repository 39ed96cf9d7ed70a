import { MAZES } from '../../../modes/mazes.ts';
import { useUi } from '../../parts/context.ts';
import { capitalised } from '../../parts/format.ts';
import { withOptions } from '../changes.ts';
import { bestLine, Card, useBests } from './card.tsx';

export function MazeSheet() {
  const { settings } = useUi().state;
  const bestOf = useBests();
  return (
    <>
      <p class="aside">The edges wrap, beetles pay a bonus, and apples are worth more at speed.</p>
      <div class="cards">
        {Object.keys(MAZES).map((layout) => {
          const setup = withOptions(settings, { mode: 'maze', layout });
          return (
            <Card key={layout} name={capitalised(layout)} setup={setup}>
              {bestLine(bestOf(setup))}
            </Card>
          );
        })}
      </div>
    </>
  );
}
