import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { repositoryRoot } from '../../src/config/repository-path.js';
import { locateFindings } from '../../src/locate/index.js';
import { scratch } from '../support/scratch.js';
import { locate } from './support.js';

const DEFINITION = `server.registerTool('add_note', { description: 'Adds a note' }, add);`;
const WEAKER = `const name = 'add_note';`;
const started = (line, cwd) => ({ server: { command: line.split(' '), cwd } });

describe('among several files', () => {
  test.each([
    'a.test.ts',
    '__tests__/a.ts',
    'docs/a.js',
    'examples/a.js',
    'dist/a.js',
    'node_modules/a/a.js',
  ])('source beats %s', async (decoy) => {
    expect(await locate(scratch({ [decoy]: DEFINITION, 'src/z.ts': WEAKER }), 'add_note')).toBe('src/z.ts:1');
  });

  test('a package called example or docs is source', async () => {
    const root = scratch({ 'src/com/example/docs/a.ts': DEFINITION, 'src/z.ts': WEAKER });
    expect(await locate(root, 'add_note')).toBe('src/com/example/docs/a.ts:1');
  });

  test('an example counts when it is the server, or when there is nothing else', async () => {
    const root = scratch({ 'examples/a.js': DEFINITION, 'src/z.ts': DEFINITION });
    expect(await locate(root, 'add_note', started('node examples/a.js'))).toBe('examples/a.js:1');
    expect(await locate(scratch({ 'examples/a.js': DEFINITION }), 'add_note')).toBe('examples/a.js:1');
  });

  test('our own files are never a definition, and another dump loses to source', async () => {
    const tools = [{ name: 'add_note', description: 'Adds a note', inputSchema: {} }];
    expect(await locate(scratch({ 'lock.json': { formatVersion: 1, tools } }), 'add_note')).toBeUndefined();
    expect(await locate(scratch({ 'a.json': { tools }, 'z.ts': WEAKER }), 'add_note')).toBe('z.ts:1');
  });

  test('a common word in unrelated code is no definition', async () => {
    const root = scratch({ 'a.js': `if (mode === 'search') run(['search']);\nfunction search() {}` });
    expect(await locate(root, 'search')).toBeUndefined();
  });

  const monorepo = () =>
    scratch({
      'a/package.json': {},
      'a/src/tools.ts': DEFINITION,
      'b/package.json': { bin: 'dist/index.js' },
      'b/src/index.ts': '',
      'b/src/tools.ts': `${DEFINITION}\nserver.tool('only_b', 'Does a thing');`,
    });

  test.each([
    ['node b/dist/index.js'],
    ['npm --prefix b start'],
    ['npm start', 'b'],
    ['b/target/release/server'],
    ['uv run --directory=b server'],
  ])('the command %s picks a server of a monorepo', async (line, cwd = '.') => {
    expect(await locate(monorepo(), 'add_note', started(line, cwd))).toBe('b/src/tools.ts:1');
  });

  test('without a command, the other tools pick it', async () => {
    expect(await locate(monorepo(), 'add_note', { tools: ['only_b'] })).toBe('b/src/tools.ts:1');
  });
});

describe('.gitignore', () => {
  test.each([
    [{ '.gitignore': 'gen/' }, false],
    [{ '.gitignore': '\uFEFF*.ts\r\n' }, false],
    [{ 'p[1]/.gitignore': 'a.ts' }, false],
    [{ 'p[1]/.gitignore': '/gen' }, false],
    [{ 'p[1]/.gitignore': '/a.ts' }, true],
    [{ 'q/.gitignore': 'a.ts' }, true],
    [{ '.gitignore': 'gen/', 'p[1]/.gitignore': '!gen/' }, true],
  ])('with %j, found is %s', async (files, found) => {
    const root = scratch({ ...files, 'p[1]/gen/a.ts': DEFINITION });
    expect(await locate(root, 'add_note')).toBe(found ? 'p[1]/gen/a.ts:1' : undefined);
  });
});

describe('fallbacks', () => {
  const files = { '.gitignore': 'dist', 'dist/index.js': '', 'README.md': '', 'pkg/__main__.py': '' };
  const workflowFile = '.github/workflows/ci.yml';
  const at = (extra, options) =>
    locate(scratch({ ...files, ...extra }), ['server', ''], { workflowFile, ...options });

  test('go from the given path to the entry file to the workflow', async () => {
    const node = started('node dist/index.js');
    expect(await at({ 'src/index.ts': '' }, { ...node, sarifPath: 'README.md' })).toBe('README.md:1');
    expect(await at({ 'src/index.ts': '' }, node)).toBe('src/index.ts:1');
    expect(await at({}, started('python -m pkg'))).toBe('pkg/__main__.py:1');
    expect(await at({}, node)).toBe(`${workflowFile}:1`);
  });

  test("someone else's server has no entry file here", async () => {
    expect(await at({ 'src/index.ts': '' }, started('npx other'))).toBe(`${workflowFile}:1`);
  });
});

test('links are resolved, and never followed out of the root', async () => {
  const outer = scratch({ 'outside/a.js': DEFINITION, 'repo/src/main.js': '' });
  const root = join(outer, 'link');
  symlinkSync(join(outer, 'repo'), root, 'junction');
  symlinkSync(join(outer, 'outside'), join(root, 'escape'), 'junction');
  symlinkSync(join(root, 'src'), join(root, 'alias'), 'junction');
  expect(await locate(root, 'add_note', started('node escape/a.js'))).toBeUndefined();
  expect(await locate(root, 'add_note', started('node alias/main.js'))).toBe('src/main.js:1');
});

test('a search of a huge folder stops, but reads the folder of the entry first', async () => {
  const filler = Array.from({ length: 30 }, (_, index) => [`a/${index}.js`, ' '.repeat(1_000_000)]);
  const root = scratch({ ...Object.fromEntries(filler), 'z/main.js': '', 'z/tools.js': DEFINITION });
  expect(await locate(root, 'add_note')).toBeUndefined();
  expect(await locate(root, 'add_note', started('node z/main.js'))).toBe('z/tools.js:1');
});

test('tools get a source only where they are defined, and the report is not changed', async () => {
  const root = scratch({ 'main.js': DEFINITION });
  const report = {
    servers: [{ name: '__proto__', tools: [{ name: 'add_note' }, { name: 'other' }] }],
    findings: [],
  };
  const before = JSON.stringify(report);
  const located = await locateFindings(report, { root, cwd: root, servers: {}, sarifPath: 'main.js' });
  expect(located.servers[0].tools).toEqual([
    { name: 'add_note', source: { file: 'main.js', line: 1 } },
    { name: 'other' },
  ]);
  expect(JSON.stringify(report)).toBe(before);
});

test('broken code and odd names never throw or hide a sound file', async () => {
  const piece = fc.constantFrom(
    ...'()[]{}"\'`\\\n#@',
    '/*',
    '"""',
    'tool',
    'name: ',
    '"add_note"',
    '@mcp.tool',
  );
  const junk = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(junk, junk, async (text, name) => {
      const root = scratch({
        'a.ts': text,
        'a.py': text,
        'a.yml': text,
        'a.rs': Buffer.from([0xff]),
        'z.js': DEFINITION,
      });
      const options = { tools: [name], pointer: `/${name}`, ...started(`node z.js ${name}\0`) };
      expect(await locate(root, 'add_note', options)).toBe('z.js:1');
    }),
    { seed: 3, numRuns: 40 },
  );
  expect(await locate(join(scratch(), 'missing'), 'add_note')).toBeUndefined();
});

test('the repository is the nearest folder with a .git folder or file', () => {
  const root = scratch({ '.git/HEAD': '', 'a/b/c': '', 'module/.git': '', 'module/a/b': '' });
  expect(repositoryRoot(join(root, 'a/b'))).toBe(root);
  expect(repositoryRoot(join(root, 'module/a'))).toBe(join(root, 'module'));
});
