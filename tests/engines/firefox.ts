/** Headless Firefox over WebDriver BiDi. Playwright drives only its own patched build. */

import { findProgram } from './programs.ts';
import { launchPuppet } from './puppet.ts';

/** Puppeteer's profile turns off updates and Safe Browsing. These stop the other calls home. */
const QUIET = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  // For whatever a later version adds. The site has an address, and needs no name.
  'network.dns.disabled': true,
};

export function firefox() {
  const executablePath = findProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  return () => launchPuppet({ browser: 'firefox', executablePath, extraPrefsFirefox: QUIET });
}
