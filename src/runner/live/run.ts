import type { LiveCheck } from '../../model/check.js';
import type { Exchange } from '../../model/exchange.js';
import type { PlannedTraffic } from '../../model/report.js';
import { createWire, idsFrom } from '../../protocol/wire.js';
import type { Ledger } from '../../results/ledger.js';
import { trafficRefusal } from '../call-policy.js';
import { play } from './blame.js';
import type { Link } from './link.js';
import { Observer, outOfScope } from './observer.js';
import { peerOf } from './peers.js';
import type { Job, ScenarioJob } from './plan.js';
import { NoConnection, Player, type Continuation } from './player.js';
import type { Session } from './session.js';

/** A scenario follows up once, on the replies to its first steps. */
function followUpOf({
  scenario,
  script,
  stage,
}: Pick<ScenarioJob, 'scenario' | 'script' | 'stage'>): Continuation | undefined {
  return (
    scenario.followUp &&
    ((exchanges: Exchange[]) =>
      exchanges.length === script.steps.length ? (scenario.followUp?.(exchanges, stage) ?? []) : [])
  );
}

async function runScenario({ player, observer, ledger }: Session, job: ScenarioJob): Promise<void> {
  const { script, side, checks } = job;
  const skip = (reason: string) => {
    for (const check of checks) ledger.note(check, 'skipped', reason);
  };
  if (script.call && ledger.callNotes.has(script.call.tool))
    return skip('The allowed tools were too slow, or crashed the server.');
  try {
    if (script.call) ledger.called.add(script.call.tool);
    await observer.observeAll(await play(player, script, { more: followUpOf(job) }), side.peer);
  } catch (error) {
    // Some HTTP servers hold one session only. That costs the checks that need a second, not the audit.
    if (!(error instanceof NoConnection && script.connection === 'own' && player.sharedEra)) throw error;
    skip('The server takes no second connection.');
  }
}

export async function runJobs(
  session: Session,
  jobs: Job[],
  announce: (message: string) => void,
): Promise<void> {
  for (const job of jobs) {
    if ('script' in job) {
      announce(job.script.name);
      await runScenario(session, job);
      continue;
    }
    announce(`calling ${job.tool.name}`);
    const { callTool } = await import('./calls.js');
    const cutShort = await callTool(session, job);
    if (cutShort !== undefined) session.ledger.callNotes.set(job.tool.name, cutShort);
    else if (job.fuzzed) session.ledger.played.add(`call:${job.tool.name}`);
  }
}

export function describeJobs(jobs: Job[]): PlannedTraffic[] {
  return jobs.map((job) => {
    const [name, tool, messages] =
      'script' in job
        ? [job.script.name, job.script.call?.tool, job.script.steps.length]
        : ['call', job.tool.name, job.inputs.length];
    return {
      name,
      era: job.side.peer.era,
      ...(tool !== undefined && { tool }),
      messages,
      checks: job.checks.map(({ id }) => id),
    };
  });
}

/** The stand-in for a session with a server that refused us. It knows nothing but the address. */
export async function outsiderSession(link: Link, ledger: Ledger, checks: LiveCheck[]): Promise<Session> {
  const peer = await peerOf({ era: 'legacy', hello: {}, lists: new Map() }, false, link, ledger);
  const sides = [{ peer, wire: createWire('legacy', idsFrom(1_000_001)) }];
  return {
    player: new Player(link, true),
    observer: new Observer(checks, ledger, link.target),
    ledger,
    sides,
    decisions: new Map(),
    generated: new Map(),
  };
}

/** Judges how a server that refused us tells clients to authorize. */
export async function runBeforeAuth(link: Link, ledger: Ledger, wanted: LiveCheck[]): Promise<void> {
  if (trafficRefusal(link.target, link.config.policy, false) !== undefined) return;
  const early = (check: LiveCheck) =>
    (check.scenarios ?? []).flatMap((scenario) =>
      typeof scenario !== 'string' && scenario.beforeAuth ? scenario : [],
    );
  const { player, observer, sides } = await outsiderSession(
    link,
    ledger,
    wanted.filter((check) => early(check).length > 0),
  );
  for (const stage of sides) {
    for (const scenario of new Set(
      observer.checks.filter((check) => outOfScope(check, stage.peer) === undefined).flatMap(early),
    )) {
      const steps = scenario.steps(stage, '');
      if (!Array.isArray(steps)) continue;
      const script = {
        name: scenario.name,
        era: stage.peer.era,
        connection: 'bare' as const,
        invalid: scenario.invalid,
        steps,
      };
      await observer.observe(
        await player.attempt(script, { more: followUpOf({ scenario, script, stage }), sparing: true }),
        stage.peer,
      );
    }
  }
}
