import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config/resolve.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { Exchange, Step } from '../model/exchange.js';
import { canonicalJson } from '../model/json.js';
import type { RecordedExchange, Recording, ReplayResult } from '../model/saved.js';
import type { OneServer, Target } from '../model/target.js';
import { isAnswered, messagesOf } from '../protocol/replies.js';
import { throttlingByStatus } from '../protocol/throttling.js';
import type { ServerInstance } from '../server/instance.js';
import type { Connection } from '../transport/connection.js';
import { frameOfText } from '../transport/frames.js';
import { diagnose } from '../server/diagnose.js';
import { mayCallTool } from './call-gate.js';
import { checkNamedTools, checkPolicy, trafficRefusal } from './call-policy.js';
import { resultsBeforeStart, secretsOf, underDeadline, withLease, type Lease } from './fleet.js';
import { prepareAudit } from './live-audit.js';
import { isRough, withSecrets } from './saved-case.js';
import { surveyServer } from './survey.js';

/** A recording sends nothing but its own lines, so silence is established by waiting this long. */
const SILENCE_MS = 250;

/** Refuses, before any request, steps that the policy does not allow for this target. */
export function checkTraffic(steps: Step[], target: Target, config: Config, disruptive = false): void {
  checkPolicy(config.policy, [target]);
  const refusal = trafficRefusal(target, config.policy, disruptive || steps.some(isRough));
  if (refusal !== undefined) throw new UsageError(refusal);
}

/** Runs work on one target, with its secrets masked in any error. */
export async function withServer<Result>(
  { target, secrets }: OneServer,
  config: Config,
  work: (lease: Lease) => Promise<Result>,
): Promise<Result> {
  const start = resultsBeforeStart(target, secretsOf({ entries: [target], secrets }));
  try {
    return await underDeadline(config, ({ signal }) => withLease(target, start, config, signal, work));
  } catch (error) {
    if (error instanceof IncompleteError || error instanceof UsageError)
      error.message = start.secrets.mask(error.message);
    throw error;
  }
}

/** The same bytes go again only where the server turned them away unread. */
async function sendVerbatim(instance: ServerInstance, connection: Connection, step: Step): Promise<Exchange> {
  const brief = step.expect === 'maybe' && instance.transport !== 'http';
  const waitOut = instance.backoff.forStep();
  for (;;) {
    const exchange = await connection.exchange(step, {
      barrier: false,
      timeoutMs: brief ? SILENCE_MS : undefined,
    });
    const { http } = exchange.reply;
    if (!http || !throttlingByStatus(http) || !(await waitOut(exchange))) return exchange;
  }
}

async function sendAll(lease: Lease, steps: Step[]): Promise<Recording> {
  const { instance, gate, start } = lease;
  // The gate needs the tool list, and an HTTP target needs its transport found out.
  if (instance.transport !== 'stdio' || steps.some(mayCallTool)) {
    const { connections, decisions } = await prepareAudit(lease, await surveyServer(lease), []);
    checkNamedTools(instance.config.policy, [...decisions.keys()]);
    await connections.dropShared();
  }
  for (const step of steps) gate.check(step);
  const era = steps[0]?.http?.headers?.['Mcp-Method'] === undefined ? 'legacy' : 'modern';
  const { connection } = await instance.connect(era);
  connection.allowForStartup(instance.config.startupMs);
  const exchanges: Exchange[] = [];
  for (const step of steps) exchanges.push(await sendVerbatim(instance, connection, step));
  const [first] = exchanges;
  if (first?.reply.kind === 'closed' && first.reply.code) throw diagnose(instance, first);
  await sleep(SILENCE_MS);

  const frames = new Set(connection.endTrace());
  const recorded = exchanges.map(({ step, reply, frames: own }): RecordedExchange => {
    const frame = isAnswered(reply)
      ? own.find((each) => messagesOf(each).includes(reply.message))
      : undefined;
    if (frame) frames.delete(frame);
    return { sent: step, reply: reply.kind, status: reply.http?.status, response: frame?.text };
  });
  const traffic = { exchanges: recorded, unprompted: [...frames].map(({ text }) => text) };
  return {
    formatVersion: 1,
    kind: 'recording',
    target: start.secrets.maskTarget(instance.target),
    era,
    ...start.secrets.maskDeep(traffic, true),
  };
}

/** Sends the steps as they are, with no handshake of ours, and keeps all that comes back. */
export function record(steps: Step[], server: OneServer, config: Config): Promise<Recording> {
  checkTraffic(steps, server.target, config);
  return withServer(server, config, (lease) => sendAll(lease, withSecrets(steps, lease.start.secrets)));
}

/** JSON by its meaning, anything else by its text. */
function normal(text: string): string {
  const { value } = frameOfText(text);
  return value === undefined ? text : canonicalJson(value);
}

function summary({ reply, status, response }: RecordedExchange): string {
  return `${status === undefined ? '' : `HTTP ${status} `}${response === undefined ? reply : normal(response)}`;
}

export async function replayRecording(
  earlier: Recording,
  server: OneServer,
  config: Config,
): Promise<ReplayResult> {
  const later = await record(
    earlier.exchanges.map(({ sent }) => sent),
    server,
    config,
  );
  const [before, after] = [earlier, later].map(({ exchanges, unprompted }) => [
    ...exchanges.map(summary),
    unprompted.map(normal).sort().join('\n'),
  ]);
  const differences = [...earlier.exchanges.map(({ sent }) => sent.label), 'other messages']
    .map((step, index) => ({ step, before: before?.[index] ?? '', after: after?.[index] ?? '' }))
    .filter((pair) => pair.before !== pair.after);
  const same = differences.length === 0;
  return { outcome: same ? 'same' : 'different', exitCode: same ? 0 : 1, findings: [], differences };
}
