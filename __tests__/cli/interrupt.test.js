import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const LIVE = ['--suites', 'interface', '--', process.execPath, join(ROOT, 'bench/servers/trivial.js')];
const posixTest = process.platform === 'win32' ? test.skip : test;

/** Runs the CLI in a folder of its own, after a script that arranges the interrupt. */
async function interrupted(args, script) {
  const preload = `const fs = require('node:fs'); const interrupt = () => process.kill(process.pid, 'SIGINT'); ${script}`;
  const nodeArgs = ['--require', join(scratch({ 'preload.cjs': preload }), 'preload.cjs')];
  const cwd = scratch({ 'tools.json': [{ name: 'get_item', inputSchema: { type: 'object' } }] });
  const { code } = await cli(args, { cwd, nodeArgs });
  return { code, cwd, written: readdirSync(cwd).filter((name) => name !== 'tools.json') };
}

const WHILE_WRITING = 'const { fsyncSync } = fs; fs.fsyncSync = (file) => (interrupt(), fsyncSync(file));';

posixTest.each([
  ['check', 'tools.json', '-o', 'out.json'],
  ['check', 'tools.json', '--update-baseline', '--baseline', 'out.json'],
  ['run', '-o', 'out.json', ...LIVE],
  ['capture', '-o', 'out.json', ...LIVE.slice(2)],
])('%s %s %s: an interrupt during a write leaves the whole file and no draft', async (...args) => {
  const { code, cwd, written } = await interrupted(args, WHILE_WRITING);
  expect([code, written]).toEqual([130, ['out.json']]);
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'))).toMatchObject({ formatVersion: 1 });
});

posixTest('once the servers are stopped, an interrupt does not wait for rendering', async () => {
  const whileRendering = `
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (value?.summary && value.findings) {
        interrupt();
        fs.writeFileSync('went-on', '');
      }
      return stringify(value, ...rest);
    };`;
  // No exit code: the signal itself ended the process.
  expect(await interrupted(['run', '-o', 'out.json', ...LIVE], whileRendering)).toMatchObject({
    code: null,
    written: [],
  });
});
