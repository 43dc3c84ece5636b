import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, cli } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { install, listener, outcomes, outcomesIn, serverFiles } from './errands.js';
import { describeSandbox, runSandboxed } from './support.js';

const QUICK = ['--suites', 'interface', '--fail-on', 'none'];

/** A server that leaves a trace if it is ever started outside. */
function tracedServer() {
  const trace = join(scratch(), 'started');
  return { ...install({ needs: [['append', trace, '']] }), started: () => existsSync(trace) };
}

/** A folder for PATH, with the real programs but those given: a script, or null for none. */
function programs(replaced) {
  const scripts = Object.entries(replaced).filter(([, script]) => script !== null);
  const folder = scratch(
    Object.fromEntries(scripts.map(([name, script]) => [name, `#!/bin/sh\n${script}\n`])),
  );
  for (const [name] of scripts) chmodSync(join(folder, name), 0o755);
  for (const name of ['bwrap', 'strace', 'mount', 'mkfifo'].filter((each) => !(each in replaced)))
    symlinkSync(
      execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(),
      join(folder, name),
    );
  return folder;
}

const refusing = (version, message) =>
  `[ "$1" = --version ] && echo ${version} && exit; echo "${message}" >&2; exit 1`;

test.each(['darwin', 'win32'])('--sandbox is refused on %s', async (platform) => {
  const { command, started } = tracedServer();
  const preload = `Object.defineProperty(process, 'platform', { value: '${platform}' });`;
  const nodeArgs = ['--require', join(scratch({ 'preload.cjs': preload }), 'preload.cjs')];
  const { code, stderr } = await cli(['run', '--sandbox', ...command], { nodeArgs });
  expect([code, stderr, started()]).toEqual([3, expect.stringMatching(/needs Linux.*WSL 2/), false]);
});

describeSandbox('a machine that cannot have a sandbox', () => {
  test.each([
    ['no bubblewrap', { bwrap: null }, /apt-get install bubblewrap/],
    ['no strace', { strace: null }, /apt-get install strace/],
    ['an old bubblewrap', { bwrap: 'echo bubblewrap 0.6.1' }, /0\.8 or later.* is 0\.6\. Upgrade/],
    ['an old strace', { strace: 'echo strace -- version 5.5' }, /5\.16 or later/],
    [
      "Ubuntu's AppArmor rule",
      { bwrap: refusing('0.9.0', 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted') },
      /RTM_NEWADDR.*apparmor_restrict_unprivileged_userns/,
    ],
    [
      'no ptrace',
      { strace: refusing('6.1', 'strace: PTRACE_TRACEME: Operation not permitted') },
      /allow ptrace/,
    ],
    ['no overlayfs', { mount: 'case "$*" in *overlay*) exit 32; esac' }, /Linux 5\.11/],
  ])('%s: exit 3 with the remedy, and the server is not started', async (_, replaced, remedy) => {
    const { command, started } = tracedServer();
    const { code, stderr } = await cli(['run', '--sandbox', ...command], {
      env: { PATH: programs(replaced) },
    });
    expect([code, stderr, started()]).toEqual([3, expect.stringMatching(remedy), false]);
  });

  test('no user namespaces: the same, and without --sandbox the server starts', () => {
    const { command, started } = tracedServer();
    const without = ['--unshare-user', '--disable-userns', '--dev-bind', '/', '/', process.execPath, CLI];
    const options = { cwd: scratch(), env: { PATH: process.env.PATH, HOME: scratch() }, encoding: 'utf8' };
    const { status, stderr } = spawnSync('bwrap', [...without, 'capture', '--sandbox', ...command], options);
    expect([status, stderr, started()]).toEqual([3, expect.stringContaining('max_user_namespaces'), false]);
    spawnSync('bwrap', [...without, 'capture', ...command], options);
    expect(started()).toBe(true);
  });
});

describeSandbox('starting in the sandbox', () => {
  test('a server that misses a path is told so, and starts with --sandbox-path', async () => {
    const settings = join(scratch({ 'settings.json': '{}' }), 'settings.json');
    const { command } = install({ needs: [['read', settings]] });
    const env = { PATH: `${process.env.PATH}:` };
    const [without, given] = await Promise.all([
      cli(['capture', '--sandbox', ...command], { env }),
      cli(['capture', '--sandbox', '--sandbox-path', settings, ...command], { env }),
    ]);
    expect(without.code).toBe(2);
    expect(without.stderr).toContain('ENOENT: no such file');
    expect(without.stderr).toContain(`it missed "${settings}". Pass --sandbox-path`);
    expect(outcomesIn(given)).toEqual({});
  });

  test.each([
    ['that does not exist', 'missing', /does not exist/],
    ['that is the home folder', '.', /never shows/],
    ['that is the root', '/', /never shows/],
  ])('a --sandbox-path %s is refused', async (_, path, message) => {
    const { code, stderr } = await cli(['run', '--sandbox', '--sandbox-path', path, ...install().command]);
    expect([code, stderr]).toEqual([3, expect.stringMatching(message)]);
  });

  test('a server that asks for a key gets a dummy one', async () => {
    const { command } = install({ needs: [['variable', 'FOO_API_KEY']] });
    const { code, report } = await runSandboxed([...QUICK, ...command]);
    expect([code, report.servers[0].status]).toEqual([0, 'audited']);
    expect(JSON.stringify(report)).toContain('dummy value for FOO_API_KEY');
  });

  test("it sees a mount in the working folder and its import path, and keeps the sandbox's files in /opt", () => {
    const [cwd, mounted, library] = [
      scratch({ 'sub/.keep': '' }),
      scratch({ file: 'real' }),
      scratch({ a: '' }),
    ];
    const { command } = install({
      errands: {
        mounted: ['append', 'sub/file', '+'],
        library: ['list', library],
        own: ['list', '/opt/mcp-probe/bin'],
      },
    });
    // An installed Node often lies in /opt, so it is kept at hand elsewhere.
    const node = join(scratch({ node: '' }), 'node');
    const mounts = ['--bind', mounted, join(cwd, 'sub'), '--bind', process.execPath, node, '--tmpfs', '/opt'];
    const flags = ['--sandbox', '--sandbox-path', '/opt', '--env', `NODE_PATH=${library}`];
    const { status, ...output } = spawnSync(
      'bwrap',
      [
        '--unshare-user',
        '--dev-bind',
        '/',
        '/',
        ...mounts,
        node,
        CLI,
        'capture',
        ...flags,
        ...command.with(1, node),
      ],
      { cwd, env: { PATH: process.env.PATH, HOME: scratch() }, encoding: 'utf8' },
    );
    expect(outcomesIn({ code: status, ...output })).toEqual({
      mounted: 'real+',
      library: ['a'],
      own: ['qfuzz-marker'],
    });
    expect(readFileSync(join(mounted, 'file'), 'utf8')).toBe('real');
  });

  test('an awkward working folder works, also under a linked folder of the home that holds a decoy', async () => {
    const name = 'settings/a b,c:d\\e';
    const files = Object.entries(serverFiles({ errands: { write: ['append', 'file', 'x'] } }));
    const home = scratch(Object.fromEntries(files.map(([file, content]) => [`${name}/${file}`, content])));
    symlinkSync('settings', join(home, '.config'));
    const cwd = join(home, name.replace('settings', '.config'));
    const args = ['--sandbox', '--cwd', cwd, '--', process.execPath, 'server.cjs'];
    expect(await outcomes(args, { env: { HOME: home } })).toEqual({ write: 'x' });
  });
});

describeSandbox('a --start server in the sandbox', () => {
  test.each([
    ['at 127.0.0.1', { host: '127.0.0.1', suites: 'interface,conformance,security' }],
    ['at localhost, in the background of a script', { host: 'localhost', ending: '&' }],
    ['on HTTP+SSE', { host: 'app.localhost', sse: true }],
  ])('is audited %s, while the port is taken on the machine', async (_, given) => {
    const { host, sse, ending = '', suites = 'interface' } = given;
    const taken = await listener();
    const { folder } = install(
      { sse },
      { 'start.sh': `"${process.execPath}" server.cjs ${taken.port} ${ending}` },
    );
    const target = ['--http', `http://${host}:${taken.port}/mcp`, '--start', 'sh start.sh'];
    const { code, report } = await runSandboxed(
      [...target, '--suites', suites, '--fail-on', 'none', '--sandbox-processes', '2'],
      { cwd: folder },
    );
    taken.close();
    expect([code, taken.visits]).toEqual([0, 0]);
    expect(report.servers[0]).toMatchObject({ status: 'audited', tools: [{ name: 'report' }] });
  });

  test('that fails gets its output', async () => {
    const cwd = scratch({ 'start.sh': 'echo no database >&2; exit 7' });
    const target = ['--http', 'http://127.0.0.1:8123/mcp', '--start', 'sh start.sh'];
    const { code, stderr } = await cli(['capture', '--sandbox', ...target], {
      cwd,
      env: { HOME: scratch() },
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/code 7.*no database.*--sandbox-path/s)]);
  });
});
