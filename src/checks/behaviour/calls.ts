// Reading the tool calls of a trace.
import { errorInText, isErrorEnvelope } from '../../detect/error-text.js';
import type { Exchange, Reply, Step, Trace } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { asArray, asObject, asString, dig, type JsonObject } from '../../model/json.js';
import type { DiscoveredServer } from '../../model/scenario.js';
import { completed } from '../../protocol/replies.js';
import { jsonIn } from '../../protocol/result-values.js';
import { paramsOf } from '../traffic.js';

export function named({ exchanges }: Trace, name: string): Exchange[] {
  return exchanges.filter(({ step }) => step.name === name);
}

export function argumentsOf(step: Step): JsonObject {
  return asObject(dig(paramsOf(step), 'arguments'));
}

export function toolNameOf(step: Step): string {
  return asString(dig(paramsOf(step), 'name')) ?? '';
}

export function toolOf(step: Step, { inventory }: DiscoveredServer): Tool | undefined {
  const name = toolNameOf(step);
  return inventory.tools.find((tool) => tool.name === name);
}

/** The message of an error, or the text blocks of a result, with those of its embedded resources. */
export function textsOf(reply: Reply): string[] {
  if (reply.kind === 'error') return [reply.text];
  return asArray(dig(reply, 'result', 'content')).flatMap(
    (block) => asString(dig(block, 'text')) ?? asString(dig(block, 'resource', 'text')) ?? [],
  );
}

export function structuredOf(reply: Reply): unknown {
  return dig(reply, 'result', 'structuredContent') ?? undefined;
}

/** How a result that has no `isError` shows that it is one, as it reads after "its text". */
export function disguisedError(reply: Reply): string | undefined {
  const [text = '', ...others] = textsOf(reply);
  const value = /^\s*(?:\{|```)/.test(text) ? jsonIn(text) : undefined;
  if (others.length > 0) return undefined;
  return isErrorEnvelope(value ?? structuredOf(reply)) ? 'is an error object' : errorInText(text);
}

/** The call succeeded, and does not say otherwise in its text. */
export function worked(reply: Reply): boolean {
  return completed(reply) && disguisedError(reply) === undefined;
}

export function isRefusal({ kind }: Reply): boolean {
  return kind === 'error' || kind === 'tool-error';
}

/** Every string in a JSON value. */
export function stringsIn(value: unknown): string[] {
  const strings: string[] = [];
  const pending = [value];
  for (const item of pending) {
    if (typeof item === 'string') strings.push(item);
    else if (typeof item === 'object' && item !== null)
      for (const child of Object.values(item)) pending.push(child);
  }
  return strings;
}
