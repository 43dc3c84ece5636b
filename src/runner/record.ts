import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config/resolve.js';
import { parsedBody } from '../config/saved-traffic.js';
import { IncompleteError, UsageError } from '../model/errors.js';
import type { Exchange, Step } from '../model/exchange.js';
import { canonicalJson } from '../model/json.js';
import type { RecordedExchange, Recording, ReplayResult } from '../model/saved.js';
import type { Target } from '../model/target.js';
import { isAnswered, messagesOf } from '../protocol/replies.js';
import { frameOfText } from '../transport/frames.js';
import { ledgerFor, secretsOf, underDeadline, withLink } from './fleet.js';
import { mayCallTool } from './call-gate.js';
import type { Ledger } from '../results/ledger.js';
import { diagnose } from './live/diagnose.js';
import type { Link } from './live/link.js';
import { survey } from './live/server.js';
import { openSession } from './live/session.js';
import { checkNamedTools, checkPolicy, trafficRefusal } from './call-policy.js';

/** A recording sends nothing but its own lines, so silence is established by waiting this long. */
const SILENCE_MS = 250;
const HUGE = 100_000;

/** Refuses, before any request, steps that the policy does not allow for this target. */
export function checkTraffic(steps: Step[], target: Target, config: Config, disruptive = false): void {
  checkPolicy(config.policy, [target]);
  const rough = steps.some(
    (step) => step.body !== undefined && (step.body.length > HUGE || parsedBody(step) === undefined),
  );
  const refusal = trafficRefusal(target, config.policy, disruptive || rough);
  if (refusal !== undefined) throw new UsageError(refusal);
}

/** Runs work on one target, with its secrets masked in any error. */
export async function withServer<Result>(
  target: Target,
  config: Config,
  work: (link: Link, ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  const ledger = ledgerFor(target, secretsOf({ entries: [target] }));
  try {
    return await underDeadline(config, ({ signal }) =>
      withLink(target, config, signal, (link) => work(link, ledger)),
    );
  } catch (error) {
    if (error instanceof IncompleteError || error instanceof UsageError)
      error.message = ledger.secrets.mask(error.message);
    throw error;
  }
}

/** Puts secrets back into saved steps, escaped as their place needs. */
export function rebind(steps: Step[], { secrets }: Ledger): Step[] {
  return steps.map((step) => {
    const headers = Object.entries(step.http?.headers ?? {}).map(
      ([name, value]) => [name, value && secrets.unmask(value)] as const,
    );
    const body = step.body && secrets.unmask(step.body, (value) => JSON.stringify(value).slice(1, -1));
    return {
      ...step,
      body,
      ...(step.http && { http: { ...step.http, headers: Object.fromEntries(headers) } }),
    };
  });
}

async function sendAll(link: Link, ledger: Ledger, steps: Step[]): Promise<Recording> {
  // The gate needs the tool list, and an HTTP target needs its transport found out.
  if (link.transport !== 'stdio' || steps.some(mayCallTool)) {
    const { player, decisions } = await openSession(await survey(link, ledger), ledger, []);
    checkNamedTools(link.config.policy, [...decisions.keys()]);
    await player.dropShared();
  }
  for (const step of steps) link.gate.check(step);
  const era = steps[0]?.http?.headers?.['Mcp-Method'] === undefined ? 'legacy' : 'modern';
  const connection = await link.connect(era);
  connection.allowForStartup(link.config.startupMs);
  const exchanges: Exchange[] = [];
  for (const step of steps) {
    const brief = step.expect === 'maybe' && link.transport !== 'http';
    exchanges.push(
      await connection.exchange(step, { barrier: false, timeoutMs: brief ? SILENCE_MS : undefined }),
    );
  }
  const [first] = exchanges;
  if (first?.reply.kind === 'closed' && first.reply.code) throw diagnose(link, first);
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
    target: ledger.secrets.maskDeep(link.target),
    era,
    ...ledger.secrets.maskDeep(traffic, true),
  };
}

/** Sends the steps as they are, with no handshake of ours, and keeps all that comes back. */
export function record(steps: Step[], target: Target, config: Config): Promise<Recording> {
  checkTraffic(steps, target, config);
  return withServer(target, config, (link, ledger) => sendAll(link, ledger, rebind(steps, ledger)));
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
  target: Target,
  config: Config,
): Promise<ReplayResult> {
  const later = await record(
    earlier.exchanges.map(({ sent }) => sent),
    target,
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
