// Custom checks with `on: 'live'`, whose judges make their own calls.
import { skipped, type CallingCheck, type Check, type Judgement, type Observation } from '../model/check.js';
import type { CallTool } from '../model/client.js';
import { LIMITS } from '../model/limits.js';
import type { DiscoveredServer } from '../model/scenario.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { fold } from '../results/fold.js';
import { erroredResult, runJudge, untestedResult, type CheckResult, type Result } from '../results/result.js';
import { NoConnection } from '../server/connections.js';
import type { RunOutcome } from '../server/discovery.js';
import { CheckCalls } from './check-calls.js';
import { executeAndRecover, runOfSent, runScenario } from './confirm-crash.js';
import type { LiveAudit } from './live-audit.js';
import { senderOn } from './own-requests.js';
import { endsAudit, resultsOfRun } from './scenario-result.js';

const SERVER_FAILED = skipped('The server crashed or hung during its calls.', 'server-failed');

async function judgementOf(check: CallingCheck, audit: LiveAudit, callTool: CallTool): Promise<Judgement> {
  const { maskedInventory: server, instance } = audit;
  const judgement = (await check.judge({ server, settings: instance.config.settings, callTool })) ?? [];
  if (!(Symbol.asyncIterator in Object(judgement))) return judgement as Judgement;
  const seen: Observation[] = [];
  for await (const each of judgement as AsyncIterable<Observation>)
    if (seen.push(each) > LIMITS.findings) break;
  return seen;
}

/** Unlike other judges, this one has seen results that are not masked. No fingerprint may depend on a secret. */
function resultOf(check: CallingCheck, judgement: Judgement, { instance }: LiveAudit): CheckResult {
  const result = runJudge(check, () => judgement);
  if (result.outcome !== 'failed') return result;
  return runJudge(check, () =>
    result.findings.map((seen) => ({ ...seen, content: instance.maskDeep(seen.content) })),
  );
}

/** Looks whether the server lived. If not, the calls go to a fresh one, so that the crash checks can report it. */
async function aftermath(
  audit: LiveAudit,
  server: DiscoveredServer,
  { id }: CallingCheck,
  { steps, exchanges }: CheckCalls,
) {
  const { connections } = audit;
  // The arguments are the user's own, and may be wrong on purpose.
  const header = {
    name: `custom-check:${id}`,
    era: server.era,
    connection: 'shared',
    invalid: true,
  } as const;
  const look = await executeAndRecover(connections, runOfSent({ ...header, steps: [] }));
  const failure = look.trace.serverFailure;
  let outcome: RunOutcome = { ...look, trace: { ...look.trace, exchanges } };
  if (failure && !look.lost) {
    const again = await runScenario(connections, runOfSent({ ...header, steps }));
    outcome = again.trace.serverFailure ? again : { ...again, unconfirmed: failure };
  }
  return { failure, results: await resultsOfRun(audit, server, outcome) };
}

async function runCheck(audit: LiveAudit, server: DiscoveredServer, check: CallingCheck, results: Result[]) {
  const { connections } = audit;
  // On stdio and in this process, a new connection is a new server, which no earlier call has changed.
  await connections.dropShared();
  const client = await connections.shared(server.era);
  const calls = new CheckCalls(audit, server, senderOn(client));
  const judged = await calls
    .during((callTool) => judgementOf(check, audit, callTool))
    .then(
      (judgement) => resultOf(check, judgement, audit),
      (error: unknown) => erroredResult(check, error),
    );
  results.push({ calls: calls.counts });
  if (calls.fatal) throw calls.fatal.error;
  const after = calls.steps.length > 0 ? await aftermath(audit, server, check, calls) : undefined;
  const doubt = after?.failure ? SERVER_FAILED : calls.doubt;
  const result = doubt ? untestedResult(check, doubt) : { ...judged, afterAudit: true };
  results.push({ checks: [result] }, ...(after?.results ?? []));
}

/** Runs the checks that call tools, one at a time, in the newest era that the server speaks. */
export async function runCallingChecks(audit: LiveAudit, checks: Check[], results: Result[]): Promise<void> {
  const { servers, decisions, gate, instance, start, maskedInventory } = audit;
  const calling = checks.filter((check) => check.on === 'live');
  const [server] = servers;
  if (!server || calling.length === 0 || endsAudit(results) || fold(start, results).full) return;
  const allowed = [...decisions.keys()].filter((name) => decisions.get(name) === undefined);
  for (const check of calling) {
    instance.config.onEvent?.({ type: 'progress', server: maskedInventory.name, message: check.id });
    try {
      await gate.permitting(allowed, () => runCheck(audit, server, check, results));
    } catch (error) {
      const doubt = error instanceof NoConnection ? inconclusive(error.opening) : undefined;
      if (doubt?.reasonCode !== 'throttled') throw error;
      results.push({ checks: [untestedResult(check, doubt)] });
    }
    if (endsAudit(results)) return;
  }
}
