// Matching `--argument` values to a tool's parameters.
import { formsOf, hasType, parametersOf, type Parameter } from '../../detect/parameters.js';
import { UsageError } from '../../model/errors.js';
import type { Tool } from '../../model/inventory.js';
import { isArray } from '../../model/json.js';
import type { GivenArgument } from '../../model/scenario.js';
import { quote, suggestion } from '../../model/text.js';
import { purposeOf } from './actions.js';
import { identifierAt } from './identifiers.js';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Text stays text wherever the parameter takes it. One item stands for a list of it. */
function valueFor(parameter: Parameter, text: string): unknown {
  const takes = (type: string) => formsOf(parameter).some((form) => hasType(form, type));
  const json = parsed(text);
  if (takes('string') || !['array', 'object', 'integer', 'number', 'boolean'].some(takes)) return text;
  if (!takes('array') || isArray(json)) return json ?? text;
  const texts = JSON.stringify(parameter.schema).includes('"string"');
  return [texts ? text : (json ?? text)];
}

/** It says what the tool is to delete, and not merely where. */
function isDoomed(tool: Tool, { name }: Parameter): boolean {
  const { action, noun } = purposeOf(tool);
  const identifier = action === 'delete' ? identifierAt(tool, [name]) : undefined;
  return identifier !== undefined && (identifier.noun ?? noun) === noun;
}

/**
 * By parameter name. A value for this tool outranks one for all, and a later one an earlier. One for all is never
 * what gets deleted.
 */
export function givenFor(tool: Tool, given: readonly GivenArgument[]): Map<string, unknown> {
  const values = new Map<string, unknown>();
  for (const parameter of given.length > 0 ? parametersOf(tool) : []) {
    const own = given.findLast(({ key }) => key === `${tool.name}.${parameter.name}`);
    const match = own ?? given.findLast(({ key }) => key === parameter.name && !isDoomed(tool, parameter));
    if (match && !values.has(parameter.name)) values.set(parameter.name, valueFor(parameter, match.text));
  }
  return values;
}

/** Refuses a value that no listed tool has a parameter for. */
export function checkGiven(tools: readonly Tool[], given: readonly GivenArgument[]): void {
  if (given.length === 0) return;
  const keys = new Set(
    tools.flatMap((tool) => parametersOf(tool).flatMap(({ name }) => [name, `${tool.name}.${name}`])),
  );
  const unknown = given.find(({ key }) => !keys.has(key));
  if (!unknown) return;
  throw new UsageError(
    `--argument names ${quote(unknown.key)}, but no listed tool has such a parameter.${suggestion(unknown.key, keys)} Write NAME=VALUE or TOOL.NAME=VALUE.`,
  );
}
