import { audit, probe, replay } from '../../src/index.js';
import { referenceTarget, withReference } from '../support/reference.js';
import { notesServer, text } from './notes-server.js';

const SECRET = 'k3Jq9ZxW7pLm2VbN8rTy';
const ALLOWED = { suites: 'interface', allowDestructive: true };
const NOTES = { server: notesServer };

const check = (judge, id = 'own') => ({
  id,
  severity: 'high',
  title: 'T',
  why: 'W',
  fix: 'F',
  on: 'live',
  judge,
});
const outcomeOf = (report, id = 'own') => report.servers[0].checks.find((each) => each.id === id);
const withTool = (handler) => ({ server: () => notesServer(1, { get_mood: handler }) });
const run = (target, judge, options) => probe(target, { ...ALLOWED, ...options, checks: [check(judge)] });

/** A judge that passes whatever becomes of its call. */
const forgiving =
  (name, args) =>
  ({ callTool }) =>
    callTool(name, args).then(
      () => [],
      () => [],
    );

const countIs =
  (expected) =>
  async ({ callTool }) => {
    await callTool('add_note', { title: 'Milk' });
    const count = (await callTool('count_notes')).content[0].text;
    return count === expected ? [] : [{ message: `It counts ${count}.` }];
  };

test('each check gets a fresh server, passes or fails on its results, and its calls count', async () => {
  const report = await probe(NOTES, {
    ...ALLOWED,
    checks: [check(countIs('1')), check(countIs('2'), 'other')],
  });
  expect(outcomeOf(report)).toEqual({ id: 'own', outcome: 'passed' });
  expect(report.findings.filter(({ suite }) => suite === 'custom')).toMatchObject([
    { check: 'other', message: 'It counts 1.' },
  ]);
  expect(report.exitCode).toBe(1);
  expect(report.servers[0].tools.map(({ called }) => called)).toEqual([true, true]);
});

test('a judge may yield, and sees the inventory', async () => {
  const report = await run(NOTES, async function* ({ server, callTool }) {
    const { isError } = await callTool('add_note', { title: 1 });
    yield { message: `${server.tools.length} ${isError}` };
  });
  expect(report.findings).toContainEqual(expect.objectContaining({ check: 'own', message: '2 true' }));
});

test('a tool that the policy refuses is not called, and skips the check with the flag', async () => {
  const policy = { allowDestructive: false, allowReadOnly: true };
  const report = await run(NOTES, forgiving('add_note', { title: 'a' }), policy);
  expect(outcomeOf(report)).toMatchObject({
    outcome: 'skipped',
    reasonCode: 'needs-option',
    reason: expect.stringMatching(/"add_note".*--allow-destructive/),
  });
  expect(report.servers[0].tools.some(({ called }) => called)).toBe(false);
  expect(outcomeOf(await run(NOTES, forgiving('count_notes'), policy)).outcome).toBe('passed');
});

test('a tool that is not listed skips the check', async () => {
  expect(outcomeOf(await run(NOTES, forgiving('count_note'))).reason).toMatch(/does not list.*count_notes/);
});

test('it is skipped on a capture and in a dry run', async () => {
  const judge = () => {
    throw new Error('It ran.');
  };
  expect(outcomeOf(audit([{ name: 'a' }], { checks: [check(judge)] }))).toMatchObject({
    outcome: 'skipped',
    reason: expect.stringContaining('live server'),
  });
  expect(outcomeOf(await run(NOTES, judge, { dryRun: true }))).toMatchObject({
    outcome: 'skipped',
    reason: 'This is a dry run.',
  });
});

test.each([
  ['throttled', () => ({ ...text('Rate limit exceeded. Try again in 600 seconds.'), isError: true })],
  ['denied', () => ({ ...text('401 Unauthorized'), isError: true })],
  ['unfinished', () => new Promise(() => {})],
  ['server-failed', (server) => server.close().then(() => text(''))],
])('a call that ends as %s is no pass, and fixes nothing', async (reasonCode, handler) => {
  const baseline = await run(
    withTool(() => text('')),
    () => [{ message: 'Bad.' }],
  );
  const report = await run(withTool(handler), forgiving('get_mood'), { timeout: 1, baseline });
  expect(outcomeOf(report)).toMatchObject({ outcome: 'skipped', reasonCode });
  expect(report.fixed).toEqual([]);
});

test('a crash that its calls cause is a finding with a case', async () => {
  const target = withTool((server) => server.close().then(() => text('')));
  const cases = [];
  const options = { suites: 'security', allowTool: 'get_mood' };
  // Only a call with this argument is fatal, so no built-in check finds it.
  const picky = {
    server: () => ({
      async connect(transport) {
        await notesServer(1, { get_mood: () => text('') }).connect(transport);
        const { onmessage } = transport;
        transport.onmessage = (message) =>
          message.params?.arguments?.fatal ? transport.close() : onmessage(message);
      },
    }),
  };
  const checks = [check(forgiving('get_mood', { fatal: true }))];
  const report = await probe(picky, { ...options, checks, onCase: (saved) => cases.push(saved) });
  expect(report.findings).toContainEqual(
    expect.objectContaining({ check: 'server-crash', scenario: 'custom-check:own' }),
  );
  const saved = cases.find((each) => each.check === 'server-crash');
  expect((await replay(saved, target, options)).outcome).toBe('still-fails');
});

test('a server that cannot be restarted ends the audit, and the case holds the call', async () => {
  const cases = [];
  const options = { suites: 'security', authorized: true, onCase: (saved) => cases.push(saved) };
  const judge = forgiving('search_notes', { shelf: 'home', words: '' });
  const report = await withReference({ break: 'fuzz-crash' }, (target) => run(target, judge, options));
  expect([report.exitCode, outcomeOf(report).reasonCode]).toEqual([1, 'server-failed']);
  expect(cases).toMatchObject([{ check: 'server-crash', script: { steps: [{ method: 'tools/call' }] } }]);
});

test('a throw spoils only that check', async () => {
  const checks = [check(() => Promise.reject(new Error('Oops'))), check(countIs('1'), 'other')];
  const report = await probe(NOTES, { ...ALLOWED, suites: 'conformance', checks });
  expect(outcomeOf(report)).toMatchObject({ outcome: 'errored', reason: expect.stringContaining('Oops') });
  expect(outcomeOf(report, 'other').outcome).toBe('passed');
  expect(outcomeOf(report, 'message-envelope').outcome).toBe('passed');
  expect(report.exitCode).toBe(2);
});

test.each([
  ['waits', () => new Promise(() => {}), /neither ended nor called a tool/],
  [
    'calls',
    async ({ callTool }) => {
      for (;;) await callTool('count_notes').catch(() => {});
    },
    /more than 1,000 calls/,
  ],
])('a judge that %s for ever is stopped', async (_, judge, reason) => {
  expect(outcomeOf(await run(NOTES, judge, { timeout: 1 }))).toMatchObject({
    outcome: 'errored',
    reason: expect.stringMatching(reason),
  });
});

test('a call that is not awaited still counts, and one after the end is not sent', async () => {
  let [late, calls] = [undefined, 0];
  const target = withTool(() => ({ ...text(`401 Unauthorized ${calls++}`), isError: true }));
  const leaving = check(({ callTool }) => {
    (late = callTool)('get_mood');
    return [];
  });
  const later = check(({ callTool }) => {
    late('get_mood');
    return forgiving('count_notes')({ callTool });
  }, 'other');
  const report = await probe(target, { ...ALLOWED, checks: [leaving, later] });
  expect([outcomeOf(report).reasonCode, outcomeOf(report, 'other').outcome, calls]).toEqual([
    'denied',
    'passed',
    1,
  ]);
});

test('an abort is not swallowed by a judge', async () => {
  const controller = new AbortController();
  const reason = new Error('Enough');
  const target = withTool(() => new Promise(() => controller.abort(reason)));
  await expect(run(target, forgiving('get_mood'), { signal: controller.signal })).rejects.toBe(reason);
});

test('findings are masked, and their fingerprints do not depend on a secret', async () => {
  const findingWith = async (secret) => {
    const fleet = { targets: [withTool(() => text(secret))], secrets: { API_TOKEN: secret } };
    const { findings } = await run(fleet, async ({ callTool }) => {
      const [{ text: said }] = (await callTool('get_mood')).content;
      return [{ message: `It said ${said}.`, content: said }];
    });
    return findings.find((finding) => finding.check === 'own');
  };
  const finding = await findingWith(SECRET);
  expect(finding.message).toBe('It said [REDACTED:env:API_TOKEN].');
  expect(await findingWith('Zp4Xc8Nw2Qe6Ru1Ty5Hb')).toEqual(finding);
});

test('over HTTP it needs authorized, like any call', async () => {
  const target = await referenceTarget({ transport: 'http' });
  const judge = forgiving('count_notes');
  expect(outcomeOf(await run(target, judge, { allowDestructive: false })).reason).toContain('--authorized');
  expect(outcomeOf(await run(target, judge, { authorized: true })).outcome).toBe('passed');
});
