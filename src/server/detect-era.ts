import { setTimeout as sleep } from 'node:timers/promises';
import type { IncompleteError } from '../model/errors.js';
import type { Exchange, Frame, Reply, WireEra } from '../model/exchange.js';
import type { Era } from '../model/inventory.js';
import { dig } from '../model/json.js';
import { hasCode, isAnswered, isDenied, resultOf } from '../protocol/replies.js';
import { throttlingOf } from '../protocol/throttling.js';
import { CODES } from '../protocol/versions.js';
import { within } from '../transport/within.js';
import type { Client } from './client.js';
import { diagnose } from './diagnose.js';
import { agreed, handshakeOf, openConnection, shakeHands, type Handshake } from './handshake.js';
import type { ServerInstance } from './instance.js';

const NUDGE_AFTER_MS = 500;
const MUTE_GRACE_MS = 300;
/** For a process that has had all the time it needs to start. */
const LAST_CHANCE_MS = 2000;

/** The era is `unknown` for a server that lists its tools although every handshake fails. */
export interface DetectedEra {
  era: Exclude<Era, 'dual'>;
  handshake: Handshake;
  /** The reply to `server/discover`, if that is what ruled out the modern era. */
  discover?: Exchange;
}

function isModern(reply: Reply): boolean {
  const result = resultOf(reply);
  // A legacy server may answer any method with an empty result.
  if (result) return 'supportedVersions' in result || 'resultType' in result;
  return hasCode(reply, CODES.headerMismatch, CODES.missingCapability);
}

function isNoise(frame: Frame): boolean {
  return frame.prefix !== undefined || dig(frame.value, 'jsonrpc') === undefined;
}

/** How long `server/discover` has the connection to itself. The rest of the start-up time belongs to `initialize`. */
function discoverMs({ config }: ServerInstance): number {
  return Math.min(config.timeoutMs, config.startupMs / 2);
}

/** Waits for `server/discover`. A stdio process that answers a later ping is up, and means to stay mute. */
async function awaitDiscover(
  instance: ServerInstance,
  client: Client,
  asked: Promise<unknown>,
): Promise<unknown> {
  if (instance.transport !== 'stdio') return within(discoverMs(instance), asked);
  if (await within(NUDGE_AFTER_MS, asked)) return;
  const { connection } = client;
  const nudge = connection.exchange(connection.wireFor('modern').request('ping'), {
    timeoutMs: instance.config.startupMs,
    quiet: true,
  });
  const mute = nudge.then((exchange) =>
    hasCode(exchange.reply, CODES.methodNotFound) || throttlingOf(exchange)
      ? asked
      : sleep(MUTE_GRACE_MS, undefined, { ref: false }),
  );
  return within(discoverMs(instance), Promise.race([asked, mute]));
}

async function opened(instance: ServerInstance, era: WireEra, timeoutMs?: number): Promise<DetectedEra> {
  return { era, handshake: await openConnection(instance, era, timeoutMs) };
}

function replyTo({ handshake }: DetectedEra): Reply {
  return handshake.opening.reply;
}

function failureOf(instance: ServerInstance, { handshake }: DetectedEra): IncompleteError {
  return diagnose(instance, handshake.opening, handshake.trace.frames);
}

/** Asks `server/discover`, then `initialize` on the same connection. The handshake may be a refusal. */
async function firstContact(instance: ServerInstance): Promise<DetectedEra> {
  const { startupMs } = instance.config;
  const client = await instance.connect('legacy');
  const { connection } = client;
  const seen: { discover?: Exchange } = {};
  const asked = client
    .sendPatiently(connection.wireFor('modern').probe(), { timeoutMs: startupMs })
    .then((exchange) => (seen.discover = exchange));
  await awaitDiscover(instance, client, asked);
  // A server that told us to wait is not mute.
  if (instance.backoff.waitedMs > 0) await asked;
  const modern = () => seen.discover && isModern(seen.discover.reply) && seen.discover;
  const discover = modern();
  if (discover) {
    connection.era = 'modern';
    return { era: 'modern', handshake: handshakeOf(client, discover) };
  }
  const earlier = seen.discover ? connection.endTrace() : [];
  const handshake = await shakeHands(client, seen.discover ? startupMs : startupMs - discoverMs(instance));
  // It was only slow to start, and has now seen both eras.
  if (modern()) {
    await instance.disconnect(client);
    return opened(instance, 'modern');
  }
  handshake.trace.frames.unshift(...earlier.filter(isNoise));
  return { era: 'legacy', handshake, discover: seen.discover };
}

async function listedTools(client: Client, era: WireEra, timeoutMs?: number) {
  const step = client.connection.wireFor(era).request('tools/list');
  return resultOf((await client.sendPatiently(step, { quiet: true, timeoutMs })).reply);
}

/** A server that refuses or ignores `initialize` may still list its tools. */
async function withoutHandshake(
  instance: ServerInstance,
  refused: DetectedEra,
): Promise<DetectedEra | undefined> {
  const unknown = async (client: Client, timeoutMs?: number): Promise<DetectedEra | undefined> => {
    client.connection.era = 'legacy';
    const listed = await listedTools(client, 'legacy', timeoutMs);
    return listed?.tools === undefined
      ? undefined
      : { era: 'unknown', handshake: { ...refused.handshake, client } };
  };
  const reply = replyTo(refused);
  if (reply.kind === 'silence')
    return unknown(refused.handshake.client, Math.min(instance.config.timeoutMs, LAST_CHANCE_MS));
  if (!isAnswered(reply) || isDenied(reply)) return undefined;
  const modern = await opened(instance, 'modern');
  if (isModern(replyTo(modern))) return modern;
  const listed = await listedTools(modern.handshake.client, 'modern');
  return listed?.resultType === undefined ? unknown(modern.handshake.client) : modern;
}

/** Some legacy servers die or jam on a request that comes before `initialize`. A new process may do better. */
function deservesRestart({ transport, launcher }: ServerInstance, reply: Reply): boolean {
  if (transport === 'stdio') return !(reply.kind === 'closed' && reply.code);
  return launcher.restartable && !reply.http;
}

/** Tries the HTTP+SSE transport on a URL that refused a POST. Throws if it is such a server, but a broken one. */
async function overSse(instance: ServerInstance, refusal: Reply): Promise<DetectedEra | undefined> {
  if (!refusal.http || refusal.kind === 'silence' || isDenied(refusal)) return undefined;
  const { launcher } = instance;
  launcher.transport = 'sse';
  const streamed = await opened(instance, 'legacy');
  if (agreed(streamed.handshake)) return streamed;
  const isStream = /event-stream/.test(launcher.sseOpening?.headers['content-type'] ?? '');
  if (isStream && !isAnswered(refusal)) throw failureOf(instance, streamed);
  await instance.disconnect(streamed.handshake.client);
  launcher.transport = 'http';
  return undefined;
}

/** Finds a way to talk to the server: the modern era if it has it. Throws with a diagnosis if there is none. */
export async function detectEra(instance: ServerInstance): Promise<DetectedEra> {
  const { timeoutMs, startupMs } = instance.config;
  let attempt = await firstContact(instance);
  if (attempt.era === 'modern' || agreed(attempt.handshake)) return attempt;
  // The first process had the longest time to show what is wrong with it.
  const firstFailure = failureOf(instance, attempt);
  if (throttlingOf(attempt.handshake.opening)) throw firstFailure;
  if (deservesRestart(instance, replyTo(attempt))) {
    const mute = replyTo(attempt).kind === 'silence';
    await instance.reset();
    attempt = await opened(instance, 'legacy', mute ? Math.min(timeoutMs, startupMs) : startupMs);
    if (agreed(attempt.handshake)) return attempt;
  }
  const streamed = await overSse(instance, replyTo(attempt));
  if (streamed) return streamed;
  const failure = replyTo(attempt).kind === 'silence' ? firstFailure : failureOf(instance, attempt);
  const lastResort = await withoutHandshake(instance, attempt);
  if (lastResort) return lastResort;
  throw failure;
}
