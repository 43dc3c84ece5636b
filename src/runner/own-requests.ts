// Between a request that the user's code makes and the engine's steps and replies.
import { IncompleteError, messageOf, RequestError, UsageError } from '../model/errors.js';
import type { Exchange, Step } from '../model/exchange.js';
import type { Tool } from '../model/inventory.js';
import { asObject, isObject, type JsonObject } from '../model/json.js';
import type { Wire } from '../model/scenario.js';
import { quote } from '../model/text.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { describeWithText, isAnswered, isDenied, statusOf } from '../protocol/replies.js';
import type { Client } from '../server/client.js';
import type { ServerInstance } from '../server/instance.js';

/** A copy, so that a retry sends what the first try did. */
function asJson(value: unknown, what: string): JsonObject {
  let copy: unknown;
  try {
    copy = isObject(value) ? JSON.parse(JSON.stringify(value)) : undefined;
  } catch (error) {
    throw new UsageError(`${what} must be JSON: ${messageOf(error)}`);
  }
  if (isObject(copy)) return copy;
  throw new UsageError(`${what} must be an object, such as { id: 1 }.`);
}

export function checkToolName(name: unknown): string {
  if (typeof name === 'string') return name;
  throw new UsageError(
    "callTool() takes the name of a tool and then its arguments: callTool('add', { a: 1 }).",
  );
}

export function callStep(wire: Wire, tools: readonly Tool[], name: unknown, args: unknown = {}): Step {
  const label = `the call of ${quote(checkToolName(name))}`;
  const input = asJson(args, 'The arguments of callTool()');
  const tool = tools.find((each) => each.name === name);
  return tool
    ? wire.call(tool, input, { label })
    : wire.request('tools/call', { name, arguments: input }, { label });
}

export function requestStep(wire: Wire, method: unknown, params: unknown): Step {
  if (typeof method !== 'string' || !/^[!-~]+$/.test(method))
    throw new UsageError(
      "request() takes a method and then its params: request('prompts/get', { name: 'a' }).",
    );
  const given = params === undefined ? undefined : asJson(params, 'The params of request()');
  return wire.request(method, given, { label: `the request ${method}`, meta: asObject(given?._meta) });
}

/** Sends steps, which may overlap. No trace is kept of them, so that frames do not pile up to their limit. */
export function senderOn(client: Client): (step: Step) => Promise<Exchange> {
  let open = 0;
  return async (step) => {
    open++;
    const exchange = await client.send(step).finally(() => open--);
    // After silence, the cancellation is still on its way.
    if (open === 0 && isAnswered(exchange.reply)) client.connection.endTrace();
    return exchange;
  };
}

/** What a step got, as a sentence. It is masked. */
export function describeOutcome({ step, reply }: Exchange, { config, mask }: ServerInstance): string {
  const when = reply.kind === 'silence' ? ` within --timeout (${config.timeoutMs / 1000} s)` : '';
  return mask(`${step.label.replace(/^the/, 'The')} got ${describeWithText(reply, mask)}${when}.`);
}

/** The result. An error that the server chose to send is a `RequestError`, and any other end an `IncompleteError`. */
export function resultOrThrow(exchange: Exchange, instance: ServerInstance): JsonObject {
  const { reply, sessionLost } = exchange;
  const outcome = describeOutcome(exchange, instance);
  const doubt = inconclusive(exchange);
  const turnedAway = doubt && (sessionLost === true || (statusOf(reply) > 400 && statusOf(reply) !== 404));
  if (turnedAway || !isAnswered(reply)) {
    const message = doubt ? `${outcome} ${doubt.reason}` : instance.mask(instance.explain(outcome));
    throw new IncompleteError(
      message,
      isDenied(reply) && doubt?.reasonCode === 'denied' ? 'needs-auth' : undefined,
    );
  }
  if (reply.kind === 'error')
    throw new RequestError(
      outcome,
      typeof reply.code === 'number' ? reply.code : NaN,
      instance.maskDeep(reply.data),
    );
  if (isObject(reply.result)) return reply.result;
  throw new IncompleteError(`${outcome} That result is not an object.`);
}
