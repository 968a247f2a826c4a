import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built `haversack host`, as a process of its own on loopback, which can be killed and started again on its port. */
export async function hostProcess(command = 'dist/cli/main.js') {
  const folder = mkdtempSync(join(tmpdir(), 'haversack host '));
  async function start(port: string) {
    const child = spawn(process.execPath, [command, 'host', '--port', port, '--data', folder], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [printed] = await once(child.stdout, 'data');
    const link = /http\S+/.exec(String(printed))![0];
    return { child, link, printed: String(printed) };
  }
  let running = await start('0');
  const { origin, port } = new URL(running.link);
  async function stop(signal: NodeJS.Signals) {
    const { child } = running;
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }
  return {
    address: `${origin}/`,
    folder,
    stop,
    link: () => running.link,
    key: () => running.link.slice(-32),
    printed: () => running.printed,
    pid: () => running.child.pid!,
    restart: async () => void (running = await start(port)),
    async remove() {
      await stop('SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}
