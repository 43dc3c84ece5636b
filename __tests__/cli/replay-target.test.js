import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, ROOT } from '../support/cli.js';
import { REFERENCE_SERVER, withReference } from '../support/reference.js';
import { scratch } from '../support/scratch.js';

const SAVED = JSON.parse(readFileSync(join(ROOT, '__tests__/released/1/case.json'), 'utf8'));
const SOUND = { command: process.execPath, args: [REFERENCE_SERVER] };
/** It exits at once if it is given the config file's variable. */
const BROKEN = {
  command: process.execPath,
  args: ['-r', './guard.cjs', REFERENCE_SERVER, '--break', 'unknown-method'],
};
const EXTRAS = '[env]\nOURS = "1"\n';
const CONFIG = `stdio = ${JSON.stringify(`"${process.execPath}" "${REFERENCE_SERVER}"`)}\n${EXTRAS}`;
const STORED = expect.stringMatching(/^Using the target stored in case\.json: .*--break unknown-method\n$/);

function replay(files, ...flags) {
  const guard = 'if (process.env.OURS) process.exit(1);';
  const cwd = scratch({ 'case.json': { ...SAVED, target: BROKEN }, 'guard.cjs': guard, ...files });
  return cli(['replay', 'case.json', ...flags], { cwd });
}

test.each([
  ['a config that was found', { 'mcp-probe.toml': CONFIG }, []],
  ['a named config', { 'ci.toml': CONFIG }, ['--config', 'ci.toml']],
  ['a config with variables and no target', { 'mcp-probe.toml': `${EXTRAS}KEY = "\${NOT_SET}"` }, []],
])('--yes starts the stored command beside %s, whose variables it does not get', async (_, files, flags) => {
  expect(await replay(files, '--yes', ...flags)).toMatchObject({ code: 1, stderr: STORED });
});

test("without --yes the config's target is used, and both are named", async () => {
  expect(await replay({ 'mcp-probe.toml': CONFIG })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Using the target in mcp-probe\.toml: .*server\.js\nPass --yes .*--break/),
  });
});

test.each([
  ['a command', ['--', SOUND.command, ...SOUND.args]],
  ["a client's config", ['--config', 'mcp.json']],
])('%s on the command line wins over --yes', async (_, flags) => {
  const files = { 'mcp-probe.toml': CONFIG, 'mcp.json': { mcpServers: { sound: SOUND } } };
  expect(await replay(files, '--yes', ...flags)).toMatchObject({ code: 0, stderr: '' });
});

test('--env is refused for a stored command', async () => {
  expect(await replay({ 'mcp-probe.toml': CONFIG }, '--yes', '--env', 'A=b')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('--env goes with a target that you name'),
  });
});

test("a stored URL is named too, and the config's headers are not even read", async () => {
  await withReference({ break: 'unknown-method' }, async ({ url }) => {
    const files = {
      'case.json': { ...SAVED, target: { url } },
      'mcp-probe.toml': '[headers]\nKey = "${NOT_SET}"',
    };
    expect(await replay(files)).toMatchObject({
      code: 1,
      stderr: `Using the target stored in case.json: ${url}\n`,
    });
  });
});
