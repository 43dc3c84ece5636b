import { setTimeout as sleep } from 'node:timers/promises';
import { parsedBody } from '../config/saved-traffic.js';
import type { Exchange, Reply, ServerFailure, Step, Trace } from '../model/exchange.js';
import type { Program, ScenarioRun } from '../model/scenario.js';
import { asObject, dig } from '../model/json.js';
import { inconclusive, isGatewayFailure, NO_SECOND_CONNECTION } from '../protocol/inconclusive.js';
import { isAnswered } from '../protocol/replies.js';
import { reached } from '../protocol/tool-results.js';
import { throttlingByStatus } from '../protocol/throttling.js';
import type { SandboxedServer } from '../sandbox/sandboxed-server.js';
import type { Client } from '../server/client.js';
import { NoConnection, type Connections } from '../server/connections.js';
import { markCrowdedOut } from '../server/crowding.js';
import { remember } from './history.js';
import { prepared, useUp } from './setups.js';
import { Speakers } from './speakers.js';

/** How often a scenario is sent while something other than the server's own answer gets in its way. */
const TRIES = { session: 3, socket: 2 };

export interface ExecuteOptions {
  /** How long to let a late crash happen before looking. */
  settleMs?: number;
  /** Sends no liveness probe unless a step went unanswered. */
  sparing?: boolean;
}

/** The sandbox watches one step at a time, and steps that overlap as one. */
async function sendWatched(sandbox: SandboxedServer, speakers: Speakers, steps: Step[]): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  while (exchanges.length < steps.length) {
    const rest = steps.slice(exchanges.length);
    const together = rest[0]?.overlap ? rest : rest.slice(0, 1);
    exchanges.push(...(await sandbox.watch(together, () => speakers.sendAll(together))));
  }
  return exchanges;
}

async function runProgram(
  connections: Connections,
  client: Client,
  program: Program,
): Promise<Pick<Trace, 'exchanges' | 'cutShort' | 'secondFrames'>> {
  const { sandbox } = connections.instance;
  const exchanges: Exchange[] = [];
  const speakers = new Speakers(connections, client);
  let turn = program.next();
  while (!turn.done) {
    const replies = await (sandbox
      ? sendWatched(sandbox, speakers, turn.value)
      : speakers.sendAll(turn.value));
    exchanges.push(...replies);
    for (const exchange of replies) connections.onExchange?.(exchange);
    turn = program.next(replies);
  }
  const secondFrames = await speakers.dismiss();
  return { exchanges, ...(turn.value && { cutShort: turn.value }), ...(secondFrames && { secondFrames }) };
}

/** The reply that shows whether the server lives; undefined where none is owed. */
async function probeLife(
  { current }: Connections,
  { connection }: Client,
  { connection: kind, exchanges }: Pick<Trace, 'connection' | 'exchanges'>,
): Promise<Reply | undefined> {
  if (kind === 'last') {
    if (connection.transport === 'stdio') return undefined;
    // A client that a second one has displaced would only wait out another timeout.
    const last = exchanges.findLast(({ step }) => step.client === undefined)?.reply;
    return last?.kind === 'silence' ? last : connection.probe();
  }
  // A scenario may have ended its own session, so on HTTP the shared one is asked.
  if (connection.transport === 'http') return (current?.connection ?? connection).probe();
  // Without a handshake a server owes no answer to a probe.
  return kind === 'bare' ? exchanges.find(({ reply }) => reply.kind === 'closed')?.reply : connection.probe();
}

/** Whether an unanswered probe means that the server is down. Throws if all that is known is that it is out of reach. */
async function failureShownBy(
  probe: Reply,
  connections: Connections,
  { era, secondFrames }: Trace,
): Promise<ServerFailure | undefined> {
  const { transport, launcher } = connections.instance;
  const hang: ServerFailure = { kind: 'hang', detail: 'it stopped answering' };
  // A second client may have taken the first one's place, and the server be alive for a new one.
  const displaced = probe.kind === 'silence' && secondFrames !== undefined;
  if (probe.kind === 'silence' && !displaced) return hang;
  if (displaced || (secondFrames && probe.kind === 'closed')) connections.crowding = { crowded: true };
  if (transport === 'stdio')
    return probe.kind === 'closed' ? { kind: 'crash', detail: probe.detail } : undefined;
  if (probe.http && throttlingByStatus(probe.http)) return undefined;
  // Any other status comes from a living server, and a reset may be one lost socket.
  if (probe.kind !== 'closed' && !isGatewayFailure(probe) && !displaced) return undefined;
  await connections.dropShared();
  try {
    connections.share(await connections.open(era));
    return undefined;
  } catch (error) {
    if (!(error instanceof NoConnection)) throw error;
    if (displaced && error.opening.reply.kind === 'silence') return hang;
    const exited = Boolean(launcher.process?.child.exitCode ?? launcher.process?.child.signalCode);
    if (exited || !error.opening.reply.http)
      return { kind: 'crash', detail: 'it stopped taking connections' };
    if (inconclusive(error.opening)?.reasonCode === 'throttled' || connections.needsRestart(error))
      return undefined;
    throw error;
  }
}

/** A cursor or an id may belong to the session that issued it. */
function blameRenewal(exchange: Exchange): Exchange {
  return exchange.step.references && exchange.reply.kind !== 'result'
    ? { ...exchange, sessionLost: true }
    : exchange;
}

/** The call with the arguments that it was sent with. */
function asSent(call: Trace['call'], exchanges: Exchange[]): Trace['call'] {
  const sent = exchanges.map(({ step }) =>
    step.method === 'tools/call' ? dig(parsedBody(step), 'params') : undefined,
  );
  const params = sent.find((each) => call && dig(each, 'name') === call.tool);
  return call && params !== undefined
    ? { ...call, generated: call.arguments, arguments: asObject(dig(params, 'arguments')) }
    : call;
}

async function executeOnce(
  connections: Connections,
  { program, setup, ...header }: ScenarioRun,
  { settleMs = 0, sparing = false }: ExecuteOptions,
): Promise<{ trace: Trace; renewed: boolean }> {
  // Overlapping clients show nothing more on a server that does not even serve them in turn.
  if (header.connection === 'last' && header.disruptive && (await connections.isCrowded()))
    return {
      trace: { ...header, exchanges: [], frames: [], cutShort: NO_SECOND_CONNECTION },
      renewed: false,
    };
  // A scenario with a connection of its own may lack the credentials or the handshake to prepare anything.
  const maker = setup && (await connections.shared(header.era));
  const made =
    setup && maker && (await prepared(maker, setup, (steps) => runProgram(connections, maker, steps)));
  const client = await connections.take(header);
  const renewalsBefore = client.renewals;
  const sent = made?.cutShort
    ? { exchanges: [], cutShort: made.exchanges.map(inconclusive).find(Boolean) ?? made.cutShort }
    : await runProgram(connections, client, program(made?.exchanges ?? []));
  if (maker && setup.usedUp && sent.exchanges.some(({ reply }) => reached(reply))) useUp(maker, setup);
  // A renewal at the first step only gave the scenario a new session to start in.
  const atStart = sent.exchanges[0]?.earlier?.filter(({ sessionLost }) => sessionLost).length ?? 0;
  const renewed = client.renewals - renewalsBefore > atStart;
  const exchanges = (renewed ? sent.exchanges.map(blameRenewal) : sent.exchanges).map((exchange) =>
    header.connection === 'bare' ? markCrowdedOut(exchange, connections.crowding) : exchange,
  );
  if (settleMs > 0) await sleep(settleMs);
  const spared =
    sparing &&
    !made?.cutShort &&
    exchanges.every(({ reply }) => isAnswered(reply) || reply.kind === 'status');
  // A server that serves nothing beside an open stream has not hung, so its streams are closed first.
  const streamed =
    client.connection.transport === 'http' && exchanges.some(({ step }) => step.expect === 'stream');
  const early = streamed ? client.connection.endTrace() : [];
  const probe = spared ? undefined : await probeLife(connections, client, { ...header, exchanges });
  const call = asSent(header.call, exchanges);
  const frames = [...early, ...client.connection.endTrace()];
  const trace: Trace = {
    ...header,
    ...sent,
    call,
    exchanges,
    frames,
    ...(made && { setup: made.exchanges }),
  };
  if (client === connections.current) remember(client, made?.reused ? { ...trace, setup: [] } : trace);
  await connections.giveBack(client, header);
  // A server that holds the first scenario against the connection would fail every later one.
  if (header.connection === 'first' && probe?.kind === 'error') await connections.dropShared();
  const serverFailure =
    probe && !isAnswered(probe) ? await failureShownBy(probe, connections, trace) : undefined;
  // What an unanswered call goes on to do would be put down to the next one.
  if (exchanges.some(({ activity, reply }) => activity && reply.kind === 'silence'))
    await connections.restart();
  if (!serverFailure) return { trace, renewed };
  await connections.dropShared();
  return { trace: { ...trace, serverFailure }, renewed };
}

/** Runs a scenario, and looks whether the server lived. A failure in the trace is not confirmed yet. */
export async function execute(
  connections: Connections,
  run: ScenarioRun,
  options: ExecuteOptions = {},
): Promise<Trace> {
  for (let tries = 1; ; tries++) {
    const { trace, renewed } = await executeOnce(connections, run, options);
    const lostSession = renewed || trace.exchanges.some(({ sessionLost }) => sessionLost);
    const lostSocket =
      connections.instance.transport !== 'stdio' &&
      trace.exchanges.some(({ reply }) => reply.kind === 'closed');
    const again = (lostSession && tries < TRIES.session) || (lostSocket && tries < TRIES.socket);
    if (trace.serverFailure || !again) return trace;
    if (run.connection === 'shared') await connections.dropShared();
  }
}
