// What a second client, or a refusal, is and is not evidence of.
import { probe } from '../../src/index.js';
import { probeReference, withReference } from '../support/reference.js';

const LEGACY_HTTP = { era: 'legacy', transport: 'http' };
const PROTOCOL = { suites: ['conformance', 'robustness'], allowDestructive: false };

const fired = ({ findings }) => findings.map(({ check }) => check);
const checkIn = ({ servers }, wanted) => servers[0].checks.find(({ id }) => id === wanted);

test.each([
  LEGACY_HTTP,
  { ...LEGACY_HTTP, quirk: 'stateless' },
  { era: 'modern', transport: 'http' },
  { transport: 'sse' },
])('a server that serves two clients passes: %j', async (flags) => {
  const { report } = await probeReference(flags, { suites: ['robustness'], allowDestructive: false });
  expect([fired(report), checkIn(report, 'multiple-clients').outcome]).toEqual([[], 'passed']);
});

test('sessions that expire are not taken for evicted', async () => {
  const conditions = JSON.stringify({ sessionRequests: 4 });
  const { report } = await probeReference(
    { ...LEGACY_HTTP, conditions },
    { ...PROTOCOL, suites: ['robustness'] },
  );
  expect(fired(report)).toEqual([]);
});

describe('a server that takes one session in its life', () => {
  const flags = { ...LEGACY_HTTP, break: 'multiple-clients' };

  test('is restarted for each scenario that needs another, even if the check is not selected', async () => {
    const { report } = await probeReference(flags, { ...PROTOCOL, suites: ['conformance'] });
    expect(fired(report)).toEqual([]);
    for (const id of ['version-fallback', 'ended-session'])
      expect(checkIn(report, id).outcome).toBe('passed');
  });

  test('keeps that session if it cannot be restarted, and those scenarios are skipped', async () => {
    const report = await withReference(flags, (target) => probe(target, PROTOCOL));
    expect([report.servers[0].status, fired(report)]).toEqual(['audited', ['multiple-clients']]);
    for (const id of ['version-fallback', 'ended-session'])
      expect(checkIn(report, id)).toMatchObject({ outcome: 'skipped', reasonCode: 'unavailable' });
  });
});

describe('a refusal stays inconclusive', () => {
  test('if no request of that kind gets through', async () => {
    const conditions = JSON.stringify({ callStatus: 401 });
    const { report } = await probeReference(
      { ...LEGACY_HTTP, token: 'let-the-tests-in', conditions },
      PROTOCOL,
    );
    expect([fired(report), checkIn(report, 'unknown-tool').reasonCode]).toEqual([[], 'denied']);
  });

  test('if what gets through needs no credentials', async () => {
    const report = await withReference(
      { ...LEGACY_HTTP, break: 'get-stream:forbidden', token: '' },
      (target) => probe(target, PROTOCOL),
    );
    expect([fired(report), checkIn(report, 'get-stream').reasonCode]).toEqual([[], 'denied']);
  });
});
