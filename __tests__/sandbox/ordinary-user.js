import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const NOBODY = 65534;
const AS_NOBODY = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];

/** For root: gives the folder to `nobody`, with a copy of the CLI, since the checkout and Node may be private. */
export async function ordinaryUser(folder) {
  const own = scratch({ 'lib/cli/.keep': '' });
  const bundle = join(own, 'lib/cli/bundle.cjs');
  copyFileSync(join(ROOT, 'package.json'), join(own, 'package.json'));
  execFileSync(join(ROOT, 'node_modules/.bin/esbuild'), [
    join(ROOT, 'lib/cli/main.js'),
    ...[
      '--bundle',
      '--platform=node',
      '--main-fields=module,main',
      '--log-level=error',
      `--outfile=${bundle}`,
    ],
  ]);
  const shared = spawnSync('setpriv', [...AS_NOBODY, 'test', '-x', process.execPath]).status === 0;
  const node = shared ? process.execPath : join(own, 'node');
  if (!shared) copyFileSync(process.execPath, node);
  execFileSync('chown', ['-hR', `${NOBODY}:${NOBODY}`, own, folder]);
  const cli = (args, { cwd, env }) =>
    new Promise((resolve) =>
      execFile(
        'setpriv',
        [...AS_NOBODY, node, bundle, ...args],
        { cwd, env: { PATH: process.env.PATH, ...env } },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  return { id: NOBODY, cli, node };
}
