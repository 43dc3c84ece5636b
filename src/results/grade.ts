import type { Finding, Severity } from '../model/finding.js';
import type { Grade, ServerReport } from '../model/report.js';
import { formatNumber, listOf, plural, quote } from '../model/text.js';

const WEIGHTS: Record<Severity, number> = { high: 30, medium: 10, low: 3, info: 0 };
const FLOORS: [Grade, number][] = [
  ['A', 90],
  ['B', 75],
  ['C', 60],
  ['D', 40],
];
const CAP_WITH_HIGH = 74;

/**
 * Each failing check costs half the weight of its worst finding, plus half the mean weight over all tools. So a
 * fault costs the same share on 5 tools or 500. A finding about the server as a whole counts for every tool.
 */
export function scoreOf(findings: Finding[], tools: number): number {
  const byCheck = new Map<string, Map<string | undefined, number>>();
  for (const { check, subject, severity } of findings) {
    const weights = byCheck.get(check) ?? new Map<string | undefined, number>();
    const tool = subject.kind === 'tool' ? subject.name : undefined;
    byCheck.set(check, weights.set(tool, Math.max(weights.get(tool) ?? 0, WEIGHTS[severity])));
  }
  let cost = 0;
  for (const weights of byCheck.values()) {
    const all = [...weights.values()];
    const worst = all.reduce((a, b) => Math.max(a, b));
    const mean = all.reduce((a, b) => a + b) / Math.max(tools, 1);
    cost += (worst + Math.min(worst, Math.max(mean, weights.get(undefined) ?? 0))) / 2;
  }
  const score = Math.max(0, Math.round(100 - cost));
  return findings.some(({ severity }) => severity === 'high') ? Math.min(score, CAP_WITH_HIGH) : score;
}

export function gradeOf(score: number | null): Grade | null {
  return score === null ? null : (FLOORS.find(([, floor]) => score >= floor)?.[0] ?? 'F');
}

/** One sentence on whether an unattended agent may have these tools. */
export function verdictOn(servers: ServerReport[], high: number): string {
  const unfinished = servers.filter(({ status }) => status !== 'audited').map(({ name }) => quote(name, 60));
  if (unfinished.length > 0)
    return `No verdict for unattended agents: the audit of ${listOf(unfinished, 3)} did not finish.`;
  if (servers.length === 0) return 'No verdict for unattended agents: no server was selected.';
  const tools = servers.flatMap((server) => server.tools);
  const writers = tools.filter(({ writes }) => writes);
  const ungated = writers.filter(({ gated }) => !gated).length;
  const objections = [
    ungated > 0 &&
      `${formatNumber(ungated)} of ${plural(writers.length, 'write tool')} can act without confirmation`,
    high > 0 && `there ${high === 1 ? 'is' : 'are'} ${plural(high, 'high finding')}`,
  ].filter((objection) => objection !== false);
  if (objections.length > 0) return `Not for an unattended agent: ${objections.join(', and ')}.`;
  if (tools.length === 0) return 'There are no tools to give an unattended agent.';
  const ground =
    writers.length > 0 ? 'every write tool asks for confirmation' : 'none of them appears to write';
  return `An unattended agent may have these tools, as far as these checks can tell: ${ground}.`;
}
