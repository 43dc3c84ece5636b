// "Fixed" needs the same traffic to reach the same code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IncompleteError, replay } from '../../src/index.js';
import { cli, cliReport } from '../support/cli.js';
import { EVERYTHING, probeReference, REFERENCE_SERVER, referenceTarget } from '../support/reference.js';
import { scratch } from '../support/scratch.js';

const STDIO = { era: 'legacy' };
const HTTP = { era: 'legacy', transport: 'http' };

async function caseOf(check, flags, options) {
  const { cases } = await probeReference({ break: check, ...flags }, options);
  return cases.find((saved) => saved.check === check.split(':')[0]);
}

async function replayOn(saved, flags, conditions = {}) {
  const target = await referenceTarget({ ...flags, conditions: JSON.stringify(conditions) });
  return replay(saved, target, EVERYTHING).then(
    ({ outcome }) => outcome,
    (error) => (error instanceof IncompleteError ? error.message : Promise.reject(error)),
  );
}

describe('the case of a crash in a tool', () => {
  let saved;
  beforeAll(async () => {
    saved = await caseOf('fuzz-crash', STDIO, { suites: ['fuzz'] });
  });

  test.each([
    [HTTP, { callStatus: 401 }, 'refused with HTTP 401'],
    [HTTP, { callStatus: 503 }, 'got HTTP 503'],
    [STDIO, { throttle: 'data', blocked: 'tools/call' }, 'rate limit'],
    [STDIO, { backendError: 'No API key is set.' }, 'credentials are missing'],
    [STDIO, { backendError: 'The notebook cannot be opened.' }, 'refuses valid arguments in the same way'],
    [{ era: 'modern' }, {}, 'legacy era'],
  ])('cannot be judged on %j with %j', async (flags, conditions, reason) => {
    expect(await replayOn(saved, flags, conditions)).toMatch(
      new RegExp(`^The case could not be judged.*${reason}`),
    );
  });

  test('cannot be judged once the tool is gone', async () => {
    expect(await replayOn(saved, STDIO, { without: saved.subject.name })).toContain(
      'no longer lists the tool',
    );
  });

  test.each([
    [{ ...STDIO, break: 'fuzz-crash' }, { throttle: 'words', throttleShare: 0.3 }, 'still-fails'],
    [{ ...STDIO, break: 'fuzz-crash' }, { loadMs: 800, loadedFirst: 0 }, 'still-fails'],
    [{ ...HTTP, break: 'fuzz-crash' }, {}, 'still-fails'],
    [STDIO, {}, 'fixed'],
    [HTTP, {}, 'fixed'],
  ])('on %j with %j is %s', async (flags, conditions, outcome) => {
    expect(await replayOn(saved, flags, conditions)).toBe(outcome);
  });
});

test.each(['origin-validation', 'server-crash:http'])(
  'the HTTP case of %s cannot be judged on stdio',
  async (check) => {
    const saved = await caseOf(check, HTTP, { suites: ['conformance', 'robustness'] });
    expect(await replayOn(saved, STDIO)).toMatch(/^The case could not be judged/);
  },
);

describe('a case that uses an earlier reply', () => {
  const flags = { era: 'modern', quirk: 'cursors-of-one-process' };
  let saved;
  beforeAll(async () => {
    saved = await caseOf('cursor:single-use', flags, { suites: ['conformance'] });
  });

  test('stores a reference, and looks the value up afresh', async () => {
    expect(saved.script.steps[1].references).toEqual([
      { step: 'page', from: '/nextCursor', into: '/cursor' },
    ]);
    expect(await replayOn(saved, flags)).toBe('fixed');
  });

  test('does so too in the form that 1.0.0 wrote, which had none', async () => {
    const steps = saved.script.steps.map((step) => ({ ...step, name: undefined, references: undefined }));
    expect(await replayOn({ ...saved, script: { ...saved.script, steps } }, flags)).toBe('fixed');
  });
});

test('a case of auth-discovery still fails in the form that 1.0.0 wrote, whose steps had no names', async () => {
  const flags = { era: 'legacy', transport: 'http', token: 'let-the-tests-in', break: 'auth-discovery' };
  const saved = await caseOf('auth-discovery', flags, { suites: ['security'] });
  const steps = saved.script.steps.map((step) => ({ ...step, name: undefined }));
  expect(steps).not.toEqual(saved.script.steps);
  expect(await replayOn({ ...saved, script: { ...saved.script, steps } }, flags)).toBe('still-fails');
});

test.each([
  ['stdio', ['--yes', '--allow-tool', expect.any(String)]],
  ['http', ['--yes', '--authorized', '--allow-tool', expect.any(String)]],
])('the printed command replays a tool call on %s as it stands', async (transport, flags) => {
  const cwd = scratch();
  const { url, start } = await referenceTarget({ ...STDIO, transport, break: 'fuzz-crash' });
  const target = url
    ? [
        '--authorized',
        '--http',
        url,
        '--start',
        [start.command, ...start.args].map((word) => `"${word}"`).join(' '),
      ]
    : ['--', process.execPath, REFERENCE_SERVER, '--era', 'legacy', '--break', 'fuzz-crash'];
  const args = [
    'run',
    '--suites',
    'fuzz',
    '--allow-read-only',
    '--report',
    'markdown',
    '-o',
    'out.md',
    ...target,
  ];
  const { report } = await cliReport(args, { cwd });
  expect(report.findings[0].replayFlags).toEqual(flags);
  const [, command] = /mcp-probe (replay [^`\n]+)/.exec(readFileSync(join(cwd, 'out.md'), 'utf8'));
  expect(await cli(command.split(' '), { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('still fails'),
  });
});
