import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the package's command, and waits until it prints its address. */
export async function startCommand(program: string, args: string[], cwd?: string) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = output.match(/http:\S+\//)?.[0];
        if (address) resolve(address);
      });
    }
    child.on('error', reject);
    child.on('close', () => reject(new Error(`The command stopped: ${output}`)));
  });
  async function stop() {
    if (child.kill()) await once(child, 'close');
  }
  return { url, stop };
}
