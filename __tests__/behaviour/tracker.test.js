import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { probe, replay } from '../../src/index.js';
import { ROOT } from '../support/cli.js';
import { probeReference } from '../support/reference.js';
import { scratch } from '../support/scratch.js';
import { checks } from './support.js';

const OPTIONS = { suites: ['fuzz', 'behaviour'], allowDestructive: true, examples: 3 };

/** The others need the sandbox, and have their faults in __tests__/sandbox. */
const IDS = Object.keys(checks).filter((id) => !checks[id].scope?.sandbox);

const tracker = (...flags) => ({
  command: process.execPath,
  args: [join(ROOT, 'examples/task-tracker-server.js'), ...flags],
});

/** Audits the tracker, and asserts by its own log that nothing that was there before has changed. */
async function audit(flags, options = {}) {
  const log = join(scratch({ 'changes.jsonl': '' }), 'changes.jsonl');
  const cases = [];
  const report = await probe(tracker('--log', log, ...flags), {
    ...OPTIONS,
    ...options,
    onCase: (saved) => cases.push(saved),
  });
  const changes = readFileSync(log, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  expect(changes.filter(({ preExisting }) => preExisting)).toEqual([]);
  return { report, cases, changes };
}

async function expectFound(bug, check) {
  const { report, cases } = await audit(['--bug', bug]);
  expect([...new Set(report.findings.map((finding) => finding.check))]).toEqual([check]);
  const saved = cases.find((candidate) => candidate.check === check);
  expect((await replay(saved, tracker('--bug', bug), OPTIONS)).outcome).toBe('still-fails');
  expect((await replay(saved, tracker(), OPTIONS)).outcome).toBe('fixed');
  return saved;
}

test('the sound tracker is clean, and every check and every kind of change was reached', async () => {
  const suites = ['interface', 'compat', 'security', 'conformance', 'robustness', ...OPTIONS.suites];
  const { report, changes } = await audit([], { suites });
  expect(report.findings).toEqual([]);
  const passed = report.servers[0].checks.filter(({ outcome }) => outcome === 'passed').map(({ id }) => id);
  expect(passed).toEqual(expect.arrayContaining(IDS));
  expect(new Set(changes.map(({ change }) => change))).toEqual(
    new Set(['create', 'update', 'complete', 'delete']),
  );
});

test.each(IDS)('--bug %s is found by that check alone, and replays', async (id) => {
  await expectFound(id, id);
});

test('a crash that takes three calls is saved with just those', async () => {
  const { script } = await expectFound('three-call-crash', 'fuzz-crash');
  const called = script.steps.map(({ body }) => JSON.parse(body).params.name);
  expect(called).toEqual(['create_task', 'complete_task', 'update_task']);
});

test('the reference server is clean', async () => {
  expect((await probeReference({}, { suites: ['behaviour'] })).report.findings).toEqual([]);
});
