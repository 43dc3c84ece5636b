import { replyFrom } from '../../src/protocol/replies.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { inventoryOf } from './judge.js';

export const SILENCE = { kind: 'silence' };

export const result = (value) => ({ result: value });
export const error = (code, message = 'Refused') => ({ error: { code, message } });
export const text = (value, extra) => result({ content: [{ type: 'text', text: value }], ...extra });

export function status(code, { body = '', headers = {} } = {}) {
  return { kind: 'status', http: { status: code, headers, body } };
}

export function serverWith({ tools = [], ...overrides } = {}) {
  return {
    era: 'legacy',
    version: '2025-11-25',
    transport: 'stdio',
    capabilities: {},
    server: inventoryOf(tools),
    pages: { tools: [{ tools }] },
    concurrency: 8,
    secretsIn: () => [],
    ...overrides,
  };
}

/** `answer` is a Reply, or a `result` or `error` with optional `http` and the `sent` messages before it. */
function exchangeOf(step, answer) {
  const { sent = [], http, ...outcome } = answer;
  const message = outcome.kind ? undefined : { jsonrpc: '2.0', id: step.ids[0], ...outcome };
  const reply = { ...(message ? replyFrom(message, step.method) : outcome), ...(http && { http }) };
  const frames = [...sent, ...(message ? [message] : [])].map((value) => ({
    text: JSON.stringify(value),
    value,
  }));
  return { step, reply, frames };
}

function verdict(check, trace, server) {
  const judgement = check.judge({
    trace: { ...trace, frames: trace.exchanges.flatMap(({ frames }) => frames) },
    server,
  });
  if ('outcome' in judgement) return judgement.outcome;
  return [...judgement].map((seen) => ({ severity: check.severity, ...seen }));
}

/**
 * Plays one of a check's scenarios against `answer(step, index)`, with no server. Returns the observations, or
 * the outcome when nothing was tested.
 */
export function play(check, name, answer, server = serverWith(), call = undefined) {
  const [base, variant] = name.split(':');
  const scenario = check.scenarios.find((candidate) => candidate.name === base);
  const context = { server, wire: createWire(server.era, idsFrom(1)), call };
  const steps = scenario.steps(context, variant);
  if ('outcome' in steps) return steps.outcome;
  const exchanges = [];
  const send = (step) =>
    exchanges.push(exchangeOf(step, typeof answer === 'function' ? answer(step, exchanges.length) : answer));
  steps.forEach(send);
  scenario.followUp?.([...exchanges], context).forEach(send);
  return verdict(check, { name, era: server.era, exchanges }, server);
}

/** The same for one fuzz call of `tool`. */
export function judgeCall(check, answer, { tool = { name: 'get_note' }, server, ...call } = {}) {
  const made = { tool: tool.name, arguments: {}, valid: true, mustReject: false, ...call };
  const step = createWire('legacy', idsFrom(1)).call(tool, made.arguments);
  const trace = { name: 'call', call: made, exchanges: [exchangeOf(step, answer)] };
  return verdict(check, trace, serverWith({ tools: [tool], ...server }));
}

export const severities = (observed) =>
  Array.isArray(observed) ? observed.map((seen) => seen.severity) : observed;

export const byId = (checks) => Object.fromEntries(checks.map((check) => [check.id, check]));
