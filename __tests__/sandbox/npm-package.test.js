import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { readPackageCommand } from '../../src/sandbox/npm-command.js';
import { fetchPackage } from '../../src/sandbox/npm-package.js';
import { ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { startRegistry } from './registry.js';

const targetOf = (line, more) => ({ command: line.split(' ')[0], args: line.split(' ').slice(1), ...more });
const fetchHere = (line, more) => fetchPackage(targetOf(line, more), scratch(), new AbortController().signal);

describe('the command', () => {
  test.each([
    ['npx notes', { word: 'notes', args: [], packages: [], local: true }],
    ['/opt/node/bin/npx -y -q @a/notes@1.2.3 --port 3', { word: '@a/notes@1.2.3', args: ['--port', '3'] }],
    ['npx --yes -- notes -- -y', { word: 'notes', args: ['--', '-y'] }],
    ['npx -p a --package=b@next run x', { packages: ['a', 'b@next'], word: 'run', args: ['x'] }],
    ['npx --registry http://r.invalid notes', { source: ['--registry=http://r.invalid'], word: 'notes' }],
    ['npx --loglevel error --no notes', { word: 'notes', mayInstall: false }],
    ['npm exec notes --yes a -- --port', { word: 'notes', args: ['a', '--port'] }],
    ['npm -y x -- notes --port', { word: 'notes', args: ['--port'] }],
    ['pnpm --package=a dlx run --port', { packages: ['a'], word: 'run', args: ['--port'], local: false }],
    ['pnpx notes', { word: 'notes', local: false }],
    ['yarn dlx -q notes', { word: 'notes', local: false }],
    ['bunx --bun notes', { word: 'notes', local: true }],
  ])('%s', (line, expected) => {
    expect(readPackageCommand(targetOf(line))).toMatchObject(expected);
  });

  test.each(['node npx', 'npm start', 'npm --prefix app run exec', 'pnpm exec notes', 'yarn', 'uvx notes'])(
    '%s is left alone',
    async (line) => expect(await fetchHere(line)).toBeUndefined(),
  );

  test.each([
    ...['a/b', 'github:a/b', 'a@git+ssh://h.invalid/b', '.', './a', '/a', 'a.tgz', 'a@..', 'a@file:b'].map(
      (spec) => [`npx ${spec}`, 'only packages of an npm registry'],
    ),
    ['npx -p https://me:secret@h.invalid/a run', '"https://h.invalid/a" is none'],
    ['npx --registry=http://r.invalid/${KEY} notes', 'holds a $'],
    ['npx -c notes', 'does not know its flag "-c"'],
    ['npm exec notes --port=3', 'put it after the package and --'],
    ['npx -y', 'names nothing to run'],
    ['npx --no notes', 'forbids installing "notes"'],
  ])('%s is refused', async (line, message) => {
    const error = await fetchHere(line, { cwd: scratch() }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'UsageError', message: expect.stringContaining(message) });
  });
});

describe('a package that the project has', () => {
  const project = scratch({
    'package.json': { name: 'mine', bin: 'cli.js' },
    'node_modules/@a/notes/package.json': { name: '@a/notes', version: '1.2.3', bin: { serve: 'a.js' } },
    'node_modules/.bin/serve': '',
    'src/index.js': '',
  });
  const cwd = join(project, 'src');

  test.each([
    'serve',
    '-p @a/notes serve',
    ...['', '@1.2.3', '@1', '@1.x', '@^1.1.9', '@~1.2.0'].map((v) => `@a/notes${v}`),
  ])('npx %s uses it', async (words) => {
    const bin = join(project, 'node_modules/.bin/serve');
    expect(await fetchHere(`npx ${words} x`, { cwd })).toEqual({ bin, args: ['x'] });
  });

  test.each(['1.2.2', '2', '^1.3.0', '~1.1.0', '^0.2.3', 'latest'])(
    'version %s is another',
    async (version) => {
      await expect(fetchHere(`npx --no @a/notes@${version}`, { cwd })).rejects.toThrow('forbids installing');
    },
  );

  test("the project's own executable comes first", async () => {
    expect((await fetchHere('npx mine', { cwd })).bin).toBe(join(project, 'cli.js'));
  });
});

describe('fetching', () => {
  const traces = scratch();
  const scripts = Object.fromEntries(
    ['preinstall', 'install', 'postinstall', 'prepare'].map((event) => [event, `touch ${traces}/${event}`]),
  );
  const files = { 'a.js': '#!/usr/bin/env node\n', 'b.js': '#!/usr/bin/env node\n' };
  const built = scratch({ 'package.json': { name: 'built', version: '1.0.0', scripts } });
  const dependent = (name, spec) => ({
    name,
    version: '1.0.0',
    bin: 'a.js',
    files,
    dependencies: { built: spec },
  });
  let registry;

  beforeAll(async () => {
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t.invalid', ...args], { cwd: built });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');
    const notes = { name: '@a/notes', bin: { other: 'b.js', notes: 'a.js' }, scripts, files };
    registry = await startRegistry([
      { ...notes, version: '1.0.0', dependencies: { helper: '1' } },
      { ...notes, version: '2.0.0' },
      { name: 'helper', version: '1.0.0', scripts },
      { name: 'two', version: '1.0.0', bin: { a: 'a.js', b: 'b.js' }, files },
      dependent('from-git', `git+${pathToFileURL(built)}`),
      dependent('from-folder', `file:${built}`),
    ]);
  });
  afterAll(() => registry.close());
  afterEach(() => expect(readdirSync(traces)).toEqual([]));

  /** In a process of its own, since npm's settings come from the environment. A line on stdin aborts it. */
  function fetchApart(line, { env, cwd = scratch() } = {}, ownEnv = {}) {
    const into = scratch();
    const program = `
      import { fetchPackage } from ${JSON.stringify(pathToFileURL(join(ROOT, 'lib/sandbox/npm-package.js')))};
      const stop = new AbortController();
      process.stdin.on('data', () => stop.abort(new Error('Stopped.'))).unref();
      const result = await fetchPackage(JSON.parse(process.argv[1]), process.argv[2], stop.signal)
        .catch(({ name, message, status }) => ({ name, message, status }));
      console.log(JSON.stringify(result));`;
    const args = ['--input-type=module', '-e', program, JSON.stringify(targetOf(line, { env })), into];
    const running = promisify(execFile)(process.execPath, args, {
      cwd,
      env: { PATH: process.env.PATH, ...registry.env, ...ownEnv },
    });
    return Object.assign(
      running.then(({ stdout }) => ({ into, ...JSON.parse(stdout) })),
      { child: running.child },
    );
  }

  test("installs with the user's settings, not the folder's or the server's, and runs no script", async () => {
    const cwd = scratch({ 'package.json': {}, '.npmrc': `@a:registry=${registry.url}folder/\n` });
    const env = { npm_config_registry: `${registry.url}server/` };
    const { into, ...result } = await fetchApart(
      'npx -y @a/notes@first x',
      { cwd, env },
      { NPM_CONFIG_IGNORE_SCRIPTS: 'false' },
    );
    expect(result).toEqual({ bin: 'node_modules/.bin/notes', args: ['x'] });
    expect(readFileSync(join(into, result.bin), 'utf8')).toBe(files['a.js']);
    expect(readdirSync(join(into, 'node_modules'))).toContain('helper');
  });

  test('takes --registry and --package', async () => {
    const line = `pnpm dlx --registry ${registry.url} --package two b`;
    const result = await fetchApart(line, {}, { npm_config_registry: `${registry.url}other/` });
    expect(result.bin).toBe('node_modules/.bin/b');
  });

  test('names the executables when it cannot choose', async () => {
    expect((await fetchApart('npx two')).message).toContain('NAME is "a" or "b"');
  });

  test.each([
    ['missing', 'no such package'],
    ['from-git', 'comes from git'],
  ])('says why %s cannot be installed', async (name, cause) => {
    expect(await fetchApart(`npx ${name}`)).toMatchObject({
      name: 'IncompleteError',
      status: 'unreachable',
      message: expect.stringContaining(cause),
    });
  });

  test('does not build a dependency that is a folder', () => fetchApart('npx from-folder'));

  test('an abort ends npm', async () => {
    const fetching = fetchApart('npx stalls');
    const [{ socket }] = await once(registry.server, 'request');
    const closed = new Promise((resolve) => socket.on('close', resolve));
    fetching.child.stdin.write('\n');
    expect((await fetching).message).toBe('Stopped.');
    await closed;
  });
});
