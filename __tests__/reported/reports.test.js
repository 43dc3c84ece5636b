// Faults that were publicly reported against real servers, each rebuilt as a mock with a sound twin.
import { fileURLToPath } from 'node:url';
import { describeSandbox, runSandboxed } from '../sandbox/support.js';
import { cliReport } from '../support/cli.js';

const SERVERS = fileURLToPath(new URL('servers/', import.meta.url));

const start = (mock, ...args) => ['--', process.execPath, `${SERVERS}${mock}.mjs`, ...args];
const calling = (tool, suite) => ['--allow-tool', tool, '--examples', '0', '--suites', suite];
const run = (args) => cliReport(['run', ...args]);

const findingsOf = ({ report }) =>
  report.findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ severity, check }) => `${severity} ${check}`);

async function expectCaught(audit, mock, flags, findings) {
  const [faulty, twin] = await Promise.all([
    audit([...flags, ...start(mock)]),
    audit([...flags, ...start(mock, 'sound')]),
  ]);
  expect(findingsOf(faulty)).toEqual(findings);
  expect([twin.code, findingsOf(twin)]).toEqual([0, []]);
}

test.each([
  [
    'walidfaour/pwndoc-mcp-server#55',
    'result-encoded-twice',
    calling('list_audits', 'conformance'),
    ['high message-envelope'],
  ],
  [
    'ian-cowley/MCPSqlServer#3',
    'homemade-handshake',
    ['--suites', 'conformance'],
    ['high initialize', 'high missing-capability'],
  ],
  [
    'FreePeak/db-mcp-server#17',
    'only-tool-hangs',
    [...calling('list_databases', 'fuzz'), '--timeout', '3'],
    ['low fuzz-crash'],
  ],
  [
    'awslabs/mcp#1150',
    'connection-never-kept',
    calling('run_query', 'behaviour'),
    ['medium error-as-success'],
  ],
])('%s: %s', (_, mock, flags, findings) => expectCaught(run, mock, flags, findings));

test('GoogleCloudPlatform/kubectl-ai#83: dies-registering-tools', async () => {
  const audit = (...args) => run(['--suites', 'interface', ...start('dies-registering-tools', ...args)]);
  const [faulty, twin] = await Promise.all([audit(), audit('sound')]);
  expect([faulty.code, faulty.report.servers[0].error]).toEqual([2, expect.stringContaining('TypeError')]);
  expect([twin.code, findingsOf(twin)]).toEqual([0, []]);
});

describeSandbox('with an upstream that fails', () => {
  test('neomjs/neo#7647: error-object-as-output', () =>
    expectCaught(
      runSandboxed,
      'error-object-as-output',
      ['--sandbox-path', SERVERS, '--examples', '0', '--suites', 'behaviour'],
      ['medium error-as-success'],
    ));
});
