import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Waits for its stdin to close, and then removes the folder. */
const WATCHDOG = 'read -r _; command -p rm -rf -- "$1"';

/** A folder that does not outlive this process, however that ends. */
export function temporaryFolder(): { folder: string; remove: () => void } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-probe-')));
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'mcp-probe-watchdog', folder], {
    cwd: '/',
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => undefined).unref();
  const remove = () => {
    process.off('exit', remove);
    rmSync(folder, { recursive: true, force: true });
    watchdog.kill('SIGKILL');
  };
  process.on('exit', remove);
  return { folder, remove };
}
