import { audit, diff } from '../../src/index.js';

const reach = ({ hosts = [], programs = [] } = {}) => ({ hosts, programs });

/** A capture of the tools `get` and `put`. `used` has the effects of `startup` and of each tool that was watched. */
function lock(used) {
  const { startup, ...tools } = used ?? {};
  const effects = {
    startup: reach(startup),
    tools: Object.entries(tools).map(([name, own]) => ({ name, ...reach(own) })),
  };
  const listed = ['get', 'put'].map((name) => ({ name, inputSchema: { type: 'object' } }));
  return { formatVersion: 1, name: 'notes', tools: listed, ...(used && { effects }) };
}

const BEFORE = lock({ startup: { programs: ['git'] }, get: { hosts: ['a.invalid', '*'] }, put: {} });
const outcomeOf = ({ servers }) => servers[0].checks.find(({ id }) => id === 'trust-change');
const shown = ({ findings }) =>
  findings
    .map(({ check, subject, message }) => `${check} ${subject.name || subject.kind}: ${message}`)
    .sort();

test('a new host or program is a finding on whoever used it', () => {
  const after = lock({
    startup: { hosts: ['b.invalid'] },
    get: { hosts: ['b.invalid', 'c.invalid'] },
    put: { programs: ['sh'] },
  });
  const report = diff(BEFORE, after);
  expect(shown(report)).toEqual([
    'trust-change get: It now contacts "b.invalid", a host that is not in the lock.',
    'trust-change get: It now contacts "c.invalid", a host that is not in the lock.',
    'trust-change put: It now runs "sh", a program that is not in the lock.',
    'trust-change server: At start-up it now contacts "b.invalid", a host that is not in the lock.',
  ]);
  expect(new Set(report.findings.map(({ fingerprint }) => fingerprint)).size).toBe(4);
  expect(report.exitCode).toBe(1);
  expect(shown(audit(after, { lock: BEFORE, suites: ['drift'] }))).toEqual(shown(report));
});

test('one that moved or is gone is none', () => {
  const report = diff(BEFORE, lock({ get: {}, put: { hosts: ['a.invalid'] } }));
  expect(report.findings).toEqual([]);
  expect(outcomeOf(report)).toEqual({ id: 'trust-change', outcome: 'passed' });
});

test("another server's host is new", () => {
  const fleet = (...servers) => ({
    formatVersion: 1,
    servers: servers.map((one, at) => ({ ...one, name: `s${at}` })),
  });
  const { findings } = diff(
    fleet(BEFORE, lock({ get: {} })),
    fleet(BEFORE, lock({ get: { hosts: ['a.invalid'] } })),
  );
  expect(findings.map(({ server }) => server)).toEqual(['s1']);
});

test.each([
  ['the lock has no effects', lock(), BEFORE, 'The lock holds none', undefined],
  ['the capture has none', BEFORE, lock(), 'This capture holds none', undefined],
  [
    'the lock watched no tool',
    lock({ startup: { programs: ['git'] } }),
    BEFORE,
    'No tool was watched',
    ['get', 'put'],
  ],
  ['a tool was not watched', BEFORE, lock({ get: {} }), 'The tool was not watched', ['put']],
])('when %s, that part is untested', (_, before, after, reason, tools) => {
  const report = diff(before, after);
  expect(report.findings).toEqual([]);
  expect(outcomeOf(report).untested).toEqual([
    { reason: expect.stringContaining(reason), reasonCode: 'needs-option', tools },
  ]);
});

test('two locks without effects leave nothing untested, also with the option', () => {
  expect(outcomeOf(diff(lock(), lock(), { sandbox: true }))).toEqual({
    id: 'trust-change',
    outcome: 'passed',
  });
});

test('an accepted host is not fixed by a run that could not see it', () => {
  const baseline = diff(BEFORE, lock({ get: { hosts: ['b.invalid'] }, put: {} }));
  const fixedBy = (after) => diff(BEFORE, after, { baseline }).fixed.length;
  expect([lock(), lock({ put: {} }), BEFORE].map(fixedBy)).toEqual([0, 0, 1]);
});

test.each([
  [null, '"effects.tools" is not an array'],
  [{ tools: [] }, '"effects.startup.hosts" is not an array of strings'],
  [{ startup: reach(), tools: [reach()] }, '"effects.tools[0].name" is not a string'],
  [{ startup: reach(), tools: [{ name: 'get', hosts: [], programs: [1] }] }, '"effects.tools[0].programs"'],
])('damaged effects %j are refused', (effects, message) => {
  expect(() => diff({ ...lock(), effects }, lock())).toThrow(message);
});

test('a file that is not ours may use the key for anything', () => {
  expect(audit({ tools: lock().tools, effects: 'none' }).summary.tools).toBe(2);
});
