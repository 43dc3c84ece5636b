// Stored files whose steps use the results of earlier ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../../src/index.js';
import { cli, cliReport, ROOT } from '../support/cli.js';

const file = (name) => join(ROOT, '__tests__/released/1', name);
const TRACKER = ['--', process.execPath, join(ROOT, 'examples/task-tracker-server.js')];

test('the case of a sequence still replays', async () => {
  const replay = (...flags) =>
    cli(['replay', file('sequence-case.json'), '--allow-destructive', ...TRACKER, ...flags]);
  expect([(await replay('--bug', 'three-call-crash')).code, (await replay()).code]).toEqual([1, 0]);
});

test('a tests file still runs', async () => {
  const { report } = await cliReport([
    'run',
    '--suites',
    'interface',
    '--tests',
    file('tests.yaml'),
    ...TRACKER,
  ]);
  expect(report.servers[0].tests).toMatchObject([{ outcome: 'passed' }]);
});

test('a report without counts of calls is shown without them', async () => {
  const report = JSON.parse(readFileSync(file('report.json'), 'utf8'));
  for (const tool of report.servers[0].tools) tool.called = true;
  const text = await render(report, 'terminal');
  expect(text).toContain('Summary');
  expect(text).not.toContain('succeeded');
});
