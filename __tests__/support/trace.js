import { programOf } from '../../src/protocol/programs.js';
import { replyFrom } from '../../src/protocol/replies.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { inventoryOf } from './judge.js';

/** @import { LiveCheck } from '../../src/model/check.js' */
/** @import { Exchange, Step, Trace } from '../../src/model/exchange.js' */
/** @import { DiscoveredServer, Scenario } from '../../src/model/scenario.js' */

export const SILENCE = { kind: 'silence' };

export const result = (value) => ({ result: value });
export const error = (code, message = 'Refused') => ({ error: { code, message } });
export const text = (value, extra) => result({ content: [{ type: 'text', text: value }], ...extra });

export function status(code, { body = '', headers = {} } = {}) {
  return { kind: 'status', http: { status: code, headers, body } };
}

/** @returns {DiscoveredServer} */
export function serverWith({ tools = [], ...overrides } = {}) {
  return {
    era: 'legacy',
    version: '2025-11-25',
    transport: 'stdio',
    dual: false,
    advertised: [],
    capabilities: {},
    session: false,
    inventory: inventoryOf(tools),
    pages: { tools: [{ tools }], prompts: [], resources: [], resourceTemplates: [] },
    concurrency: 8,
    maxResultTokens: 25_000,
    secretsIn: () => [],
    outputFaults: () => undefined,
    ...overrides,
  };
}

/**
 * `answer` is a Reply, or a `result` or `error` with optional `http` and the `sent` messages before it.
 * @param {Step} step
 * @returns {Exchange}
 */
export function exchangeOf(step, answer) {
  const { sent = [], http, ...outcome } = answer;
  const message = outcome.kind ? undefined : { jsonrpc: '2.0', id: step.ids[0], ...outcome };
  const reply = { ...(message ? replyFrom(message, step.method) : outcome), ...(http && { http }) };
  const frames = [...sent, ...(message ? [message] : [])].map((value) => ({
    text: JSON.stringify(value),
    value,
  }));
  return { step, reply, frames };
}

/**
 * @param {LiveCheck} check
 * @param {Omit<Trace, 'frames'>} trace
 * @param {DiscoveredServer} server
 */
function verdict(check, trace, server) {
  const frames = trace.exchanges.flatMap((exchange) => exchange.frames);
  const judgement = check.judge({ trace: { ...trace, frames }, server });
  if ('outcome' in judgement) return judgement.outcome;
  return [...judgement].map((seen) => ({ severity: check.severity, ...seen }));
}

/**
 * Runs a scenario's program against `answer(step, index)`, with no server. Returns the exchanges, or why it cannot run.
 * @param {Scenario} scenario
 * @param {DiscoveredServer} server
 */
export function runAgainst(scenario, variant, answer, server, call = undefined) {
  const program = programOf(
    scenario.steps({ server, wire: createWire(server.era, idsFrom(1)), call }, variant),
  );
  /** @type {Exchange[]} */
  const exchanges = [];
  for (let turn = program.next(); ;) {
    if (turn.done === true) return turn.value ?? exchanges;
    const sent = exchanges.length;
    for (const step of turn.value)
      exchanges.push(
        exchangeOf(step, typeof answer === 'function' ? answer(step, exchanges.length) : answer),
      );
    turn = program.next(exchanges.slice(sent));
  }
}

/**
 * What a check observes when one of its scenarios gets these answers, or the outcome when nothing was tested.
 * @param {LiveCheck} check
 */
export function play(check, name, answer, server = serverWith(), call = undefined) {
  const [base, variant = ''] = name.split(':');
  const scenarios = check.scenarios.filter((candidate) => typeof candidate !== 'string');
  const exchanges = runAgainst(
    scenarios.find((candidate) => candidate.name === base),
    variant,
    answer,
    server,
    call,
  );
  if ('outcome' in exchanges) return exchanges.outcome;
  return verdict(check, { name, era: server.era, connection: 'shared', exchanges }, server);
}

/**
 * The same for one fuzz call of `tool`.
 * @param {LiveCheck} check
 */
export function judgeCall(check, answer, { tool = { name: 'get_note' }, server = {}, ...call } = {}) {
  const made = { tool: tool.name, arguments: {}, valid: true, mustReject: false, ...call };
  const discovered = serverWith({ tools: [tool], ...server });
  const step = createWire('legacy', idsFrom(1)).call(inventoryOf([tool]).tools[0], made.arguments);
  const exchanges = [exchangeOf(step, answer)];
  return verdict(
    check,
    { name: 'call', era: discovered.era, connection: 'shared', call: made, exchanges },
    discovered,
  );
}

export const severities = (observed) =>
  Array.isArray(observed) ? observed.map((seen) => seen.severity) : observed;

export const byId = (checks) => Object.fromEntries(checks.map((check) => [check.id, check]));
