// Running the author's own tests, and replaying one that failed.
import { testFailed } from '../checks/author-tests/index.js';
import { testProgram } from '../checks/author-tests/program.js';
import { verdictOn } from '../checks/author-tests/verdict.js';
import { readTest } from '../config/tests-file.js';
import { scenarioOfTest, toolsOf, type AuthorTest } from '../model/author-test.js';
import { UsageError } from '../model/errors.js';
import type { Trace } from '../model/exchange.js';
import type { SavedCase } from '../model/saved.js';
import type { DiscoveredServer, ScenarioRun } from '../model/scenario.js';
import { skipped, type Untested } from '../model/untested.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { completed, describeWithText } from '../protocol/replies.js';
import { reached } from '../protocol/tool-results.js';
import { runJudge, untestedResult, type Result, type ToolCalls } from '../results/result.js';
import { NoConnection } from '../server/connections.js';
import type { RunOutcome } from '../server/discovery.js';
import { executeAndRecover, runScenario, SETTLE_MS } from './confirm-crash.js';
import type { LiveAudit } from './live-audit.js';
import type { PlannedTest } from './plan-tests.js';
import { caseFor } from './saved-case.js';
import { endsAudit, newsOnly, resultsOfRun } from './scenario-result.js';

const UNLISTED = skipped('Not all of its tools were found in one list of the server.', 'unavailable');

function scenarioOf({ start }: LiveAudit, { name }: AuthorTest): string {
  return scenarioOfTest(start.secrets.mask(name, true));
}

function runOfTest(audit: LiveAudit, test: AuthorTest, { era, inventory }: DiscoveredServer): ScenarioRun {
  const program = () => testProgram(test, inventory.tools, audit.wireFor(era));
  return { name: scenarioOf(audit, test), era, connection: 'shared', program };
}

function leftOut(audit: LiveAudit, test: AuthorTest, why: Untested): Result {
  const scenario = scenarioOf(audit, test);
  return { checks: [untestedResult(testFailed, why, { scenario })], incomplete: [scenario] };
}

/** An error that the test expects is no refusal. */
function callsIn({ instance }: LiveAudit, { steps }: AuthorTest, { exchanges }: Trace): ToolCalls[] {
  return steps.flatMap(({ call, expect }, index) => {
    const reply = exchanges[index]?.reply;
    if (!reply) return [];
    const refused = !completed(reply) && !expect.isError && expect.error === undefined;
    const refusals = new Map(refused ? [[describeWithText(reply, instance.mask), 1]] : []);
    return { tool: call, sent: 1, succeeded: Number(reached(reply)), refusals };
  });
}

function resultOfTest(audit: LiveAudit, test: AuthorTest, trace: Trace): Result {
  const { instance, start, decisions } = audit;
  const { secrets } = start;
  const verdict = verdictOn(test, trace, (text) => secrets.mask(text));
  if (verdict && 'outcome' in verdict) return leftOut(audit, test, verdict);
  const scenario = scenarioOf(audit, test);
  const judged = runJudge(testFailed, () => verdict && [verdict]);
  const findings = judged.findings.map((draft) => {
    const { traffic, replayFlags } = caseFor(trace, instance, secrets, decisions);
    const sent = { name: test.name, steps: test.steps.slice(0, trace.exchanges.length) };
    const withTest = traffic && {
      ...traffic,
      script: { ...traffic.script, test: secrets.maskDeep(sent, true) },
    };
    return { ...draft, scenario, replayFlags, traffic: withTest };
  });
  // The steps after a failure were not sent, so nothing that they once showed is fixed.
  return { checks: [{ ...judged, scenario, findings }], incomplete: verdict ? [scenario] : [] };
}

/** The checks that watch all traffic judge a test's too. Its crash is the test's own finding, and not theirs as well. */
async function resultsOfTest(
  audit: LiveAudit,
  { test, server }: Required<PlannedTest>,
  { culprit, ...outcome }: RunOutcome,
  { tests, results }: { tests: AuthorTest[]; results: readonly Result[] },
): Promise<Result[]> {
  const { trace } = outcome;
  const watchers = { ...audit, checks: audit.checks.filter(({ watches }) => watches === 'valid') };
  const own = [
    { ...resultOfTest(audit, test, trace), calls: callsIn(audit, test, trace) },
    ...(await resultsOfRun(watchers, server, outcome, newsOnly(results))),
  ];
  if (!culprit) return own;
  // A crash that took several scenarios is no one test's, and its case must hold them all.
  const earlier = tests.find((each) => !culprit.invalid && scenarioOf(audit, each) === culprit.name);
  return earlier
    ? [resultOfTest(audit, earlier, culprit), ...own]
    : [...(await resultsOfRun(audit, server, { trace: culprit })), ...own];
}

/** Runs the tests in order, and appends their results. Returns whether the audit can go on. */
export async function runTests(
  audit: LiveAudit,
  planned: readonly PlannedTest[],
  results: Result[],
  announce: (message: string) => void,
): Promise<boolean> {
  const { connections, instance, gate } = audit;
  const tests = planned.map(({ test }) => test);
  const runOne = async ({ test, server }: PlannedTest): Promise<Result[]> => {
    if (!server) return [leftOut(audit, test, UNLISTED)];
    announce(`test ${test.name}`);
    try {
      // No later scenario would notice a crash that lags behind the last test.
      const settleMs = test === tests.at(-1) ? SETTLE_MS : 0;
      const outcome = await runScenario(connections, runOfTest(audit, test, server), { settleMs });
      return await resultsOfTest(audit, { test, server }, outcome, { tests, results });
    } catch (error) {
      const doubt = error instanceof NoConnection ? inconclusive(error.opening) : undefined;
      if (doubt?.reasonCode !== 'throttled') throw error;
      return [leftOut(audit, test, doubt)];
    }
  };
  for (const each of planned) {
    // The search for the cause of a crash sends earlier tests again, so their tools are let through too.
    const own = await gate.permitting(toolsOf(tests), () => runOne(each));
    results.push(...own);
    if (endsAudit(own)) return false;
  }
  // A later search would send this connection's calls again, when they are no longer permitted.
  if (instance.launcher.restartable) await connections.dropShared().then(() => instance.reset());
  return true;
}

/** Runs the test of a saved case. Returns the results, and why they cannot show a fix if they cannot. */
export async function replayTest(
  audit: LiveAudit,
  server: DiscoveredServer,
  { script }: SavedCase,
): Promise<{ results: Result[]; doubt?: string }> {
  const text = audit.start.secrets.unmask(JSON.stringify(script.test ?? null), (value) =>
    JSON.stringify(value).slice(1, -1),
  );
  const damaged = (_: unknown, problem: string) =>
    new UsageError(`The case is damaged: ${problem} Save it again.`);
  const test = readTest(JSON.parse(text), damaged);
  if (text.includes('[REDACTED:'))
    return { results: [], doubt: 'Its test holds a secret, which was masked. Run it with --tests instead.' };
  const wire = audit.wireFor(server.era);
  for (const name of toolsOf([test])) audit.gate.check(wire.request('tools/call', { name }));
  const run = runOfTest(audit, test, server);
  const { trace } = await executeAndRecover(audit.connections, run, { settleMs: 4 * SETTLE_MS });
  const result = resultOfTest(audit, test, trace);
  return { results: [result], doubt: result.checks?.[0]?.reason };
}
