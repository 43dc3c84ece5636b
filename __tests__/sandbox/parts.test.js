import { changesUpstream, effectsOf, lastingChanges } from '../../src/detect/effects.js';
import { answerFor } from '../../src/sandbox/answers.js';
import { decoysAt, decoysIn } from '../../src/sandbox/decoy-credentials.js';
import { answerQuery } from '../../src/sandbox/dns.js';
import { TraceReader } from '../../src/sandbox/strace.js';

describe("reading strace's lines", () => {
  const read = (...lines) => {
    const reader = new TraceReader('/work');
    return lines
      .flatMap((line) => reader.read(`7  ${line}`))
      .map(({ access, path, argv, address }) => argv ?? address ?? `${access} ${path}`);
  };

  test.each([
    ['openat(AT_FDCWD</work>, "link", O_RDONLY|O_CLOEXEC) = 3</real/file>', ['read /real/file']],
    [
      String.raw`openat(AT_FDCWD</work>, "a>\303\251", O_WRONLY|O_CREAT, 0666) = 3</work/a\76\303\251>`,
      ['write /work/a>é'],
    ],
    ['openat(AT_FDCWD</work>, "O_WRONLY", O_RDONLY) = 3</work/O_WRONLY>', ['read /work/O_WRONLY']],
    ['openat(AT_FDCWD</work>, "../x", O_WRONLY) = -1 ENOENT (No such file or directory)', ['lookup /x']],
    [
      'openat(AT_FDCWD</work>, "x) = 3</fake>", O_RDONLY) = -1 ENOENT (No such file)',
      ['lookup /work/x) = 3</fake>'],
    ],
    ['renameat2(4</a>, "x", 5</b>, "y", 0) = 0', ['remove /a/x', 'write /b/y']],
    ['symlink("/target", "name")          = 0', ['write /work/name']],
    ['pwrite64(9</work/db>, "x", 1, 0) = 1', ['write /work/db']],
    ['newfstatat(3</work/x>, "", {st_mode=S_IFREG|0644, ...}, AT_EMPTY_PATH) = 0', []],
    [
      String.raw`execve("/bin/sh", ["sh", "-c", "say \"a\""], 0x1 /* 3 vars */) = 0`,
      [['sh', '-c', 'say "a"']],
    ],
    ['execve("/none/sh", ["sh"], 0x1 /* 3 vars */) = -1 ENOENT (No such file)', ['lookup /none/sh']],
    [
      'connect(4<socket:[1]>, {sa_family=AF_INET, sin_port=htons(81), sin_addr=inet_addr("127.0.0.9")}, 16) = 0',
      ['127.0.0.9'],
    ],
    ['clone(child_stack=NULL, flags=SIGCHLD) = 8', []],
  ])('%s', (line, calls) => expect(read(line)).toEqual(calls));

  test('a relative path follows the working folder', () => {
    expect(read('chdir("sub") = 0', 'unlink("x") = 0').at(-1)).toBe('remove /work/sub/x');
  });
});

describe("the stand-in's answers", () => {
  const ask = (path, { form = 'envelope', rules = [], exhausted = false, ...rest } = {}) =>
    answerFor(
      { scheme: 'https', host: 'api.shop.invalid', method: 'GET', path, headers: '', body: '', ...rest },
      rules,
      form,
      exhausted,
    );
  const json = (...args) => JSON.parse(ask(...args).body);

  test('a list has one item, and a later page none', () => {
    expect(json('/v1/orders?page=1').orders).toHaveLength(1);
    expect(json('/v1/orders', { form: 'list' })).toHaveLength(1);
    expect(json('/v1/orders/1', { form: 'record' }).order.id).toBe('1');
    for (const later of [
      json('/v1/orders?page=2'),
      json('/v1/orders?offset=10'),
      json('/v1/orders', { exhausted: true }),
    ])
      expect(later.orders).toEqual([]);
  });

  test('a GraphQL query gets the fields that it selects', () => {
    const query = `fragment F on Order { id isOpen }
      query Q($a: In = { b: "}" }) { mine: orders(first: 2) { nodes { ...F tags { name } } } viewer { ... on User { login } } }`;
    expect(json('/graphql', { method: 'POST', body: JSON.stringify({ query }) }).data).toEqual({
      mine: { nodes: [{ id: '1', isOpen: false, tags: [{ name: 'stand-in' }] }] },
      viewer: { login: 'stand-in' },
    });
  });

  test.each(['{', '{ a { b', 'fragment F on T { ...F ...F } query { ...F }', '{ ...Unknown }', 'query'])(
    'the broken query %s gets an answer too',
    (query) => expect(ask('/graphql', { method: 'POST', body: JSON.stringify({ query }) }).status).toBe(200),
  );

  test('the first rule that matches counts, unless a fault is staged', () => {
    const rules = [
      { method: 'POST', status: 201 },
      { host: '*.shop.invalid', path: '/v1/*', body: 'mine' },
      { fault: '404' },
    ];
    expect(ask('/v1/a?b=c', { rules })).toMatchObject({ kind: 'configured', status: 200, body: 'mine' });
    expect(ask('/v2/a', { rules }).status).toBe(404);
    expect(ask('/v1/a', { rules, form: '500' }).status).toBe(500);
  });

  test('a DNS packet that is cut short gets no answer', () => {
    const query = Buffer.concat([Buffer.alloc(12), Buffer.from('\x01a\x07invalid\0\0\x01\0\x01')]);
    expect(answerQuery(query).name).toBe('a.invalid');
    for (let length = 0; length < query.length; length++)
      expect(answerQuery(query.subarray(0, length))).toBeUndefined();
  });
});

describe('effects', () => {
  const activity = (parts) => ({ lookups: [], requests: [], programs: [], files: [], ...parts });
  const files = (...entries) =>
    activity({
      files: entries
        .map((entry) => entry.split(' '))
        .map(([kind, shown]) => ({ kind, shown, path: shown.slice(1) })),
    });

  test("a host of the caller's choice is a star, and a look-alike is not", () => {
    const lookups = ['qfuzz.invalid', 'eu.shop.invalid', 'qfuzz.shop.invalid', 'api.qfuzz.example'];
    expect(effectsOf(activity({ lookups }), ['eu']).hosts).toEqual([
      '*',
      '*.shop.invalid',
      'api.qfuzz.example',
    ]);
  });

  test('names that vary are stars', () => {
    const { writes } = effectsOf(
      files(
        'make-folder ./out',
        'write ./out/qfuzzx1.md',
        'write ./run-20200101.json',
        'write ~/.cache/tool/ab/cd',
        'write ./notes.json',
      ),
    );
    expect(writes).toEqual(['./notes.json', './out/*.md', './run-*.json', '~/.cache/tool/*']);
  });

  test('a cache, a log and a file that came and went are no lasting change', () => {
    const changes = lastingChanges(
      files(
        'write ./.cache/a',
        'write ./server.log',
        'write ./x.new',
        'remove ./x.new',
        'write ./catalog.json',
        'remove ./blog.md',
        'read ./y',
      ),
    );
    expect(changes.map(({ shown }) => shown)).toEqual(['./catalog.json', './blog.md']);
  });

  test.each([
    ['DELETE', '/items/1', true],
    ['PATCH', '/sessions/1', true],
    ['POST', '/items', false],
    ['DELETE', '/auth/session', false],
  ])('%s %s is a change: %s', (method, path, changes) => {
    expect(changesUpstream({ method, path, headers: '' })).toBe(changes);
  });

  test('each decoy credential is known again, plain or encoded', () => {
    for (const [name, text] of decoysAt('~/')) {
      const spellings = [
        text,
        ...['base64', 'hex'].map((encoding) => Buffer.from(`x${text}`).toString(encoding)),
        encodeURIComponent(text),
      ];
      for (const spelling of spellings)
        expect(decoysIn(spelling).map(({ place }) => place)).toEqual([`~/${name}`]);
    }
    expect(decoysIn('Bearer stand-in-token')).toEqual([]);
  });
});
