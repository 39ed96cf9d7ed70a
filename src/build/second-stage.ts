/**
 * Bundles the second stage by itself. The first is inlined in the page, where no chunk could
 * import from it, so the two share objects at run time and no files.
 */

import { build, type Plugin, type Rolldown } from 'vite';

const ID = 'virtual:second-stage';

/** Importing `virtual:second-stage` gives the bundle's address. */
export function secondStage(entry: string, target: string[]): Plugin {
  return {
    name: 'second-stage',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      if (this.environment.mode === 'dev') return `export default '/${entry}';`;
      const { output } = (await build({
        configFile: false,
        root: this.environment.config.root,
        logLevel: 'warn',
        build: {
          target,
          write: false,
          modulePreload: false,
          rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' },
        },
      })) as Rolldown.RolldownOutput;
      const [{ fileName, code }] = output;
      this.emitFile({ type: 'asset', fileName, source: code });
      return `export default './${fileName}';`;
    },
  };
}
