import { TEST_FAILED } from '../model/author-test.js';
import { groupBy } from '../model/collections.js';
import type { Report, ServerReport } from '../model/report.js';
import { listOf, plural } from '../model/text.js';

function oneLine(text: string): string {
  return text.replaceAll('\n', '\\n');
}

function describeServer({
  name,
  target,
  era,
  transport,
  plan,
  tools,
  checks,
  error,
}: ServerReport): string[] {
  if (!plan) return [`${oneLine(name)}: ${error ?? ''}`];
  const traffic = plan.map(({ name: what, era: inEra, tool, messages, checks: ids }) => {
    const purpose = ids.length > 0 ? `, for ${listOf(ids, 4)}` : '';
    return `  ${what}${tool === undefined ? '' : ` ${tool}`} (${inEra}): ${plural(messages, 'message')}${purpose}`;
  });
  const planned = groupBy(plan, ({ tool }) => tool);
  const calls = tools.map(({ name: tool, reason = '' }) => {
    const own = planned.get(tool);
    if (!own) return `  ${tool}: not called. ${reason}`;
    const onlyTests = own.every(({ checks: ids }) => ids.includes(TEST_FAILED));
    return `  ${tool}: would be called${onlyTests ? ', by the tests alone' : ''}`;
  });
  const learns = plan.some(({ tool, checks: ids }) => tool !== undefined && !ids.includes(TEST_FAILED));
  const skipped = new Map<string, string[]>();
  for (const { id, reasonCode, reason = '' } of checks) {
    if (reasonCode === 'needs-option' || reasonCode === 'not-selected')
      skipped.set(reason, [...(skipped.get(reason) ?? []), id]);
  }
  return [
    `Plan for ${name} (${transport}, ${era}): ${target}`,
    '',
    'After discovery it would send these, with any follow-ups and a liveness probe after each:',
    ...(traffic.length > 0 ? traffic : ['  nothing']),
    ...(learns
      ? [
          'The same tools get further calls: to find arguments, in sequences, and to create and delete objects.',
        ]
      : []),
    ...(calls.length > 0 ? ['', 'Tools:', ...calls] : []),
    ...(skipped.size > 0
      ? ['', 'Left out:', ...[...skipped].map(([reason, ids]) => `  ${listOf(ids, 6)}: ${reason}`)]
      : []),
  ].map(oneLine);
}

/** What `--dry-run` prints. The caller makes it inert. */
export function describePlan(report: Report): string {
  return [
    ...report.servers.flatMap(describeServer),
    ...(report.policy.sandbox
      ? ['', 'All of it would happen in the sandbox, against a stand-in for the internet.']
      : []),
    '',
    'This was a dry run: nothing was checked, and no tool was called.',
  ].join('\n');
}
