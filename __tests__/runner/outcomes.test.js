// A correct server that is slow, throttled or guarded: "passed", "failed" and "fixed" must stay true.
import { probe, render } from '../../src/index.js';
import { THROTTLES } from '../reference/conditions.js';
import { EVERYTHING, probeReference, referenceTarget, withReference } from '../support/reference.js';

const LEGACY = { era: 'legacy' };
const LEGACY_HTTP = { era: 'legacy', transport: 'http' };
const QUICK = { examples: 1, disable: ['large-request'] };
const FUZZ_CHECKS = ['fuzz-crash', 'invalid-input-error', 'invalid-input-accepted', 'valid-input-rejected'];

async function audit(flags, conditions, options) {
  const { report } = await probeReference(
    { ...flags, conditions: JSON.stringify(conditions) },
    { ...QUICK, ...options },
  );
  const [server] = report.servers;
  const check = (wanted) => server.checks.find(({ id }) => id === wanted);
  return { report, server, check, found: report.findings.map((finding) => finding.check) };
}

const outcomes = ({ checks }) => checks.map(({ id, outcome }) => `${id} ${outcome}`);

describe('errors without an id that come late', () => {
  const options = { suites: ['conformance', 'robustness'], allowDestructive: false };

  test.each([{ lateMs: 400 }, { delayMs: 150, seed: 1 }])('change no outcome: %j', async (conditions) => {
    const [prompt, late] = await Promise.all([
      audit(LEGACY, {}, options),
      audit(LEGACY, conditions, options),
    ]);
    expect(late.report.findings).toEqual([]);
    expect(outcomes(late.server)).toEqual(outcomes(prompt.server));
  });

  test('are still judged', async () => {
    const { report } = await audit({ ...LEGACY, break: 'parse-error' }, { lateMs: 400 }, options);
    expect(report.findings).toMatchObject([{ check: 'parse-error', actual: 'error -32603' }]);
  });
});

describe('throttling', () => {
  const onHttp = (form) => (THROTTLES[form].status ? LEGACY_HTTP : LEGACY);

  test.each(Object.keys(THROTTLES))('in the form %s is waited out', async (throttle) => {
    const flags = { ...onHttp(throttle), break: 'invalid-input-accepted' };
    const { found, server } = await audit(flags, { throttle, limit: [25, 300] });
    expect([...new Set(found)]).toEqual(['invalid-input-accepted']);
    const parts = server.checks.flatMap((check) => [check, ...(check.untested ?? [])]);
    expect(parts.filter(({ reasonCode }) => reasonCode === 'throttled')).toEqual([]);
  });

  test('that never ends skips the checks behind it, and the others stand', async () => {
    const { found, check } = await audit(LEGACY, { throttle: 'data', blocked: 'ping' });
    expect(found).toEqual([]);
    expect(check('ping')).toMatchObject({ outcome: 'skipped', reasonCode: 'throttled' });
    expect(check('unknown-method')).toEqual({ id: 'unknown-method', outcome: 'passed' });
    expect(check('request-id')).toMatchObject({
      outcome: 'passed',
      untested: [{ scenario: 'unusual-ids', reasonCode: 'throttled' }],
    });
  });
});

describe('tools that load after the start', () => {
  const names = ({ tools }) => tools.map(({ name }) => name);
  const ALL = ['count_notes', 'delete_note', 'get_note', 'search_notes'];

  test.each([
    [LEGACY, { loadMs: 300, delayMs: 40 }],
    [{ era: 'modern' }, { loadMs: 300, delayMs: 40 }],
    [{ era: 'dual' }, { loadMs: 300, delayMs: 40 }],
    [LEGACY_HTTP, { loadMs: 300, delayMs: 40 }],
    [LEGACY, { loadMs: 1200, loadedFirst: 0 }],
  ])('are all audited and called, with no finding: %j %j', async (flags, conditions) => {
    const { server, found } = await audit(flags, conditions);
    expect(server.tools.filter(({ called }) => called).map(({ name }) => name)).toEqual(
      expect.arrayContaining(ALL),
    );
    expect(found).toEqual([]);
  });

  test('are waited for when one of them was named', async () => {
    const options = { suites: ['interface'], allowDestructive: false, allowTool: 'delete_note' };
    expect(names((await audit(LEGACY, { loadMs: 1200 }, options)).server)).toEqual(
      expect.arrayContaining(ALL),
    );
  });

  test('a server that lists nothing gets no grade', async () => {
    const { server, report } = await audit({ quirk: 'no-features' }, {}, { suites: undefined });
    expect([server.status, server.grade, report.summary.grade]).toEqual(['audited', null, null]);
    expect(await render(report)).toContain('lists no tool, prompt or resource');
  });
});

describe('calls that do not reach the tool', () => {
  const fuzz = { suites: ['fuzz'] };
  let baseline;
  beforeAll(async () => {
    baseline = (await audit({ ...LEGACY_HTTP, break: 'fuzz-crash' }, {}, fuzz)).report;
  });

  test.each([
    [{ callStatus: 401 }, 'denied'],
    [{ callStatus: 403 }, 'denied'],
    [{ callStatus: 502 }, 'unavailable'],
    [{ throttle: 'result', blocked: 'tools/call' }, 'throttled'],
    [{ backendError: 'The API answered 401 Unauthorized.' }, 'denied'],
    [{ backendError: 'The notebook cannot be opened.' }, 'never-succeeded'],
  ])('%j skips the fuzz checks as %s, and fixes nothing', async (conditions, reasonCode) => {
    const { report, check } = await audit({ ...LEGACY_HTTP, break: 'fuzz-crash' }, conditions, {
      ...fuzz,
      baseline,
    });
    expect(baseline.findings.map((finding) => finding.check)).toContain('fuzz-crash');
    expect(FUZZ_CHECKS.map(check)).toMatchObject(FUZZ_CHECKS.map(() => ({ outcome: 'skipped', reasonCode })));
    expect([report.findings, report.fixed]).toEqual([[], []]);
  });

  test('calls that do reach it show the crash fixed', async () => {
    const { report } = await audit(LEGACY_HTTP, {}, { ...fuzz, baseline });
    expect(report.fixed).toHaveLength(baseline.findings.length);
  });

  test('a check that passed names the tools that it could not judge, in every format', async () => {
    const { report, check } = await audit(
      LEGACY,
      {},
      { ...fuzz, allowDestructive: false, allowReadOnly: true },
    );
    expect(check('fuzz-crash')).toMatchObject({
      outcome: 'passed',
      untested: [
        { scenario: 'call', tools: ['delete_note'], reasonCode: 'needs-option' },
        { scenario: 'call', tools: ['get_summary'], reasonCode: 'never-succeeded' },
      ],
    });
    for (const format of ['terminal', 'markdown', 'html', 'junit', 'sarif'])
      expect([format, await render(report, format)]).toEqual([
        format,
        expect.stringMatching(/code\s+may\s+never/),
      ]);
  });
});

describe('a lost session', () => {
  test.each([{ sessionRequests: 18 }, { sessionRequests: 7 }])('is renewed: %j', async (conditions) => {
    const { found, check } = await audit({ ...LEGACY_HTTP, break: 'invalid-input-accepted' }, conditions);
    expect([...new Set(found)]).toEqual(['invalid-input-accepted']);
    expect(['ping', 'cancellation', 'ended-session'].map((id) => check(id).outcome)).toEqual(
      Array(3).fill('passed'),
    );
  });

  test('is renewed after a 400 too, which is the only fault', async () => {
    expect((await audit(LEGACY_HTTP, { sessionRequests: 18, lostStatus: 400 })).found).toEqual([
      'ended-session',
    ]);
  });

  test('that cannot be kept for one request ends the audit', async () => {
    const { report } = await audit(LEGACY_HTTP, { sessionRequests: 1 });
    expect([report.exitCode, report.findings]).toEqual([2, []]);
  });
});

describe('a server that exits by itself', () => {
  test.each([
    [LEGACY, 150],
    [LEGACY, 450],
    [{ era: 'modern' }, 250],
    [LEGACY_HTTP, 250],
  ])('did not start, and no message is blamed: %j after %i ms', async (flags, exitMs) => {
    const { report, server } = await audit(flags, { exitMs, delayMs: 20 });
    expect([report.exitCode, report.findings]).toEqual([2, []]);
    expect(server.error).toContain('Error: The database is not there');
  });

  test('is told from one that its first request kills', async () => {
    const target = await referenceTarget({ ...LEGACY, break: 'server-crash:on-listing' });
    expect((await probe(target, EVERYTHING)).findings).toMatchObject([{ check: 'server-crash' }]);
  });
});

test('a gateway that goes down is no crash: the audit ends without a verdict', async () => {
  const flags = { era: 'legacy', conditions: JSON.stringify({ throttle: 'bare-503', limit: [30, 600_000] }) };
  const report = await withReference(flags, (target) => probe(target, { ...EVERYTHING, ...QUICK }));
  expect([report.exitCode, report.findings]).toEqual([2, []]);
  expect(report.servers[0].error).toContain('HTTP 503');
});
