import { install } from './errands.js';
import { describeSandbox, runSandboxed } from './support.js';

const LIMITS = ['--sandbox-processes', '4', '--sandbox-disk', '4', '--sandbox-memory', '96'];

function audit(plan, suites = 'interface') {
  return runSandboxed([...LIMITS, '--suites', suites, '--fail-on', 'none', ...install(plan).command]);
}

describeSandbox("the sandbox's limits", () => {
  test('a server just under all of them is audited', async () => {
    const { code, report } = await audit({
      needs: [
        ['children', 3],
        ['fill', 'file', 3],
        ['allocate', 64],
      ],
    });
    expect([code, report.servers[0].status]).toEqual([0, 'audited']);
  });

  test.each([
    ['process limit (4). Raise it with --sandbox-processes', [['children', 4]]],
    ['memory limit (96 MiB). Raise it with --sandbox-memory', [['allocate', 96]]],
    [
      'disk limit (4 MiB). Raise it with --sandbox-disk',
      ['file', '/tmp/file', '/dev/shm/file'].map((path) => ['fill', path, 1.5]),
    ],
  ])('a start just past the %s ends there', async (limit, needs) => {
    const { code, report } = await audit({ needs });
    expect(code).toBe(2);
    expect(JSON.stringify(report.servers[0])).toContain(`passed the sandbox's ${limit}`);
  });

  test('a call that passes one is named, and is no crash', async () => {
    const { code, report } = await audit({ atCall: { fill: ['fill', 'file', 5] } }, 'fuzz');
    expect([code, report.findings]).toEqual([2, []]);
    expect(JSON.stringify(report.servers[0])).toMatch(/at a request for \W+report\W+ because .* disk limit/);
  });
});
