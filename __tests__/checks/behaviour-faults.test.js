import { expectBreak, probeReference } from '../support/reference.js';

const FAULTS = ['never-succeeds:resource', 'error-as-success:upstream', 'result-too-large:rows'];

test.each(FAULTS)('--break %s', async (name) => {
  expect(await expectBreak(name)).not.toEqual([]);
});

test('the server without those faults passes their checks', async () => {
  const { report } = await probeReference({ era: 'legacy' }, { suites: ['behaviour'] });
  expect(report.findings).toEqual([]);
  expect(report.servers[0].checks).toEqual(
    expect.arrayContaining(
      FAULTS.map((name) => expect.objectContaining({ id: name.split(':')[0], outcome: 'passed' })),
    ),
  );
});
