// The words that the formats share about tool calls, the author's tests and what a run left behind.
import { hasSucceeded, wasAllowed } from '../model/depth.js';
import type { Report, ServerReport, ToolReport } from '../model/report.js';
import { formatNumber, listOf, plural } from '../model/text.js';
import { sandboxText } from './effects.js';
import { shortName } from './wording.js';

/** "8 of 9 allowed tools succeeded, in 230 of 412 calls". Undefined where no tool was allowed. */
export function callsText(servers: readonly ServerReport[]): string | undefined {
  const allowed = servers.flatMap(({ tools }) => tools.filter(wasAllowed));
  if (allowed.length === 0) return undefined;
  const total = (field: 'sent' | 'succeeded') =>
    allowed.reduce((sum, { calls }) => sum + (calls?.[field] ?? 0), 0);
  const tools = `${formatNumber(allowed.filter(hasSucceeded).length)} of ${plural(allowed.length, 'allowed tool')}`;
  return `${tools} succeeded, in ${formatNumber(total('succeeded'))} of ${plural(total('sent'), 'call')}`;
}

/** "12 of 40", for a tool whose calls were counted. */
export function succeededText({ called, calls }: ToolReport): string {
  if (!called) return 'not called';
  return calls ? `${formatNumber(calls.succeeded)} of ${formatNumber(calls.sent)}` : 'called';
}

/** "3 passed, 1 failed". Undefined without `--tests`. */
export function testsText(servers: readonly ServerReport[]): string | undefined {
  const outcomes = servers.flatMap(({ tests = [] }) => tests.map(({ outcome }) => outcome));
  const counts = (['passed', 'failed', 'skipped'] as const).flatMap((kind) => {
    const count = outcomes.filter((outcome) => outcome === kind).length;
    return count > 0 ? `${formatNumber(count)} ${kind}` : [];
  });
  return counts.length > 0 ? counts.join(', ') : undefined;
}

/** The summary's lines that not every run has. */
export function callFacts({
  policy,
  servers,
}: Pick<Report, 'policy' | 'servers'>): [label: string, text: string][] {
  const facts = Object.entries({
    Sandbox: sandboxText({ policy, servers }),
    Calls: callsText(servers),
    Tests: testsText(servers),
  });
  return facts.flatMap(([label, text]) => (text === undefined ? [] : [[label, text]]));
}

/** A line for each tool that created something which is still there, naming at most `most` of them. */
export function leftBehindLines(servers: readonly ServerReport[], most: number): string[] {
  return servers.flatMap(({ name, leftBehind = [] }) =>
    leftBehind.map(({ tool, count, ids }) => {
      const where = servers.length > 1 ? `${shortName(name)}: ` : '';
      const named = ids.length > 0 ? `: ${listOf(ids.map(shortName), most)}` : '';
      return `${where}${plural(count, 'object')} that ${shortName(tool)} created${named}`;
    }),
  );
}
