import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { cli, cliReport, ROOT } from '../support/cli.js';
import { freePort } from '../support/ports.js';
import { scratch } from '../support/scratch.js';
import { fakeSecret } from '../support/tools.js';

const SERVER = join(ROOT, '__tests__/author-tests/server.js');
const NAME = 'a note can be read back';
const TESTS = `tests:
  - name: ${NAME}
    steps:
      - call: create_note
        arguments: { title: Milk }
        save: { id: /id, number: /number }
      - call: get_note
        arguments: { id: '{{id}}' }
        expect:
          result:
            id: '{{id}}'
            title: Milk
      - call: echo
        arguments: { number: '{{number}}', text: 'no. {{number}}' }
  - name: a title must be text
    steps:
      - call: create_note
        arguments: { title: 1 }
        expect: { error: { code: -32602 } }
`;
const ONLY_TESTS = ['--tests', 'tests.yaml', '--suites', 'behaviour'];

const project = (files) => scratch({ 'tests.yaml': TESTS, ...files });
const notes = (fault = 'none') => [
  '--env',
  `FAULT=${fault}`,
  '--env',
  'LOG=log',
  '--',
  process.execPath,
  SERVER,
];
const run = (cwd, fault, ...flags) => cliReport(['run', ...ONLY_TESTS, ...flags, ...notes(fault)], { cwd });
const failures = ({ findings }) => findings.filter(({ severity }) => severity === 'high');
const outcomes = ({ servers }) => servers.flatMap(({ tests = [] }) => tests.map(({ outcome }) => outcome));
const callsIn = (cwd, log = join(cwd, 'log')) =>
  existsSync(log)
    ? readFileSync(log, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];

test('a whole audit sends the calls of the tests and no other', async () => {
  const cwd = project();
  const { report } = await cliReport(['run', '--tests', 'tests.yaml', ...notes()], { cwd });
  expect(outcomes(report)).toEqual(['passed', 'passed']);
  expect(callsIn(cwd)).toEqual([
    ['create_note', { title: 'Milk' }],
    ['get_note', { id: expect.stringMatching(/^n-/) }],
    ['echo', { number: 1, text: 'no. 1' }],
    ['create_note', { title: 1 }],
  ]);
  expect(report.servers[0].tools.every(({ called }) => called)).toBe(true);
});

test('a failure is a diff on its line, ends its test, is a JUnit case, and replays with new ids', async () => {
  const cwd = project();
  const { code, report } = await run(cwd, 'title', '--report', 'junit', '-o', 'junit.xml');
  expect([code, outcomes(report)]).toEqual([1, ['failed', 'passed']]);
  expect(failures(report)).toMatchObject([
    {
      check: 'test-failed',
      subject: { kind: 'test', name: NAME },
      source: { file: 'tests.yaml', line: 12 },
      before: { result: { title: 'Milk' } },
      after: { result: { title: 'Mlik' } },
    },
  ]);
  expect(callsIn(cwd).map(([tool]) => tool)).not.toContain('echo');
  const schema = JSON.parse(readFileSync(join(ROOT, 'schemas/report.schema.json'), 'utf8'));
  expect(new Ajv({ strict: false }).validate(schema, report)).toBe(true);

  const junit = readFileSync(join(cwd, 'junit.xml'), 'utf8');
  expect(junit).toMatch(new RegExp(`"notes.tests" name="${NAME}" file="tests.yaml" line="12">\\s*<failure`));
  expect(junit).toContain('"notes.tests" name="a title must be text" file="tests.yaml" line="15"/>');
  expect(junit.match(/<failure/g)).toHaveLength(1);

  const [{ case: saved, replayFlags }] = failures(report);
  const replay = async (...flags) => (await cli(['replay', saved, ...flags], { cwd })).code;
  const calls = callsIn(cwd).length;
  expect([await replay('--yes', '--allow-tool', 'create_note'), callsIn(cwd).length]).toEqual([3, calls]);
  expect(await replay(...replayFlags)).toBe(1);
  expect(await replay(...replayFlags, ...notes())).toBe(0);
  expect(await replay(...replayFlags, ...notes('deny'))).toBe(2);
});

test('a baseline entry survives a move, and is fixed only when its test passes', async () => {
  const cwd = project();
  const withBaseline = async (fault, ...flags) =>
    (await run(cwd, fault, '--baseline', 'b.json', ...flags)).report;
  await withBaseline('title', '--update-baseline');
  writeFileSync(join(cwd, 'tests.yaml'), `\n\n${TESTS}`);
  expect(failures(await withBaseline('title'))).toMatchObject([{ state: 'known', source: { line: 14 } }]);
  expect((await withBaseline('none')).fixed).toMatchObject([{ check: 'test-failed' }]);
  expect((await withBaseline('deny')).fixed).toEqual([]);
  writeFileSync(join(cwd, 'tests.yaml'), TESTS.replace('id: /id', 'id: /key'));
  expect(await withBaseline('none')).toMatchObject({ exitCode: 1, fixed: [] });
});

test.each([
  ['throttle', 'throttled'],
  ['deny', 'denied'],
])('a test that meets "%s" is skipped', async (fault, reasonCode) => {
  const cwd = project();
  const { code, report } = await run(cwd, fault, '--report', 'junit', '-o', 'junit.xml');
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toMatch(/line="2">\s*<skipped message="Step 2/);
  expect([code, report.servers[0].tests[0]]).toMatchObject([0, { outcome: 'skipped', reasonCode }]);
});

test.each([
  ['{ isError: true, text: Unauthorized }', 'passed'],
  ['{ isError: true, text: not found }', 'skipped'],
  ['{ isError: true }', 'skipped'],
])('a denial where the step expects %s has %s', async (expected, outcome) => {
  const cwd = project();
  const step = `{ call: get_note, arguments: { id: none }, expect: ${expected} }`;
  writeFileSync(join(cwd, 'tests.yaml'), `tests: [{ name: denied, steps: [${step}] }]`);
  expect(outcomes((await run(cwd, 'deny')).report)).toEqual([outcome]);
});

test.each(['crash', 'hang'])('a %s is confirmed and reported once, and the next test runs', async (fault) => {
  const cwd = project();
  const { report } = await run(cwd, fault, '--timeout', '1');
  expect(failures(report)).toMatchObject([
    { check: 'test-failed', message: expect.stringContaining(fault), source: { line: 7 } },
  ]);
  expect(outcomes(report)).toEqual(['failed', 'passed']);
  expect(callsIn(cwd).filter(([tool]) => tool === 'get_note')).toHaveLength(2);
});

test('a crash after the last reply is noticed', async () => {
  const cwd = project({
    'tests.yaml': '- { name: x, steps: [{ call: create_note, arguments: { title: Last } }] }',
  });
  expect(failures((await run(cwd, 'late-crash')).report)).toMatchObject([{ check: 'test-failed' }]);
});

test('a crash that takes two tests is reported once, with a case that holds both', async () => {
  const steps = [{ call: 'create_note', arguments: { title: 'Milk' } }, { call: 'echo' }];
  const cwd = project({ 'tests.yaml': steps.map((step) => ({ name: step.call, steps: [step] })) });
  const found = failures((await run(cwd, 'series')).report);
  expect(found).toMatchObject([{ check: 'server-crash', scenario: 'test:echo' }]);
  expect((await cli(['replay', found[0].case, ...found[0].replayFlags], { cwd })).code).toBe(1);
});

test("a secret is masked before it is cut, and another check's finding in a test replays", async () => {
  const [cwd, env] = [project(), { API_KEY: fakeSecret() }];
  const flags = ['--tests', 'tests.yaml', '--suites', 'security', '--env', 'API_KEY'];
  const { report, stdout } = await cliReport(['run', ...flags, ...notes('leak')], { cwd, env });
  const [leak, failed] = ['secret-in-response', 'test-failed'].map((id) =>
    report.findings.find(({ check }) => check === id),
  );
  expect(stdout + readFileSync(join(cwd, failed.case), 'utf8')).not.toContain(env.API_KEY.slice(0, 12));
  expect((await cli(['replay', leak.case, ...leak.replayFlags], { cwd, env })).code).toBe(1);
});

test('nothing is called for an unknown tool, a dry run, a disabled check or a config that was only found', async () => {
  const cwd = project({
    'typo.yaml': TESTS.replace('get_note', 'get_notes'),
    'mcp-probe.toml': 'tests = "tests.yaml"',
  });
  const plain = (...flags) => cli(['run', '--suites', 'behaviour,interface', ...flags, ...notes()], { cwd });
  expect(await plain('--tests', 'typo.yaml')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/typo\.yaml, line 7: .*Did you mean "get_note"/),
  });
  expect((await plain('--tests', 'tests.yaml', '--dry-run')).stdout).toContain(
    'echo: would be called, by the tests',
  );
  await plain('--tests', 'tests.yaml', '--disable', 'test-failed');
  expect((await plain()).stderr).toContain('tests is ignored');
  expect(callsIn(cwd)).toEqual([]);
  await plain('--config', 'mcp-probe.toml');
  expect(callsIn(cwd)).toHaveLength(4);
});

test('a capture runs no tests', async () => {
  const cwd = project({ 'tools.json': [], 'named.toml': 'tests = "tests.yaml"' });
  expect((await cli(['run', '--tools-file', 'tools.json', '--tests', 'tests.yaml'], { cwd })).code).toBe(3);
  const { report } = await cliReport(['check', 'tools.json', '--config', 'named.toml'], { cwd });
  expect(report.servers[0].checks.find(({ id }) => id === 'test-failed').outcome).toBe('skipped');
});

test('over HTTP they need --authorized', async () => {
  const [cwd, port] = [project(), await freePort()];
  const start = ['--start', `"${process.execPath}" "${SERVER}"`, '--env', `PORT=${port}`];
  const flags = ['run', ...ONLY_TESTS, '--http', `http://127.0.0.1:${port}/mcp`, ...start];
  expect(await cli(flags, { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('--authorized'),
  });
  expect(outcomes((await cliReport([...flags, '--authorized'], { cwd })).report)).toEqual([
    'passed',
    'passed',
  ]);
});

test('in a fleet, a test reaches only the server that it names', async () => {
  const logs = scratch();
  const entry = (name) => ({ command: process.execPath, args: [SERVER], env: { LOG: join(logs, name) } });
  const cwd = project({
    'fleet.json': { mcpServers: { live: entry('live'), staging: entry('staging') } },
    'typo.yaml': `server: stagin\n${TESTS}`,
    'staging.yaml': `server: staging\n${TESTS}`,
  });
  const fleet = (file) =>
    cli(['run', '--servers', 'fleet.json', '--suites', 'behaviour', '--tests', file], { cwd });
  expect(await fleet('tests.yaml')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('server: NAME'),
  });
  expect(await fleet('typo.yaml')).toMatchObject({ code: 3, stderr: expect.stringContaining('"staging"?') });
  expect((await fleet('staging.yaml')).code).toBe(0);
  expect(['live', 'staging'].map((name) => callsIn(cwd, join(logs, name)).length)).toEqual([0, 4]);
});

test('a server that speaks both eras gets each test once', async () => {
  const cwd = project({
    'tests.yaml':
      '- { name: sum, steps: [{ call: get_sum, arguments: { a: 1, b: 2 }, expect: { result: 3 } }] }',
  });
  const dual = ['--', process.execPath, join(ROOT, '__tests__/interop/dual-server.js')];
  const [{ era, plan }] = (await cliReport(['run', ...ONLY_TESTS, '--dry-run', ...dual], { cwd })).report
    .servers;
  expect([era, plan.filter(({ tool }) => tool).length]).toEqual(['dual', 1]);
  expect(outcomes((await cliReport(['run', ...ONLY_TESTS, ...dual], { cwd })).report)).toEqual(['passed']);
});

test('the example passes', async () => {
  const [tests, server] = ['notes-tests.yaml', 'clean-notes-server.js'].map((name) =>
    join(ROOT, 'examples', name),
  );
  const { report } = await cliReport([
    'run',
    '--tests',
    tests,
    '--suites',
    'behaviour',
    '--',
    process.execPath,
    server,
  ]);
  expect(outcomes(report)).toEqual(['passed', 'passed']);
});
