import type { FuzzInput } from '../../fuzz/index.js';
import { asksFor, notApplicable, skipped, type LiveCheck, type Untested } from '../../model/check.js';
import type { Script } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import type { Scenario, Stage } from '../../model/scenario.js';
import { verdictOf } from '../../results/ledger.js';
import { allowsCalls, trafficRefusal } from '../call-policy.js';
import { callablesOf, type Callable } from './callables.js';
import { outOfScope } from './observer.js';
import type { Session, Side } from './session.js';

/** One scenario, ready to send. */
export interface ScenarioJob {
  side: Side;
  script: Script;
  scenario: Scenario;
  stage: Stage;
  checks: LiveCheck[];
}

/** The calls of one tool. */
export interface CallJob {
  side: Side;
  tool: Tool;
  inputs: FuzzInput[];
  /** They are all of its inputs, not only the simplest. */
  fuzzed: boolean;
  checks: LiveCheck[];
}

export type Job = ScenarioJob | CallJob;

function whyNoCalls({ player: { link }, decisions }: Session): Untested {
  if (decisions.size === 0) return notApplicable('It lists no tools.');
  if (allowsCalls(link.config.policy))
    return skipped("It needs a tool call, but no tool could be called. Each tool's entry says why.");
  const authorization = 'url' in link.target && !link.config.policy.authorized ? ', with --authorized' : '';
  return skipped(`It needs a tool call: pass --allow-read-only or --allow-tool NAME${authorization}.`);
}

/** The stages on which a scenario plays: one, or one for each call that it wants. */
function stagesFor(
  scenario: Scenario,
  side: Side,
  callables: Callable[],
  session: Session,
): Stage[] | Untested {
  const { target, config } = session.player.link;
  if (scenario.calls === 'probe-url' && config.probeUrl === undefined)
    return skipped('It needs --probe-url URL, and an allowed tool.');
  if (scenario.calls && callables.length === 0) return whyNoCalls(session);
  const refusal = trafficRefusal(target, config.policy, scenario.disruptive ?? false);
  if (refusal !== undefined) return skipped(refusal);
  if (!scenario.calls) return [side];
  const stages = callables.flatMap(({ tool, inputs, urlInputs }) => {
    const chosen =
      scenario.calls === 'probe-url' ? urlInputs : inputs.slice(0, 1).map((input) => input.arguments);
    return chosen.map((input) => ({ ...side, call: { tool, arguments: input } }));
  });
  return stages.length > 0 ? stages : notApplicable('No allowed tool has a URL or path parameter.');
}

function scriptsOn(scenario: Scenario, stage: Stage): (Script | Untested)[] {
  const { peer, call } = stage;
  const variants = scenario.variants?.(peer) ?? [''];
  if (variants.length === 0) return [notApplicable('The server offers nothing that it applies to.')];
  return variants.map((variant) => {
    const steps = scenario.steps(stage, variant);
    if (!Array.isArray(steps)) return steps;
    return {
      name: variant === '' ? scenario.name : `${scenario.name}:${variant}`,
      era: peer.era,
      connection: scenario.connection ?? 'shared',
      invalid: scenario.invalid,
      call: call && { tool: call.tool.name, arguments: call.arguments, valid: true, mustReject: false },
      steps,
    };
  });
}

function scenarioJobs(
  scenario: Scenario,
  side: Side,
  callables: Callable[],
  checks: LiveCheck[],
  session: Session,
): ScenarioJob[] {
  const jobs: ScenarioJob[] = [];
  const notes: Untested[] = [];
  // Planning is the check's own code too, so a throw in it counts against that check alone.
  const { outcome, reason } = verdictOf(checks[0] as LiveCheck, () => {
    const stages = stagesFor(scenario, side, callables, session);
    if (!Array.isArray(stages)) return stages;
    for (const stage of stages) {
      for (const script of scriptsOn(scenario, stage)) {
        if ('outcome' in script) notes.push(script);
        else jobs.push({ side, script, scenario, stage, checks });
      }
    }
    return [];
  });
  for (const check of checks) {
    if (outcome !== 'passed') session.ledger.note(check, outcome, reason);
    for (const note of notes) session.ledger.note(check, note.outcome, note.reason);
  }
  return jobs;
}

/** The gentle before the disruptive, and what uses up the shared connection or needs another one last. */
function rankOf(job: Job): number {
  if (!('script' in job)) return 2;
  const { connection } = job.script;
  if (connection === 'first') return -1;
  if (connection !== 'shared') return connection === 'last' ? 4 : 5;
  return job.scenario.calls && !job.scenario.beforeFuzzing ? 3 : Number(job.scenario.disruptive ?? false);
}

function callJobs(side: Side, callables: Callable[], checks: LiveCheck[], session: Session): CallJob[] {
  const { ledger, player, sides } = session;
  if (callables.length === 0) {
    const { outcome, reason } = whyNoCalls(session);
    for (const check of checks) ledger.note(check, outcome, reason);
  }
  const fuzzing = player.link.config.suites?.includes('fuzz') ?? true;
  return callables.map(({ tool, inputs }) => {
    // A tool is fuzzed in the first era that lists it. One call in the other shows that era's result shapes.
    const fuzzed =
      fuzzing && side === sides.find(({ peer }) => peer.server.tools.some(({ name }) => name === tool.name));
    return { side, tool, fuzzed, inputs: fuzzed ? inputs : inputs.slice(0, 1), checks };
  });
}

async function jobsOn(side: Side, wanted: LiveCheck[], withCalls: boolean, session: Session): Promise<Job[]> {
  const checks = wanted.filter((check) => {
    const reason = outOfScope(check, side.peer);
    if (reason !== undefined) session.ledger.note(check, 'not-applicable', reason);
    return reason === undefined;
  });
  const askingFor = (name: string) => checks.filter((check) => asksFor(check, name));
  const callables = await callablesOf(session, side);
  const scenarios = checks
    .flatMap((check) => check.scenarios ?? [])
    .filter((each) => typeof each !== 'string');
  const calls = callJobs(side, callables, askingFor('call'), session);
  const jobs: Job[] = [...new Set(scenarios)].flatMap((scenario) =>
    scenarioJobs(scenario, side, callables, askingFor(scenario.name), session),
  );
  return jobs.concat(withCalls ? calls : []).sort((a, b) => rankOf(a) - rankOf(b));
}

/** The traffic that these checks need, starting in the era that is open. Whatever cannot run is noted. */
export async function planJobs(session: Session, wanted: LiveCheck[], withCalls = true): Promise<Job[]> {
  let plan: Job[] = [];
  for (const side of session.sides) {
    const jobs = await jobsOn(side, wanted, withCalls, session);
    plan = side.peer.era === session.player.sharedEra ? [...jobs, ...plan] : [...plan, ...jobs];
  }
  return plan;
}
