// Reading the tool calls of a trace.
import type { Exchange, Reply, Step, Trace } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { asObject, asString, dig, type JsonObject } from '../../model/json.js';
import type { DiscoveredServer } from '../../model/scenario.js';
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
