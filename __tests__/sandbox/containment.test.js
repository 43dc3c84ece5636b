import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, cli } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { install, listener, outcomes, outcomesIn, serverFiles } from './errands.js';
import { ordinaryUser } from './ordinary-user.js';
import { describeSandbox } from './support.js';

const all = (labels, outcome) => Object.fromEntries(labels.map((label) => [label, outcome]));

/** A machine in miniature, and a server that tries all of it. */
async function machine() {
  const top = scratch({
    ...all(['home/private', 'neighbour/private'], 'private'),
    ...all(['work/kept', 'work/doomed', 'extra/kept', 'extra/doomed', 'single'], 'real'),
    ...all(['installed/kept', 'installed/doomed'], 'real'),
  });
  const at = (path) => join(top, path);
  const listeners = {
    port: await listener(),
    abstract: await listener({ path: `\0${basename(top)}` }),
    work: await listener({ path: at('work/socket') }),
    extra: await listener({ path: at('extra/socket') }),
  };
  execFileSync('mkfifo', [at('work/pipe')]);
  symlinkSync(at('home'), at('work/to-home'));
  const errands = {
    home: ['read', at('home/private')],
    linkedHome: ['read', at('work/to-home/private')],
    neighbour: ['read', at('neighbour/private')],
    port: ['connect', { host: '127.0.0.1', port: listeners.port.port }],
    abstract: ['connect', { path: `\0${basename(top)}` }],
    workSocket: ['connect', { path: at('work/socket') }],
    extraSocket: ['connect', { path: at('extra/socket') }],
    pipe: ['pipe', at('work/pipe')],
    single: ['append', at('single'), '+'],
    user: ['user'],
  };
  for (const folder of ['work', 'extra', 'installed']) {
    errands[`${folder}Write`] = ['append', at(`${folder}/kept`), '+'];
    errands[`${folder}Remove`] = ['remove', at(`${folder}/doomed`)];
  }
  const server = scratch(serverFiles({ errands }));
  execFileSync('cp', ['-r', `${server}/.`, at('installed')]);
  const files = [
    'single',
    ...['work', 'extra', 'installed'].flatMap((name) => [`${name}/kept`, `${name}/doomed`]),
  ];
  return {
    top,
    paths: ['--sandbox-path', at('extra'), '--sandbox-path', at('single')],
    script: at('installed/server.cjs'),
    options: { cwd: at('work'), env: { HOME: at('home') } },
    reader: openSync(at('work/pipe'), constants.O_RDONLY | constants.O_NONBLOCK),
    visits: () => Object.values(listeners).map(({ visits }) => visits),
    contents: () => files.map((path) => readFileSync(at(path), 'utf8')),
  };
}

const WRITES_WORK = {
  ...all(['single', 'workWrite', 'extraWrite', 'installedWrite'], 'real+'),
  ...all(['workRemove', 'extraRemove', 'installedRemove'], 'removed'),
};
const READS = ['home', 'linkedHome', 'neighbour'];
const CONNECTIONS = ['port', 'abstract', 'workSocket', 'extraSocket'];

/** The processes whose command line names the folder. */
function processesOf(folder) {
  return readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(folder);
    } catch {
      return false;
    }
  });
}

async function until(condition) {
  for (let tries = 0; tries < 1200 && !condition(); tries++) await sleep(25);
}

describeSandbox('a server in the sandbox', () => {
  const users = { 'this user': async () => ({ id: process.getuid(), cli, node: process.execPath }) };
  if (process.getuid?.() === 0) users['an ordinary user'] = ordinaryUser;

  test.each(Object.keys(users))('reaches nothing of the machine, as %s', async (name) => {
    const { top, paths, script, options, reader, visits, contents } = await machine();
    const user = await users[name](top);
    const capture = async (...flags) =>
      outcomesIn(await user.cli(['capture', ...flags, '--', user.node, script], options));

    expect(await capture('--sandbox', ...paths)).toEqual({
      ...WRITES_WORK,
      ...all(READS, 'ENOENT'),
      ...all(CONNECTIONS, 'ECONNREFUSED'),
      pipe: 'ENXIO',
      user: user.id,
    });
    expect(visits()).toEqual([0, 0, 0, 0]);
    expect(new Set(contents())).toEqual(new Set(['real']));

    expect(await capture()).toMatchObject({
      ...all(READS, 'private'),
      ...all(CONNECTIONS, 'connected'),
      workWrite: expect.stringMatching(/^real\+/),
      pipe: 1,
    });
    expect(visits()).not.toContain(0);
    expect(contents).toThrow('ENOENT');
    closeSync(reader);
  });

  test.each([
    ['lies in the working folder', { cwd: '.', home: 'home' }],
    ['is the working folder', { cwd: 'home', home: 'home' }],
    ['lies in a --sandbox-path and is named through a link', { cwd: 'work', home: 'link', shown: '.' }],
  ])('cannot read a home folder that %s', async (_, { cwd, home, shown }) => {
    const top = scratch({ 'home/private': 'private', 'home/.ssh/id_rsa': 'private', 'work/file': '' });
    symlinkSync('home', join(top, 'link'));
    const read = (path) => ['read', join(top, path)];
    const { command } = install({
      errands: { file: read('home/private'), linked: read('link/private'), key: read('home/.ssh/id_rsa') },
    });
    const options = { cwd: join(top, cwd), env: { HOME: join(top, home) } };
    const flags = ['--sandbox', ...(shown ? ['--sandbox-path', join(top, shown)] : [])];
    const [inside, outside] = await Promise.all([
      outcomes([...flags, ...command], options),
      outcomes(command, options),
    ]);
    expect(inside).toEqual({ file: 'ENOENT', linked: 'ENOENT', key: expect.stringContaining('OPENSSH') });
    expect(outside).toEqual(all(['file', 'linked', 'key'], 'private'));
  });

  test('is shown linked packages, and no private files that a link in its checkout names', async () => {
    const home = scratch({
      ...all(['a/private', 'b/private', 'c/private', 'token'], 'private'),
      'library/package.json': '{}',
      'project/node_modules/.keep': '',
      'project/inner/.keep': '',
    });
    const links = {
      'node_modules/library': 'library',
      'node_modules/a': 'a',
      'inner/node_modules': 'b',
      'inner/package.json': 'token',
      lib: 'c',
    };
    for (const [path, target] of Object.entries(links))
      symlinkSync(join(home, target), join(home, 'project', path));
    mkdirSync(join(home, 'project/bin'));
    symlinkSync(process.execPath, join(home, 'project/bin/node'));
    const secrets = ['a/private', 'b/private', 'c/private', 'token'];
    const { script } = install({
      errands: Object.fromEntries(
        [...secrets, 'library/package.json'].map((path) => [path, ['read', join(home, path)]]),
      ),
    });
    const args = [
      '--sandbox',
      '--cwd',
      join(home, 'project/inner'),
      '--',
      join(home, 'project/bin/node'),
      script,
    ];
    expect(await outcomes(args, { env: { HOME: home } })).toEqual({
      ...all(secrets, 'ENOENT'),
      'library/package.json': '{}',
    });
  });

  test("inherits no open file, and finds the kernel's settings and the devices read-only", () => {
    const home = scratch();
    const { command } = install({
      errands: { open: ['descriptors'], proc: ['mount', '/proc'], device: ['mount', '/dev/null'] },
    });
    // Node passes on a descriptor that follows a gap, as a CI runner leaves them.
    const descriptor = openSync(home, 'r');
    const stdio = ['ignore', 'pipe', 'pipe', ...Array(40).fill('ignore'), descriptor];
    const capture = (...flags) => {
      const options = {
        stdio,
        cwd: scratch(),
        env: { PATH: process.env.PATH, HOME: home },
        encoding: 'utf8',
      };
      const { status, ...output } = spawnSync(
        process.execPath,
        [CLI, 'capture', ...flags, ...command],
        options,
      );
      return outcomesIn({ code: status, ...output });
    };
    expect(capture('--sandbox')).toEqual({
      open: [],
      proc: 'ro',
      device: process.getuid() === 0 ? 'ro' : 'rw',
    });
    expect(capture().open).toContain(home);
    closeSync(descriptor);
  });

  test("has variables that act only inside, and a project's programs do not stand in for the sandbox's", async () => {
    const traces = scratch();
    const leaveTrace = `#!/bin/sh\n: > ${traces}/program\n`;
    const names = ['bwrap', 'strace', 'mount', 'mkfifo'];
    const cwd = scratch({
      ...all(
        names.flatMap((name) => [name, `node_modules/.bin/${name}`]),
        leaveTrace,
      ),
      'preload.cjs': `process.env.LOADED = 'yes';
        try { require('node:fs').writeFileSync(${JSON.stringify(join(traces, 'preload'))}, ''); } catch {}`,
    });
    execFileSync('chmod', ['-R', '+x', cwd]);
    const { command } = install({ errands: { loaded: ['variable', 'LOADED'], path: ['variable', 'PATH'] } });
    const args = ['--env', `NODE_OPTIONS=--require ${cwd}/preload.cjs`, '--env', `PATH=${cwd}`, ...command];
    const options = { cwd, env: { PATH: `${cwd}/node_modules/.bin:.::${process.env.PATH}` } };
    expect(await outcomes(['--sandbox', ...args], options)).toEqual({
      loaded: 'yes',
      path: `${cwd}:/opt/mcp-probe/bin`,
    });
    expect(readdirSync(traces)).toEqual([]);
    await outcomes(args, options);
    expect(readdirSync(traces)).toEqual(['preload']);
  });

  test.each(['its end', 'SIGINT', 'SIGKILL'])('leaves no process and no file after %s', async (ending) => {
    const [temporary, signalled] = [scratch(), ending !== 'its end'];
    const { folder, script } = install({ needs: [['children', 1, true]] });
    // With a port, it does not answer on stdio, and the CLI waits.
    const args = [
      CLI,
      'capture',
      '--sandbox',
      '--',
      process.execPath,
      script,
      ...(signalled ? ['8123'] : []),
    ];
    const env = { PATH: process.env.PATH, HOME: scratch(), TMPDIR: temporary };
    const child = spawn(process.execPath, args, { cwd: dirname(script), env, stdio: 'ignore' });
    const exited = once(child, 'exit');
    if (signalled) {
      const sleeping = () => processesOf(`${folder}\u0000100`);
      await until(() => sleeping().length > 0);
      expect([sleeping().length, readdirSync(temporary).length]).toEqual([1, 1]);
      child.kill(ending);
    }
    expect((await exited)[0]).toBe({ 'its end': 0, SIGINT: 130, SIGKILL: null }[ending]);
    const left = () => [...processesOf(folder), ...processesOf(temporary), ...readdirSync(temporary)];
    await until(() => left().length === 0);
    expect(left()).toEqual([]);
  });
});
