import './ui/styles/first-stage.css';
import { serveEngine } from './engine/worker.ts';
import { startPage } from './ui/play/page.ts';

// One script runs both the page and its worker, so that the rules are downloaded only once.
if ('document' in globalThis) startPage();
else serveEngine();
