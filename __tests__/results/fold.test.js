import fc from 'fast-check';
import { resolveOptions } from '../../src/config/resolve.js';
import { Secrets } from '../../src/detect/secrets.js';
import { skipped } from '../../src/model/check.js';
import { emptyResults, fold } from '../../src/results/fold.js';
import { outcomeOf } from '../../src/results/outcomes.js';
import { runJudge, untestedResult } from '../../src/results/result.js';
import { wasRetested } from '../../src/results/retested.js';

const config = resolveOptions();
const check = config.catalogue.find(({ id }) => id === 'fuzz-crash');
const START = emptyResults({ name: 'server', target: 'x', transport: 'stdio', secrets: new Secrets() });

const of = (tool) => ({ scenario: 'call', tools: [tool] });
const passed = (tool) => ({ checks: [{ ...runJudge(check, () => []), ...of(tool), needsSuccess: true }] });
const failed = (tool, severity) => ({
  checks: [{ ...runJudge(check, () => [{ message: tool, severity }]), ...of(tool) }],
});
const denied = (tool) => ({ checks: [untestedResult(check, skipped('No.', 'denied'), of(tool))] });
const succeeded = (tool, count = 1) => ({ calls: [{ tool, sent: 1, succeeded: count }] });
const outcome = (...results) => outcomeOf(check, fold(START, results), config);

function frozen(value) {
  if (typeof value === 'object' && value !== null && value !== check)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('folding changes nothing that it is given, and is the same in one step or in two', () => {
  const tool = fc.constantFrom('a', 'b');
  const results = fc.array(
    fc.oneof(
      ...[passed, denied, succeeded].map((make) => tool.map(make)),
      fc.tuple(tool, fc.constantFrom('high', 'low')).map((given) => failed(...given)),
      fc.record({ stop: fc.record({ message: tool, conclusive: fc.boolean() }) }),
    ),
  );
  fc.assert(
    fc.property(results, results, (earlier, later) => {
      const first = fold(START, frozen(earlier));
      expect(fold(first, frozen(later))).toEqual(fold(START, [...earlier, ...later]));
      expect(first).toEqual(fold(START, earlier));
    }),
    { seed: 12, numRuns: 200 },
  );
});

test('a pass does not erase a skip, in either order', () => {
  const untested = [{ scenario: 'call', tools: ['b'], reason: 'No.', reasonCode: 'denied' }];
  const expected = { id: check.id, outcome: 'passed', untested };
  expect(outcome(succeeded('a'), passed('a'), denied('b'))).toEqual(expected);
  expect(outcome(denied('b'), passed('a'), succeeded('a'))).toEqual(expected);
});

test('a pass counts once any call of its tool has succeeded, even a later one', () => {
  expect(outcome(passed('a'), succeeded('a', 0))).toMatchObject({
    outcome: 'skipped',
    reasonCode: 'never-succeeded',
  });
  expect(outcome(passed('a'), succeeded('a', 0), succeeded('a'))).toEqual({
    id: check.id,
    outcome: 'passed',
  });
});

test('of two findings with one cause, the worse stands', () => {
  const { findings } = fold(START, [failed('a', 'low'), failed('b', 'high'), failed('c', 'high')]);
  expect([...findings.values()]).toMatchObject([{ message: 'b', severity: 'high' }]);
});

test.each([
  [true, [passed('a'), succeeded('a')]],
  [true, [passed('a'), succeeded('a'), denied('b')]],
  [false, [passed('a'), succeeded('a'), denied('a')]],
  [false, [passed('a'), succeeded('a'), { incomplete: ['call:a'] }]],
  [false, [passed('a'), succeeded('a', 0)]],
  [false, [passed('b'), succeeded('b')]],
  [false, [passed('a'), succeeded('a'), { stop: { message: 'Out of time.' } }]],
])('a finding on the calls of a tool was looked for again: %s (%#)', (retested, results) => {
  const entry = { check: check.id, subject: { kind: 'tool', name: 'a' }, scenario: 'call:a' };
  expect(wasRetested(entry, fold(START, results), config)).toBe(retested);
});
