import { join } from 'node:path';
import { DESK, folderFor, targetOf } from '../sandbox/planted.js';
import { describeSandbox } from '../sandbox/support.js';
import { cli, ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

describeSandbox('a stored case from the sandbox', () => {
  test('still replays, in the sandbox and with its failing upstream', async () => {
    const file = join(ROOT, '__tests__/released/1/sandbox-case.json');
    const replay = (sound) =>
      cli(['replay', file, ...targetOf(DESK, { sound })], { cwd: folderFor(DESK), env: { HOME: scratch() } });
    expect([(await replay(false)).code, (await replay(true)).code]).toEqual([1, 0]);
  });
});
