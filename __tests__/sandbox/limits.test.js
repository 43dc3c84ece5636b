import { scratch } from '../support/scratch.js';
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

  test('a server that fills the disk and exits at once ends at the limit', async () => {
    const { code, report } = await audit({
      needs: [
        ['fill', 'file', 5],
        ['read', 'missing'],
      ],
    });
    expect([code, JSON.stringify(report.servers[0])]).toEqual([2, expect.stringContaining('disk limit')]);
  });

  test('a --start command that passes one before it listens ends at the limit', async () => {
    const cwd = scratch({ 'start.sh': 'sleep 100 & sleep 100 & sleep 100 & sleep 100 & wait' });
    const target = ['--http', 'http://127.0.0.1:8123/mcp', '--start', 'sh start.sh'];
    const { code, report } = await runSandboxed([...LIMITS, ...target], { cwd });
    expect([code, JSON.stringify(report.servers[0])]).toEqual([2, expect.stringContaining('process limit')]);
  });

  test('a call that passes one is named, and is no crash', async () => {
    const { code, report } = await audit({ atCall: { fill: ['fill', 'file', 5] } }, 'fuzz');
    expect([code, report.findings]).toEqual([2, []]);
    expect(JSON.stringify(report.servers[0])).toMatch(/at a request for \W+report\W+ because .* disk limit/);
  });
});
