import { CrashCauses, shrink, type FuzzInput, type Survives } from '../../fuzz/index.js';
import type { LiveCheck } from '../../model/check.js';
import type { Script, Trace } from '../../model/exchange.js';
import type { Sighting } from '../../results/ledger.js';
import { attemptAndRecover, play, SETTLE_MS, type Outcome } from './blame.js';
import type { CallJob } from './plan.js';
import type { Session } from './session.js';

const SHRINK_BUDGET = 50;
const MOST_UNANSWERED = 2;
/** Each crash costs two restarts. */
const MOST_CRASHES = 6;
/** A call is slow past this share of the timeout, and a tool's slow calls may take this many timeouts in all. */
const SLOW_SHARE = 0.1;
const SLOW_ALLOWANCE = 2;

/** `inputs` is its own copy, which may grow while it is walked. */
type Fuzzing = CallJob & { causes: CrashCauses };

function scriptFor({ side: { peer, wire }, tool }: Pick<CallJob, 'side' | 'tool'>, input: FuzzInput): Script {
  const { valid, mustReject, fault } = input;
  const call = { tool: tool.name, arguments: input.arguments, valid, mustReject, fault };
  return {
    name: 'call',
    era: peer.era,
    connection: 'shared',
    call,
    steps: [wire.call(tool, input.arguments)],
  };
}

function wentUnanswered({ exchanges, casualty }: Trace): boolean {
  return casualty?.kind === 'hang' || exchanges[0]?.reply.kind === 'silence';
}

/** A crash that came after the reply is given time to come again. */
function settleFor({ casualty, exchanges }: Trace): number {
  return casualty && exchanges[0]?.reply.kind !== 'closed' ? 4 * SETTLE_MS : 0;
}

function survivalAfter({ player }: Session, job: CallJob, crash: Trace): Survives {
  return async (input) => {
    const script = scriptFor(job, { arguments: input, valid: true, mustReject: false, origin: 'random' });
    const { trace } = await attemptAndRecover(player, script, { settleMs: settleFor(crash) });
    return trace.casualty === undefined;
  };
}

/** The same sighting on the smallest input that still shows it. */
async function minimize(
  session: Session,
  job: Fuzzing,
  trace: Trace,
  first: Sighting,
  check: LiveCheck,
): Promise<[Sighting, Trace]> {
  const { player, observer } = session;
  const { side } = job;
  const { call, casualty } = trace;
  const tool = side.peer.server.tools.find(({ name }) => name === call?.tool);
  let best: [Sighting, Trace] = [first, trace];
  if (!call || !tool || wentUnanswered(trace) || (casualty && !player.link.restartable)) return best;
  const settleMs = settleFor(trace);
  let stalled = false;
  const stillFails = async (candidate: FuzzInput) => {
    if (stalled || (tool.name === job.tool.name && job.causes.repeats(candidate.arguments))) return false;
    const outcome = await attemptAndRecover(player, scriptFor({ side, tool }, candidate), { settleMs });
    if (outcome.lost) await observer.observeAll(outcome, side.peer);
    stalled = wentUnanswered(outcome.trace);
    const same = observer
      .verdict(check, outcome.trace, side.peer)
      ?.sightings.find(({ key, severity }) => key === first.key && severity === first.severity);
    if (same) best = [same, outcome.trace];
    return same !== undefined;
  };
  await shrink(tool, { ...call, origin: 'random' }, stillFails, SHRINK_BUDGET);
  return best;
}

/** Minimizes a sighting, and for a crash names the argument that it depends on. A known crash is not shrunk again. */
async function explain(
  session: Session,
  job: Fuzzing,
  trace: Trace,
  first: Sighting,
  check: LiveCheck,
): Promise<[Sighting, Trace]> {
  const { player, observer } = session;
  const { call, casualty } = trace;
  if (call?.tool !== job.tool.name || casualty?.kind !== 'crash' || !player.link.restartable)
    return minimize(session, job, trace, first, check);
  const survives = survivalAfter(session, job, trace);
  const { causes } = job;
  const causesBefore = causes.count;
  const known = await causes.recognize(call.arguments, survives);
  if (known && call.valid) causes.avoid(known);
  const [sighting, least] = known ? [first, trace] : await minimize(session, job, trace, first, check);
  const leastCall = least.call ?? call;
  const cause = known ?? (await causes.learn(leastCall.arguments, survives));
  // Shrinking can stray into another bug. The input then gets a second turn, with that one known.
  if (causes.count > causesBefore && least !== trace && !(await causes.recognize(call.arguments, survives)))
    job.inputs.push({ ...call, origin: 'systematic' });
  const explained = { ...least, call: { ...leastCall, cause } };
  return [observer.verdict(check, explained, job.side.peer)?.sightings[0] ?? sighting, explained];
}

async function judge(session: Session, job: Fuzzing, outcome: Outcome, shrinks: boolean): Promise<void> {
  for (const trace of [outcome.culprit, outcome.trace]) {
    const refine = trace && shrinks ? explain.bind(undefined, session, job, trace) : undefined;
    if (trace) await session.observer.observe(trace, job.side.peer, refine);
  }
  session.observer.conclude(outcome);
}

/** Calls one tool with each input, one at a time. Returns why it stopped early, if it did. */
export async function callTool(session: Session, calls: CallJob): Promise<string | undefined> {
  const causes = new CrashCauses(calls.tool, calls.inputs[0]?.arguments ?? {});
  const job = { ...calls, inputs: [...calls.inputs], causes };
  const { player, ledger } = session;
  const { timeoutMs } = player.link.config;
  const { era } = job.side.peer;
  let [unanswered, crashes, slowMs] = [0, 0, 0];
  for (const [index, planned] of job.inputs.entries()) {
    if (unanswered >= MOST_UNANSWERED || slowMs >= SLOW_ALLOWANCE * timeoutMs)
      return 'Its calls stopped early, because it is slow to answer.';
    if (crashes >= MOST_CRASHES) return 'Its calls stopped early, because it keeps crashing the server.';
    const input = causes.adapt(planned);
    if (!input) continue;
    await player.ready(era);
    ledger.called.add(job.tool.name);
    const began = performance.now();
    const outcome = await play(player, scriptFor(job, input));
    const { trace, culprit, unconfirmed } = outcome;
    const died = [trace.casualty, culprit?.casualty, unconfirmed].find(Boolean);
    const elapsed = died ? 0 : performance.now() - began;
    const slow = elapsed > SLOW_SHARE * timeoutMs;
    if (slow) slowMs += elapsed;
    if (died) crashes += culprit || died.kind === 'hang' ? MOST_CRASHES : 1;
    if (wentUnanswered(trace)) unanswered++;
    await judge(session, job, outcome, !slow);
    const doomed = index === 0 && trace.casualty?.kind === 'crash' && player.link.restartable;
    if (doomed && !(await causes.rebase(job.inputs, survivalAfter(session, job, trace))))
      crashes = MOST_CRASHES;
    // Work that goes on after its cancellation would be held against the next call.
    if (wentUnanswered(trace) && player.link.transport === 'stdio') await player.dropShared();
    if (trace.exchanges[0]?.reply.http?.status === 429)
      return 'Its calls stopped early, because the server keeps answering HTTP 429.';
  }
  // A crash can come just after the last reply.
  const settle: Script = { name: 'idle', era, connection: 'shared', steps: [] };
  if (player.sharedEra === era)
    await judge(session, job, await play(player, settle, { settleMs: SETTLE_MS / 3 }), true);
  return causes.avoidsArguments
    ? 'Some inputs were left out, because one argument keeps crashing the server.'
    : undefined;
}
