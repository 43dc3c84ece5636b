import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, cli } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { reader, writer } from '../support/tools.js';

const TOOLS = [reader('get_menu')];
const onLinux = process.platform === 'linux' ? describe : describe.skip;

/** Runs a shell script in which `check` writes a JUnit report to the path that follows it. */
function shell(script, cwd) {
  const check = 'check() { "$NODE" "$CLI" check tools.json --report junit -o "$@"; }';
  const env = { PATH: process.env.PATH, NODE: process.execPath, CLI };
  return spawnSync('sh', ['-c', `${check}\n${script}`], { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
}

onLinux('an output that is an open descriptor', () => {
  test.each([
    ['/dev/stdout', '>'],
    ['/dev/stdout', '>>'],
    ['/dev/stderr', '2>'],
    ['/dev/fd/1', '>'],
    ['/dev/fd/3', '3>>'],
    ['/proc/self/fd/3', '3>'],
    ['/proc/thread-self/fd/3', '3>'],
    ['/proc/$$/fd/3', '3>>'],
    ['link', '>'],
    ['descriptors/1', '>'],
  ])('%s keeps a log that was opened with %s', (path, redirect) => {
    const cwd = scratch({ 'tools.json': TOOLS, log: 'earlier\n' });
    symlinkSync('/dev/stdout', join(cwd, 'inner'));
    symlinkSync('inner', join(cwd, 'link'));
    symlinkSync('/dev/fd', join(cwd, 'descriptors'));
    const echo = (word) => `echo ${word} >&${parseInt(redirect) || 1}`;
    const { status } = shell(
      `{ ${echo('before')}; check ${path} && ${echo('after')}; } ${redirect} log`,
      cwd,
    );
    const kept = redirect.endsWith('>>') ? 'earlier\n' : '';
    expect(readFileSync(join(cwd, 'log'), 'utf8')).toMatch(
      new RegExp(`^${kept}before\n<\\?xml.*</testsuites>\n.*after\n$`, 's'),
    );
    expect(status).toBe(0);
  });

  test('gets the whole of a long report through a pipe, whose reader may also leave early', () => {
    const cwd = scratch({
      'tools.json': Array.from({ length: 500 }, (_, index) => writer(`delete_dish_${index}`)),
    });
    expect(shell('check /dev/stdout | cat', cwd).stdout).toContain('</testsuites>');
    expect(shell('check /dev/stdout | head -c 5', cwd)).toMatchObject({ stdout: '<?xml', stderr: '' });
  });

  test.each(['/dev/fd/200', '/dev/stdin < tools.json'])(
    '%s is refused, since it is not open for writing',
    (path) => {
      const cwd = scratch({ 'tools.json': TOOLS });
      expect(shell(`check ${path}`, cwd)).toMatchObject({
        status: 3,
        stderr: expect.stringContaining('not open for writing'),
      });
      expect(JSON.parse(readFileSync(join(cwd, 'tools.json'), 'utf8'))).toEqual(TOOLS);
    },
  );
});

test('the draft of a killed run with the same process id is not in the way', async () => {
  const cwd = scratch({
    'tools.json': TOOLS,
    'stale.cjs': "require('node:fs').writeFileSync(`report.json.${process.pid}.tmp`, '{');",
  });
  const { code } = await cli(['check', 'tools.json', '-o', 'report.json'], {
    cwd,
    nodeArgs: ['-r', './stale.cjs'],
  });
  expect([code, JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')).exitCode]).toEqual([0, 0]);
});
