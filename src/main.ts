import './ui/styles/first-stage.css';
import { App } from './ui/app/app.ts';
import { start } from './ui/app/start.ts';
import { showBoard } from './ui/play/board.ts';
import { showContract } from './ui/play/contract.ts';
import { connectControls } from './ui/play/controls.ts';
import { byId } from './ui/play/dom.ts';
import { guardPanels } from './ui/play/guard.ts';
import { keepHabits } from './ui/play/habits.ts';
import { showPanels } from './ui/play/panels.ts';

// The page's own check leaves this message in place on a browser that is too old.
if (byId('too-old').hidden) {
  const app = new App(byId('canvas'));
  app.store.subscribe(showPanels);
  app.store.subscribe(showContract);
  showBoard(app);
  guardPanels(app.store);
  keepHabits(app);
  connectControls(app);
  start(app);
}
