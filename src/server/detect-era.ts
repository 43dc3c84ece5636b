import { setTimeout as sleep } from 'node:timers/promises';
import type { IncompleteError } from '../model/errors.js';
import type { Exchange, Frame, Reply, Trace, WireEra } from '../model/exchange.js';
import type { Era } from '../model/inventory.js';
import { dig } from '../model/json.js';
import { hasCode, isAnswered, isDenied, resultOf } from '../protocol/replies.js';
import { throttlingOf } from '../protocol/throttling.js';
import { CODES } from '../protocol/versions.js';
import { within } from '../transport/within.js';
import type { Client } from './client.js';
import { diagnose, diedOnDiscover } from './diagnose.js';
import { agreed, handshakeOf, openConnection, shakeHands, type Handshake } from './handshake.js';
import type { ServerInstance } from './instance.js';

const NUDGE_AFTER_MS = 500;
const MUTE_GRACE_MS = 300;
/** For a process that has had all the time it needs to start. */
const LAST_CHANCE_MS = 2000;
/** The share of the start-up time after which a silent server is restarted, to tell a jam from a slow start. */
const FIRST_TRY_SHARE = 0.4;
/** The share of a try in which `server/discover` has the connection to itself. The rest belongs to `initialize`. */
const DISCOVER_SHARE = 0.75;

/** The era is `unknown` for a server that lists its tools although every handshake fails. */
export interface DetectedEra {
  era: Exclude<Era, 'dual'>;
  handshake: Handshake;
  /** `server/discover` on a fresh server, and any `initialize` after it. A failure in it has been confirmed. */
  contact?: Trace;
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

function contactOf(era: WireEra, ...exchanges: Exchange[]): Trace {
  // It may mix the eras, so no watcher may hold it to the rules of one.
  return { name: 'first-contact', era, connection: 'bare', invalid: true, exchanges, frames: [] };
}

/** Waits for `server/discover`. A stdio process that answers a later ping is up, and means to stay mute. */
async function awaitDiscover(
  instance: ServerInstance,
  client: Client,
  asked: Promise<unknown>,
  discoverMs: number,
): Promise<unknown> {
  if (instance.transport !== 'stdio') return within(discoverMs, asked);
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
  return within(discoverMs, Promise.race([asked, mute]));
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
async function firstContact(instance: ServerInstance, patienceMs: number): Promise<DetectedEra> {
  const { startupMs, timeoutMs } = instance.config;
  const discoverMs = Math.min(timeoutMs, patienceMs * DISCOVER_SHARE);
  const client = await instance.connect('legacy');
  const { connection } = client;
  const seen: { discover?: Exchange } = {};
  const step = connection.wireFor('modern').probe();
  const asked = client
    .sendPatiently(step, { timeoutMs: startupMs })
    .then((exchange) => (seen.discover = exchange));
  await awaitDiscover(instance, client, asked, discoverMs);
  // A server that told us to wait is not mute.
  if (instance.backoff.waitedMs > 0) await asked;
  const modern = () => seen.discover && isModern(seen.discover.reply) && seen.discover;
  const discover = modern();
  if (discover) {
    connection.era = 'modern';
    return {
      era: 'modern',
      handshake: handshakeOf(client, discover),
      contact: contactOf('modern', discover),
    };
  }
  const earlier = seen.discover ? connection.endTrace() : [];
  const handshake = await shakeHands(client, seen.discover ? patienceMs : patienceMs - discoverMs);
  // It was only slow to start, and has now seen both eras.
  const late = modern();
  if (late) {
    await instance.disconnect(client);
    return { ...(await opened(instance, 'modern')), contact: contactOf('modern', late) };
  }
  handshake.trace.frames.unshift(...earlier.filter(isNoise));
  const question: Exchange = seen.discover ?? { step, reply: { kind: 'silence' }, frames: [] };
  return { era: 'legacy', handshake, contact: contactOf('legacy', question, handshake.opening) };
}

function isUsable({ era, handshake }: DetectedEra): boolean {
  return era === 'modern' || agreed(handshake);
}

/**
 * For a server that failed after `server/discover` and then worked without it. That start may just have been slow or
 * unlucky, so it is asked first once more: only a second failure is its fault, and rules out the modern era.
 */
async function contactAgain(instance: ServerInstance, patienceMs: number): Promise<DetectedEra> {
  await instance.reset();
  const again = await firstContact(instance, patienceMs);
  if (isUsable(again)) return again;
  await instance.reset();
  return { ...(await opened(instance, 'legacy')), contact: again.contact };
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
  if (isModern(replyTo(modern))) return { ...modern, contact: contactOf('modern', modern.handshake.opening) };
  const listed = await listedTools(modern.handshake.client, 'modern');
  return listed?.resultType === undefined ? unknown(modern.handshake.client) : modern;
}

/** Some legacy servers die or jam on a request that comes before `initialize`. A new process may do better. */
function deservesRestart({ transport, launcher }: ServerInstance, reply: Reply): boolean {
  if (transport === 'stdio') return !(reply.kind === 'closed' && reply.code);
  return launcher.restartable && (!reply.http || reply.http.status === 500);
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
  const { startupMs } = instance.config;
  let attempt = await firstContact(
    instance,
    startupMs * (instance.launcher.restartable ? FIRST_TRY_SHARE : 1),
  );
  if (isUsable(attempt)) return attempt;
  const discover = attempt.contact?.exchanges[0]?.reply;
  if (throttlingOf(attempt.handshake.opening)) throw failureOf(instance, attempt);
  if (deservesRestart(instance, replyTo(attempt))) {
    const mute = replyTo(attempt).kind === 'silence';
    await instance.reset();
    const began = performance.now();
    attempt = await opened(instance, 'legacy');
    const ampleMs = 3 * (performance.now() - began) + LAST_CHANCE_MS;
    if (isUsable(attempt)) attempt = await contactAgain(instance, mute ? ampleMs : startupMs);
    if (isUsable(attempt)) return attempt;
  }
  const streamed = await overSse(instance, replyTo(attempt));
  if (streamed) return streamed;
  const failure = diedOnDiscover(instance, discover, replyTo(attempt)) ?? failureOf(instance, attempt);
  const lastResort = await withoutHandshake(instance, attempt);
  if (lastResort) return lastResort;
  throw failure;
}
