// What a correct server may be put through, or put its client through. None of it is a fault, and any of it can be
// combined with --break. Given as --conditions JSON, with any of these keys:
//
//   seed             of every random choice
//   delayMs          each message waits up to this long, so replies overtake each other
//   lateMs           a message that draws an error without an id waits this much longer
//   throttle         the form in which requests are turned away: a key of THROTTLES
//   throttleShare    the share of requests that is
//   limit            [requests, ms]: or those past a rate limit
//   blocked          or every request with this method
//   lossShare        the share of HTTP requests before which every session is forgotten
//   sessionRequests  or how many requests a session lasts
//   lostStatus       the status for a forgotten session, in place of 404
//   callStatus       the HTTP status that a gateway answers each tools/call with
//   backendError     what every tool says instead of running
//   without          the name of a tool that is not listed
//   loadMs           until then only the first tool is listed, or `loadedFirst` of them
//   exitMs           it throws this long after its start
import { setTimeout as sleep } from 'node:timers/promises';
import { failure, notification, textResult } from './protocol.js';
import { respond } from './respond.js';

/** An `outcome` is a JSON-RPC reply. A `status` comes from a gateway, so it needs HTTP. */
export const THROTTLES = {
  words: { outcome: failure(-32000, 'Rate limit exceeded. Try again in 40 ms.') },
  code: { outcome: failure(429, 'Not now') },
  data: { outcome: failure(-32001, 'Later, please', { retryAfterMs: 30 }) },
  result: { outcome: { result: { ...textResult('Too many requests'), isError: true } }, only: 'tools/call' },
  429: { status: 429, headers: { 'retry-after': '0' } },
  'bare-429': { status: 429 },
  503: { status: 503, headers: { 'retry-after': '0' } },
  'bare-503': { status: 503 },
  403: { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '0' } },
};

export function randomFrom(seed) {
  let state = seed + 1;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function methodOf(text) {
  return /"method":"([^"]*)"/.exec(text.slice(0, 200))?.[1];
}

function drawsErrorWithoutId(text) {
  return !/^\{.{0,20}"id":[\d"]/.test(text) && !methodOf(text)?.startsWith('notifications/');
}

function limiter([most, windowMs] = [Infinity, 0]) {
  let [opened, used] = [0, 0];
  return () => {
    if (Date.now() - opened > windowMs) [opened, used] = [Date.now(), 0];
    return ++used > most;
  };
}

/** The hooks, with these conditions in front of them. */
export function underConditions(hooks, conditions) {
  const {
    seed = 0,
    delayMs = 0,
    lateMs = 0,
    throttleShare = 0,
    lossShare = 0,
    loadMs,
    loadedFirst = 1,
  } = conditions;
  const random = randomFrom(seed);
  const form = THROTTLES[conditions.throttle] ?? {};
  const overLimit = limiter(conditions.limit);
  const throttled = (method) =>
    (conditions.blocked && method === conditions.blocked) || overLimit() || random() < throttleShare;
  const uses = new Map();
  let loaded = loadMs === undefined;
  let announce;

  return {
    ...hooks,
    start(server) {
      if (conditions.exitMs) setTimeout(failToStart, conditions.exitMs);
      if (!loaded) setTimeout(() => ((loaded = true), announce?.()), loadMs).unref();
      hooks.start?.(server);
    },
    pause: (text) => sleep(random() * delayMs + (drawsErrorWithoutId(text) ? lateMs : 0)),
    tools(tools, context) {
      const listed = (hooks.tools?.(tools, context) ?? tools).filter(
        ({ name }) => name !== conditions.without,
      );
      return loaded ? listed : listed.slice(0, loadedFirst);
    },
    request(message, context) {
      const { method, id } = message;
      if (method === 'initialize' && !context.http && context.server.era !== 'modern')
        announce = () => context.send(notification('notifications/tools/list_changed', {}));
      const answerable = id !== undefined && id !== null && (form.only ?? method) === method;
      if (form.outcome && answerable && throttled(method)) return structuredClone(form.outcome);
      if (conditions.backendError && method === 'tools/call' && !/no_such/.test(message.params?.name))
        return { result: { ...textResult(conditions.backendError), isError: true } };
      return hooks.request?.(message, context);
    },
    http(request, response, server) {
      const method = methodOf(request.body);
      const session = request.headers['mcp-session-id'];
      if (form.status && throttled(method))
        return respond(request, response, form.status, undefined, form.headers);
      if (conditions.callStatus && method === 'tools/call')
        return respond(request, response, conditions.callStatus);
      uses.set(session, (uses.get(session) ?? 0) + 1);
      if (uses.get(session) > conditions.sessionRequests) server.sessions.delete(session);
      if (random() < lossShare) server.sessions.clear();
      if (conditions.lostStatus && session && !server.sessions.has(session))
        return respond(request, response, conditions.lostStatus);
      return hooks.http?.(request, response, server);
    },
  };
}

function failToStart() {
  const fields = Array.from({ length: 30 }, (_, index) => [`field${index}`, index]);
  throw Object.assign(new Error('The database is not there'), Object.fromEntries(fields));
}
