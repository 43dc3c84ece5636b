import type { LiveCheck } from '../model/check.js';
import type { Trace } from '../model/exchange.js';
import type { DiscoveredServer } from '../model/scenario.js';
import { quote } from '../model/text.js';
import { completed, describeWithText } from '../protocol/replies.js';
import {
  isNews,
  scenarioKey,
  type CheckResult,
  type DraftFinding,
  type Result,
  type ToolCalls,
} from '../results/result.js';
import type { RunOutcome } from '../server/discovery.js';
import { doubtsIn, judgeTrace } from './judge-trace.js';
import type { LiveAudit } from './live-audit.js';
import { maskedTrace, wordedSafely } from './mask-evidence.js';
import { caseFor } from './saved-case.js';
import { inTurns } from './turns.js';

/** Gives the finding to keep in place of this one, on a smaller trace if there is one; undefined to keep none. */
export type Refine = (
  draft: DraftFinding,
  check: LiveCheck,
  trace: Trace,
) => Promise<[DraftFinding, Trace] | undefined>;

const AS_IT_IS: Refine = (draft, _check, trace) => Promise.resolve([draft, trace]);

/** Keeps only what these results do not hold yet, since masking the evidence of a finding takes time. */
export function newsOnly(results: readonly Result[]): Refine {
  const drafts = results.flatMap(({ checks = [] }) =>
    checks.flatMap(({ scenario, findings }) => (scenario ? findings : [])),
  );
  const known = new Map(drafts.map((draft) => [draft.key, draft]));
  return (draft, _check, trace) => Promise.resolve(isNews(known, draft) ? [draft, trace] : undefined);
}

/** The draft with its scenario, its input and its case. */
async function withEvidence(
  [draft, trace]: [DraftFinding, Trace],
  check: LiveCheck,
  server: DiscoveredServer,
  { start: { secrets }, maskedInventory: inventory, instance, decisions }: LiveAudit,
): Promise<DraftFinding> {
  const masked = await inTurns(maskedTrace(trace, secrets), instance.signal);
  return {
    ...wordedSafely(draft, check, masked, server, { secrets, inventory }),
    input: draft.input ?? trace.call?.arguments,
    scenario: scenarioKey(trace.name, trace.call?.tool),
    ...caseFor(trace, instance.target, secrets, decisions),
  };
}

function callsIn({ call, exchanges, invalid }: Trace, { instance }: LiveAudit): ToolCalls[] {
  const replies = exchanges.filter(({ step }) => step.method === 'tools/call').map(({ reply }) => reply);
  if (!call || replies.length === 0) return [];
  const refused = call.valid && !invalid ? replies.find((reply) => !completed(reply)) : undefined;
  return [
    {
      tool: call.tool,
      sent: replies.length,
      succeeded: replies.filter(completed).length,
      refusal: refused && describeWithText(refused, instance.mask),
    },
  ];
}

/** What every check makes of one trace. */
export async function resultOfTrace(
  audit: LiveAudit,
  server: DiscoveredServer,
  trace: Trace,
  refine = AS_IT_IS,
): Promise<Result> {
  const checks: CheckResult[] = [];
  for (const check of audit.checks) {
    const result = judgeTrace(check, trace, server);
    if (!result) continue;
    const findings = new Map<string, DraftFinding>();
    for (const draft of result.findings) {
      const cause = `${draft.severity} ${draft.key}`;
      const refined = findings.has(cause) ? undefined : await refine(draft, check, trace);
      if (refined) findings.set(cause, await withEvidence(refined, check, server, audit));
    }
    checks.push({ ...result, findings: [...findings.values()] });
  }
  const whole = doubtsIn(trace).size === 0 && !trace.cutShort && !trace.serverFailure;
  return {
    checks,
    calls: callsIn(trace, audit),
    incomplete: whole ? [] : [scenarioKey(trace.name, trace.call?.tool)],
  };
}

/** The results of one run of a scenario, and of whatever confirming a crash showed. */
export async function resultsOfRun(
  audit: LiveAudit,
  server: DiscoveredServer,
  { trace, culprit, unconfirmed, lost }: RunOutcome,
  refine?: Refine,
): Promise<Result[]> {
  const results = culprit ? [await resultOfTrace(audit, server, culprit, refine)] : [];
  results.push(await resultOfTrace(audit, server, trace, refine));
  const during = trace.call
    ? `a call of ${quote(audit.instance.mask(trace.call.tool))}`
    : `the scenario ${trace.name}`;
  if (unconfirmed) {
    results.push({
      limitations: [
        `The server failed once around ${during} (${unconfirmed.detail}), but not again on a fresh start.`,
      ],
      incomplete: [scenarioKey(trace.name, trace.call?.tool)],
    });
  }
  if (lost) {
    const message = `The server crashed or hung during ${during}, and was not started here. Pass --start "COMMAND" to let the audit restart it and go on.`;
    results.push({ stop: { message, conclusive: true } });
  }
  return results;
}

/** Whether the audit cannot go on after these results. */
export function endsAudit(results: readonly Result[]): boolean {
  return results.some(({ stop }) => stop !== undefined);
}
