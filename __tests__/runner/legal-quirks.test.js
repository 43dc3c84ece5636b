// What a client has to do before the server's real answer shows.
import { probeReference } from '../support/reference.js';

async function audit(flags, options) {
  const { report } = await probeReference(flags, { examples: 1, ...options });
  const [server] = report.servers;
  const check = (wanted) => server.checks.find(({ id }) => id === wanted);
  return { server, check, found: [...new Set(report.findings.map((finding) => finding.check))] };
}

describe('a request for input', () => {
  test.each(['output-schema', 'invalid-input-accepted'])(
    'that needs no answer is retried with its state, which shows %s behind it',
    async (fault) => {
      expect((await audit({ era: 'modern', quirk: 'asks-to-come-again', break: fault })).found).toEqual([
        fault,
      ]);
    },
  );

  test('that never ends leaves the tool untested', async () => {
    const { check } = await audit({ era: 'modern', quirk: 'state-only-input' });
    expect(check('input-required').outcome).toBe('passed');
    expect(check('fuzz-crash').untested).toContainEqual(
      expect.objectContaining({ tools: ['count_notes'], reasonCode: 'needs-input' }),
    );
  });
});

test('one cursor for every page is followed while the pages differ', async () => {
  const { server, found } = await audit({ era: 'legacy', quirk: 'one-cursor' });
  expect([server.tools.length, server.limitations, found]).toEqual([5, [], []]);
});

test.each(['stdio', 'http'])(
  'a prompt that is published during the run is no fault on %s',
  async (transport) => {
    expect((await audit({ era: 'modern', transport, quirk: 'late-prompt' })).found).toEqual([]);
  },
);

test('the wait before a stream is resumed is not held against the tool', async () => {
  const options = { suites: ['fuzz'], timeout: 2, allowDestructive: false, allowTool: 'count_notes' };
  const { server, check, found } = await audit(
    { era: 'legacy', transport: 'http', quirk: 'resumes-late' },
    options,
  );
  expect([found, check('fuzz-crash').outcome]).toEqual([[], 'passed']);
  expect(server.tools.find(({ name }) => name === 'count_notes').reason).toBeUndefined();
});
