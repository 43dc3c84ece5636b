// From the text of a message to its answer, the same on every transport.
import { isDeclared, runMethod } from './methods.js';
import {
  CAPABILITIES_KEY,
  failure,
  IDENTITY,
  invalidParams,
  isObject,
  LOG_LEVEL_KEY,
  LOG_LEVELS,
  methodNotFound,
  MODERN,
  notification,
  SERVER_INFO_KEY,
  supportedVersions,
  VERSION_KEY,
} from './protocol.js';

const isId = (id) => typeof id === 'string' || Number.isInteger(id);

/** What a connection or a session remembers. */
export const newState = () => ({ initialized: false, tasks: new Map(), streams: new Set() });

export function isModern(message, server) {
  return (
    server.era === 'modern' || (server.era === 'dual' && message?.params?._meta?.[VERSION_KEY] !== undefined)
  );
}

function isWellFormed(message) {
  return (
    isObject(message) &&
    message.jsonrpc === '2.0' &&
    typeof message.method === 'string' &&
    (message.id === undefined || isId(message.id)) &&
    (message.params === undefined || isObject(message.params))
  );
}

function unsupported(requested, server) {
  return failure(-32022, 'Unsupported protocol version', { supported: supportedVersions(server), requested });
}

function modernRefusal({ method, params = {} }, context) {
  const meta = params._meta ?? {};
  if (method === 'initialize') return unsupported(String(params.protocolVersion), context.server);
  if (typeof meta[VERSION_KEY] !== 'string' || !isObject(meta[CAPABILITIES_KEY])) {
    return invalidParams('_meta needs protocolVersion and clientCapabilities');
  }
  const mismatch = context.headerFault?.(context);
  if (mismatch) return failure(-32020, `The ${mismatch} header does not match the body`);
  if (meta[VERSION_KEY] !== MODERN) return unsupported(meta[VERSION_KEY], context.server);
  if (LOG_LEVEL_KEY in meta && !LOG_LEVELS.includes(meta[LOG_LEVEL_KEY]))
    return invalidParams('Unknown log level');
}

function legacyRefusal({ method }, { state }) {
  if (!state.initialized && method !== 'initialize' && method !== 'ping') {
    return failure(-32600, 'Send initialize first');
  }
}

function outcomeOf(message, context) {
  if (isObject(message) && !('method' in message) && ('result' in message || 'error' in message)) return null;
  if (!isWellFormed(message)) return failure(-32600, 'Invalid request');
  if (message.id === undefined) return null;
  const refusal = (context.modern ? modernRefusal : legacyRefusal)(message, context);
  if (refusal) return refusal;
  if (!isDeclared(message.method, context)) return methodNotFound();
  if (!context.modern && context.state.logLevel === 'debug') {
    context.send(notification('notifications/message', { level: 'debug', data: 'Handling a request.' }));
  }
  return runMethod(message, context);
}

function responseTo(message, outcome, { modern }) {
  const response = { jsonrpc: '2.0', id: isId(message?.id) ? message.id : null, ...outcome };
  if (!modern || !isObject(outcome.result)) return response;
  const _meta = { [SERVER_INFO_KEY]: IDENTITY, ...outcome.result._meta };
  return { ...response, result: { resultType: 'complete', ...outcome.result, _meta } };
}

/** Adds `send`, which passes each message through the `outgoing` hook to the link's `write`. */
function contextOf(link, extra) {
  const context = { ...link, ...extra };
  context.send = (message) => {
    const replaced = link.server.hooks.outgoing?.(message, context);
    for (const payload of [replaced ?? message].flat()) context.write(payload, context);
  };
  return context;
}

async function answer(message, link) {
  const { server } = link;
  const modern = isModern(message, server);
  const context = contextOf(link, { request: message, modern, version: modern ? MODERN : server.version });
  if (message?.method === 'tools/call') server.record({ event: 'call', ...loggable(message.params) });
  let outcome = isObject(message) ? await server.hooks.request?.(message, context) : undefined;
  if (outcome === undefined) outcome = await outcomeOf(message, context);
  if (outcome) context.send(responseTo(message, outcome, context));
}

function loggable(params) {
  try {
    return JSON.parse(JSON.stringify({ name: params?.name, arguments: params?.arguments }));
  } catch {
    return { name: String(params.name), tooDeep: true };
  }
}

async function answerBatch(messages, link) {
  const responses = [];
  for (const message of messages)
    await answer(message, { ...link, write: (payload) => responses.push(payload) });
  if (responses.length > 0) link.write(responses, link);
}

/** `link` holds `server`, `state` and `write(payload, context)`. */
export async function receive(original, link) {
  const { server } = link;
  const context = contextOf(link);
  if (server.hooks.pause) await server.hooks.pause(original);
  const replaced = server.hooks.input?.(original, context);
  if (replaced === null) return;
  let message;
  try {
    message = JSON.parse(replaced ?? original);
  } catch {
    context.send({ jsonrpc: '2.0', id: null, ...failure(-32700, 'Parse error') });
    return;
  }
  const batches = server.era !== 'modern' && server.version === '2025-03-26';
  await (batches && Array.isArray(message) && message.length > 0 ? answerBatch : answer)(message, link);
}

export function bytesOf(payload) {
  return Buffer.from(
    typeof payload === 'string' || Buffer.isBuffer(payload) ? payload : JSON.stringify(payload),
  );
}
