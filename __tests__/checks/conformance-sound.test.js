import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { conformanceChecks } from '../../src/checks/conformance/index.js';
import QUIRKS from '../reference/quirks.js';
import { probeReference } from '../support/reference.js';
import { scratch } from '../support/scratch.js';

const DEFAULTS = { suites: undefined, authorized: false, allowDestructive: false };

async function auditOf(flags, options) {
  const { report } = await probeReference(flags, options);
  const [{ status, checks }] = report.servers;
  return {
    status,
    findings: report.findings.map(({ check, message }) =>
      check === 'outdated-revision' ? check : `${check}: ${message}`,
    ),
    outcomes: new Map(checks.map(({ id, outcome }) => [id, outcome])),
  };
}

describe('a correct server has no finding', () => {
  const passed = new Set();

  test.each([
    { era: 'modern', transport: 'stdio' },
    { era: 'legacy', transport: 'stdio' },
    { era: 'dual', transport: 'stdio' },
    { era: 'modern', transport: 'http' },
    { era: 'legacy', transport: 'http' },
    { era: 'dual', transport: 'http' },
    { era: 'dual', transport: 'http', token: 'let-the-tests-in' },
    { era: 'legacy', transport: 'http', version: '2025-06-18' },
    { era: 'dual', transport: 'stdio', version: '2025-03-26' },
    { transport: 'sse', version: '2025-11-25' },
    ...Object.entries(QUIRKS).map(([quirk, { needs }]) => ({ quirk, ...needs })),
  ])('%j', async (flags) => {
    const { status, findings, outcomes } = await auditOf(flags);
    expect({ status, findings }).toEqual({ status: 'audited', findings: [] });
    for (const [id, outcome] of outcomes) if (outcome === 'passed') passed.add(id);
  });

  test('and between them, those servers pass every check rather than avoid it', () => {
    expect(conformanceChecks.map(({ id }) => id).filter((id) => !passed.has(id))).toEqual([]);
  });
});

test.each([
  { transport: 'stdio', version: '2024-11-05' },
  { transport: 'http', version: '2025-03-26' },
  { transport: 'sse', version: '2024-11-05' },
])('an old revision gets only the note that it is old: %j', async (flags) => {
  expect((await auditOf({ era: 'legacy', ...flags })).findings).toEqual(['outdated-revision']);
});

test.each([
  ['legacy', 2],
  ['modern', 3],
  ['dual', 5],
])(
  'the default run on a %s stdio server starts it %i times and calls no listed tool',
  async (era, starts) => {
    const log = join(scratch(), 'log.jsonl');
    const { outcomes } = await auditOf({ era, log }, DEFAULTS);
    const entries = readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(entries.filter(({ event }) => event === 'start')).toHaveLength(starts);
    expect(new Set(entries.flatMap(({ name }) => name ?? []))).toEqual(new Set(['mcp_probe_no_such_tool']));
    expect(outcomes.get('output-schema')).toBe('skipped');
  },
);

test('noise is quoted as it was, and keeps its fingerprint though it holds a process id', async () => {
  const findings = async () =>
    (await probeReference({ break: 'stdout-noise' }, { suites: ['conformance'] })).report.findings;
  const first = await findings();
  expect(first).toMatchObject([{ actual: expect.stringMatching(/^"Server \d+ listening on stdio"$/) }]);
  expect(await findings()).toMatchObject([{ fingerprint: first[0].fingerprint }]);
});
