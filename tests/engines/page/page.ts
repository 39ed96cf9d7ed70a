import { dailiesDigest, playRecordedRuns } from './outcomes.ts';

Object.assign(globalThis, { dailiesDigest, playRecordedRuns });

// One fault of each kind, as early as the app's own could be, to prove that they are noticed.
if (location.hash === '#faulty') {
  document.body.setAttribute('style', 'color: red');
  throw new Error('A planted error');
}
