import { App } from '../app/app.ts';
import { start } from '../app/start.ts';
import { showBoard } from './board.ts';
import { showContract } from './contract.ts';
import { connectControls } from './controls.ts';
import { byId } from './dom.ts';
import { guardPanels } from './guard.ts';
import { keepHabits } from './habits.ts';
import { showPanels } from './panels.ts';

export function startPage(): void {
  if (!byId('too-old').hidden) return;
  const app = new App(byId('canvas'));
  app.store.subscribe(showPanels);
  app.store.subscribe(showContract);
  showBoard(app);
  guardPanels(app.store);
  keepHabits(app);
  connectControls(app);
  start(app);
}
