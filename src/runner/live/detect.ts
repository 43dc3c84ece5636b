import { setTimeout as sleep } from 'node:timers/promises';
import type { IncompleteError } from '../../model/errors.js';
import type { Exchange, Frame, Reply, WireEra } from '../../model/exchange.js';
import type { Era } from '../../model/inventory.js';
import { dig } from '../../model/json.js';
import { hasCode, isAnswered, resultOf } from '../../protocol/replies.js';
import { CODES } from '../../protocol/versions.js';
import type { Connection } from '../../transport/connection.js';
import { within } from '../../transport/within.js';
import { diagnose, isUnauthorized } from './diagnose.js';
import { handshakeTrace, shakeHands, type Handshake } from './handshake.js';
import type { Link } from './link.js';

const NUDGE_AFTER_MS = 500;
const MUTE_GRACE_MS = 300;
/** For a process that has had all the time it needs to start. */
const LAST_CHANCE_MS = 2000;

/** An open connection, and how it was opened. */
export interface Greeting {
  era: Exclude<Era, 'dual'>;
  connection: Connection;
  handshake: Handshake;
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
function discoverMs({ config }: Link): number {
  return Math.min(config.timeoutMs, config.startupMs / 2);
}

/** Waits for `server/discover`. A stdio process that answers a later ping is up, and means to stay mute. */
async function awaitDiscover(link: Link, connection: Connection, asked: Promise<Exchange>): Promise<unknown> {
  if (link.transport !== 'stdio') return within(discoverMs(link), asked);
  if (await within(NUDGE_AFTER_MS, asked)) return;
  const nudge = connection.exchange(connection.wireFor('modern').request('ping'), {
    timeoutMs: link.config.startupMs,
    quiet: true,
  });
  const mute = nudge.then(({ reply }) =>
    hasCode(reply, CODES.methodNotFound) ? asked : sleep(MUTE_GRACE_MS, undefined, { ref: false }),
  );
  return within(discoverMs(link), Promise.race([asked, mute]));
}

export async function greet(
  link: Link,
  era: 'modern' | 'legacy',
  timeoutMs = link.config.startupMs,
): Promise<Greeting> {
  const connection = await link.connect(era);
  return { era, connection, handshake: await shakeHands(connection, timeoutMs) };
}

function replyTo({ handshake }: Greeting): Reply {
  return handshake.exchanges[0].reply;
}

export function agreed(greeting: Greeting): boolean {
  return resultOf(replyTo(greeting)) !== undefined;
}

function failureOf(link: Link, { handshake }: Greeting): IncompleteError {
  return diagnose(link, handshake.exchanges[0], handshake.frames);
}

/** Asks `server/discover`, then `initialize` on the same connection. The greeting may be a refusal. */
async function firstContact(link: Link): Promise<Greeting> {
  const { startupMs } = link.config;
  const connection = await link.connect('legacy');
  const seen: { discover?: Exchange } = {};
  const asked = connection
    .exchange(connection.wireFor('modern').probe(), { timeoutMs: startupMs })
    .then((exchange) => (seen.discover = exchange));
  await awaitDiscover(link, connection, asked);
  const modern = () => seen.discover && isModern(seen.discover.reply) && seen.discover;
  const discover = modern();
  if (discover) {
    connection.era = 'modern';
    return { era: 'modern', connection, handshake: handshakeTrace(connection, 'modern', [discover]) };
  }
  const earlier = seen.discover ? connection.endTrace() : [];
  const handshake = await shakeHands(connection, seen.discover ? startupMs : startupMs - discoverMs(link));
  // It was only slow to start, and has now seen both eras.
  if (modern()) {
    await link.disconnect(connection);
    return greet(link, 'modern');
  }
  handshake.frames.unshift(...earlier.filter(isNoise));
  return { era: 'legacy', connection, handshake };
}

async function listedTools(connection: Connection, era: WireEra, timeoutMs?: number) {
  const step = connection.wireFor(era).request('tools/list');
  return resultOf((await connection.exchange(step, { quiet: true, timeoutMs })).reply);
}

/** A server that refuses or ignores `initialize` may still list its tools. */
async function withoutHandshake(link: Link, refused: Greeting): Promise<Greeting | undefined> {
  const unknown = async (connection: Connection, timeoutMs?: number): Promise<Greeting | undefined> => {
    connection.era = 'legacy';
    const listed = await listedTools(connection, 'legacy', timeoutMs);
    return listed?.tools === undefined
      ? undefined
      : { era: 'unknown', connection, handshake: refused.handshake };
  };
  const reply = replyTo(refused);
  if (reply.kind === 'silence')
    return unknown(refused.connection, Math.min(link.config.timeoutMs, LAST_CHANCE_MS));
  if (!isAnswered(reply) || isUnauthorized(reply)) return undefined;
  const greeting = await greet(link, 'modern');
  if (isModern(replyTo(greeting))) return greeting;
  const listed = await listedTools(greeting.connection, 'modern');
  return listed?.resultType === undefined ? unknown(greeting.connection) : greeting;
}

/** Some legacy servers die or jam on a request that comes before `initialize`. A new process may do better. */
function deservesRestart(link: Link, reply: Reply): boolean {
  if (link.transport === 'stdio') return !(reply.kind === 'closed' && reply.code);
  return link.restartable && !reply.http;
}

/** Tries the HTTP+SSE transport on a URL that refused a POST. Throws if it is such a server, but a broken one. */
async function overSse(link: Link, refusal: Reply): Promise<Greeting | undefined> {
  if (!refusal.http || refusal.kind === 'silence' || isUnauthorized(refusal) || refusal.http.status === 429)
    return undefined;
  link.transport = 'sse';
  const greeting = await greet(link, 'legacy');
  if (agreed(greeting)) return greeting;
  const opened = /event-stream/.test(link.sseOpening?.headers['content-type'] ?? '');
  if (opened && !isAnswered(refusal)) throw failureOf(link, greeting);
  await link.disconnect(greeting.connection);
  link.transport = 'http';
  return undefined;
}

/** Finds a way to talk to the server: the modern era if it has it. Throws with a diagnosis if there is none. */
export async function detect(link: Link): Promise<Greeting> {
  const { timeoutMs, startupMs } = link.config;
  let greeting = await firstContact(link);
  if (greeting.era === 'modern' || agreed(greeting)) return greeting;
  // The first process had the longest time to show what is wrong with it.
  const firstFailure = failureOf(link, greeting);
  if (deservesRestart(link, replyTo(greeting))) {
    const mute = replyTo(greeting).kind === 'silence';
    await link.reset();
    greeting = await greet(link, 'legacy', mute ? Math.min(timeoutMs, startupMs) : startupMs);
    if (agreed(greeting)) return greeting;
  }
  const streamed = await overSse(link, replyTo(greeting));
  if (streamed) return streamed;
  const failure = replyTo(greeting).kind === 'silence' ? firstFailure : failureOf(link, greeting);
  const lastResort = await withoutHandshake(link, greeting);
  if (lastResort) return lastResort;
  throw failure;
}
