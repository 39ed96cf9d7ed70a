/** `npm run art`: makes the icons and screenshots again. Commit what it writes. */

import { makeIcons } from './icons.ts';
import { makeScreenshots } from './screenshots.ts';

await makeIcons();
await makeScreenshots();
