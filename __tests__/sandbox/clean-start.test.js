import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Secrets } from '../../src/detect/secrets.js';
import { MARKERS } from '../../src/model/sandbox.js';
import { ContainedProcess } from '../../src/sandbox/contained-process.js';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { scratch } from '../support/scratch.js';
import { describeSandbox } from './support.js';

/** Runs each line that it is sent, and then writes a full stop. */
const SHELL = 'while read -r line; do eval "$line" 2>&1; echo .; done';
const cleanups = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function prepare(cwd, paths = []) {
  const sandbox = await Sandbox.prepare({
    command: { command: 'sh', args: ['-c', SHELL], cwd },
    settings: { paths, upstream: [], limits: { memory: 256, disk: 16, processes: 16 } },
    secrets: new Secrets(),
    signal: new AbortController().signal,
  });
  cleanups.push(sandbox.dispose);
  return sandbox;
}

async function start(sandbox) {
  const { root, process: shell } = await ContainedProcess.start(sandbox, () => undefined);
  cleanups.push(() => shell.stop());
  const output = shell.child.stdout.setEncoding('utf8').iterator();
  const run = async (line) => {
    shell.child.stdin.write(`${line}\n`);
    let text = '';
    while (!text.endsWith('.\n')) text += (await output.next()).value;
    return text.slice(0, -2).trim();
  };
  return { root, run };
}

describeSandbox("the sandbox's files", () => {
  test('each start finds them as the machine has them', async () => {
    const sandbox = await prepare(scratch({ kept: 'real', doomed: '' }));
    const state = 'echo $(cat kept; echo; ls; cat /tmp/new ~/new /dev/shm/new 2>/dev/null)';
    const first = await start(sandbox);
    await first.run('rm doomed; echo changed | tee kept /tmp/new ~/new /dev/shm/new');
    expect(await first.run(state)).toBe('changed kept changed changed changed');
    expect(await (await start(sandbox)).run(state)).toBe('real doomed kept');
  });

  test('a decoy is planted inside, and never through a link that the server made', async () => {
    const [cwd, outside] = [scratch(), scratch({ kept: '' })];
    const { root, run } = await start(await prepare(cwd));
    await run(`ln -s ${outside} folder; ln -s ${outside}/new file; mkdir swapped`);
    for (const path of ['folder/new', 'folder/deep/new', 'file'])
      expect(root.plant([{ path: join(cwd, path) }]).planted).toBe(false);

    const { planted, remove } = root.plant([{ path: join(cwd, 'swapped/kept') }]);
    expect([planted, await run('cat swapped/kept')]).toEqual([true, MARKERS.content]);
    await run(`rm -r swapped; ln -s ${outside} swapped`);
    remove();
    expect([readdirSync(outside), readdirSync(cwd)]).toEqual([['kept'], []]);
  });
});
