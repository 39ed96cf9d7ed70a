/** Everything that a first game can do without: storage, sheets, sharing, sound and updates. */

import { render } from 'preact';
import { watchGamepads } from '../input/gamepad.ts';
import { Saves } from '../storage/saves.ts';
import type { App } from './app/app.ts';
import { announce } from './extras/announcer.ts';
import { Briefing } from './extras/briefing.tsx';
import { Celebration } from './extras/celebration.tsx';
import { Challenges } from './extras/challenges.ts';
import { Corner } from './extras/corner.tsx';
import { giveFeedback } from './extras/feedback.ts';
import { followUp } from './extras/follow-ups.ts';
import { keepHouse } from './extras/housekeeping.ts';
import { Invitation } from './extras/invitation.tsx';
import { Live } from './extras/live.tsx';
import { ReplayControls } from './extras/replay-controls.tsx';
import { ResultActions } from './extras/result-actions.tsx';
import { watchUpdates } from './extras/updating.ts';
import { UiContext } from './parts/context.ts';
import { byId } from './play/dom.ts';
import { Navigation } from './sheets/navigation.ts';
import { Sheets } from './sheets/sheets.tsx';
import styles from './styles/second-stage.css?inline';

export interface SecondStage {
  openChallenge(text: string): Promise<void>;
}

/** The places in `index.html` that are left for this stage, and what goes in each. */
const SLOTS = {
  'live-slot': [Live],
  'corner-slot': [Corner],
  'board-slot': [Celebration],
  'briefing-slot': [Briefing],
  'result-slot': [ResultActions],
  'pocket-slot': [Invitation, ReplayControls],
  'sheet-slot': [Sheets],
};

export function startSecondStage(app: App): SecondStage {
  const { store } = app;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];

  const saves = new Saves((canSave) => canSave === store.state.canSave || store.set({ canSave }));
  store.set({ canSave: true });
  app.saves.provide(saves);
  const navigation = new Navigation(app);
  const challenges = new Challenges(app, navigation);
  const updates = watchUpdates(app);

  function draw(): void {
    const ui = { app, saves, navigation, challenges, updates, state: store.state };
    for (const [id, parts] of Object.entries(SLOTS)) {
      const children = parts.map((Part) => <Part key={Part} />);
      render(<UiContext.Provider value={ui}>{children}</UiContext.Provider>, byId(id));
    }
  }

  store.subscribe(draw);
  draw();
  announce(store);
  giveFeedback(store);
  keepHouse(app);
  followUp(app);
  watchGamepads((intent) => app.obey(intent));
  return { openChallenge: async (text) => challenges.invite(await challenges.read(text)) };
}
