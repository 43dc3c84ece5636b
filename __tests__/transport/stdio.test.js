import { join } from 'node:path';
import { robustnessChecks } from '../../src/checks/robustness/index.js';
import { capture, probe } from '../../src/index.js';
import { cli, cliReport } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { checksOf, commandOf, processWatch, stdioTarget, toolsOf } from './support.js';

const LISTS_ONLY = { suites: ['interface'] };

describe('the audit goes on', () => {
  test.each(['banner', 'banner-without-newline', 'byte-order-mark', 'json-logs'])(
    'after %s on stdout, which is a finding',
    async (mode) => {
      const report = await probe(stdioTarget(mode), { suites: ['conformance'] });
      expect(report.servers[0]).toMatchObject({ status: 'audited', era: 'legacy' });
      expect(toolsOf(report)).toEqual(['get_weather']);
      expect(checksOf(report)).toContain('stdout-noise');
    },
  );

  test('with CRLF line ends, which change no finding', async () => {
    const [plain, crlf] = await Promise.all(['plain', 'crlf'].map((mode) => probe(stdioTarget(mode))));
    expect(checksOf(plain)).not.toContain('stdout-noise');
    expect(crlf.findings).toEqual(plain.findings);
  });

  test.each([
    ['asks-first', 'legacy', 'passed'],
    ['dies-on-discover', 'legacy', 'failed'],
    ['mute-on-discover', 'legacy', 'passed'],
    ['jams-on-discover', 'legacy', 'failed'],
    ['slow-once', 'modern', 'passed'],
    ['slow-once', 'legacy', 'passed'],
    ['fails-once', 'legacy', 'passed'],
  ])('with a server that is %s and %s, and discover-lockout has %s', async (mode, era, outcome) => {
    const target = stdioTarget(mode, { era, env: processWatch().env });
    const disable = robustnessChecks.map(({ id }) => id).filter((id) => id !== 'discover-lockout');
    const report = await probe(target, { suites: ['robustness'], disable, startupTimeout: 5 });
    expect(report.servers[0]).toMatchObject({ status: 'audited', era, limitations: [] });
    expect(report.servers[0].checks).toContainEqual({ id: 'discover-lockout', outcome });
    expect(toolsOf(report)).toEqual(['get_weather']);
  });

  test.each(['legacy', 'modern'])(
    'with a %s server that takes longer than --timeout to start',
    async (era) => {
      const report = await probe(stdioTarget('slow', { era }), { ...LISTS_ONLY, timeout: 1 });
      expect(report.servers[0]).toMatchObject({ status: 'audited', era });
    },
  );

  test.each(['refuses-handshake', 'ignores-handshake'])('in an unknown era, if it %s', async (mode) => {
    const report = await probe(stdioTarget(mode), { startupTimeout: 2 });
    expect(report.servers[0]).toMatchObject({ status: 'audited', era: 'unknown' });
    expect(toolsOf(report)).toEqual(['get_weather']);
    expect(checksOf(report)).toContain('initialize');
  });

  test.each([
    ['repeating-cursor', 'tools/list repeats a cursor'],
    ['numeric-cursor', 'tools/list gives a cursor that is not a string'],
    ['resources-fail', 'resources/list got error -32603'],
    ['resources-crash', 'resources/list got no reply (the process exited with code 1)'],
    ['resources-mute', 'resources/list got no reply within --timeout (2 s)'],
  ])('after %s, and says what it missed', async (mode, gap) => {
    const report = await probe(stdioTarget(mode), { ...LISTS_ONLY, timeout: 2 });
    expect(report.servers[0]).toMatchObject({
      status: 'audited',
      limitations: [expect.stringContaining(gap)],
    });
    expect(toolsOf(report)).toEqual(['get_weather']);
  });

  test('to the end of a list whose last cursor is empty', async () => {
    const captured = await capture(stdioTarget('empty-last-cursor'));
    expect(captured.tools.map(({ name }) => name)).toEqual(['get_a', 'get_b']);
    expect(captured.partial).toBeUndefined();
  });
});

describe('a server that cannot be audited exits 2 with its own message', () => {
  const folder = scratch({ 'server.txt': '' });

  test.each([
    ['a missing command', ['--', 'mcp-probe-no-such-command'], 'was not found'],
    ['a file that is no program', ['--', join(folder, 'server.txt')], 'is not executable'],
    [
      'a missing folder',
      ['--cwd', join(folder, 'server.txt', 'x'), ...commandOf(stdioTarget('plain'))],
      'Correct --cwd',
    ],
    [
      'a modern one that dies on server/discover',
      commandOf(stdioTarget('dies-on-discover', { era: 'modern' })),
      'stopped when it was sent server/discover',
    ],
    ['a closed stdout', commandOf(stdioTarget('closes-stdout')), 'closed its stdout'],
    [
      'another program',
      ['--startup-timeout', '3', ...commandOf(stdioTarget('not-mcp'))],
      'it wrote "Type a command>"',
    ],
  ])('%s', async (_, args, message) => {
    const { code, stderr } = await cli(['run', ...args]);
    expect(stderr).toContain(message);
    expect(code).toBe(2);
  });

  test('one that exits shows its error, without its stack or our secret', async () => {
    const secret = ['s3cr3t', 'value', 'of', 'the', 'test'].join('-');
    const { code, stdout, stderr } = await cli([
      'run',
      '--env',
      `API_KEY=${secret}`,
      ...commandOf(stdioTarget('exits')),
    ]);
    expect(code).toBe(2);
    expect(stderr).toContain('exited with code 7');
    expect(stderr).toContain('Error: the key [REDACTED:env:API_KEY] was refused');
    expect(stdout + stderr).not.toContain(secret);
  });
});

test("the server's environment holds the allow-list and --env, and nothing else", async () => {
  const { report } = await cliReport(
    [
      'run',
      '--suites',
      'interface',
      '--env',
      'GIVEN=1',
      '--env',
      'PASSED',
      ...commandOf(stdioTarget('lists-environment')),
    ],
    {
      env: { PASSED: '1', LANG: 'C', GITHUB_TOKEN: 'private', INPUT_TOKEN: 'private', NODE_PATH: 'private' },
    },
  );
  // macOS adds a variable of its own to every process.
  const names = toolsOf(report).filter((name) => !name.startsWith('__CF'));
  expect(names).toEqual(['GIVEN', 'HOME', 'LANG', 'MCP_PROBE_PROCESS', 'PASSED', 'PATH']);
});
