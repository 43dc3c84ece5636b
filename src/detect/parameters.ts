import type { Tool } from '../model/inventory.js';
import { asArray, asString, dig, isArray, isObject, type JsonObject } from '../model/json.js';
import { memoize } from '../model/collections.js';
import { resolveRef } from '../schema/refs.js';
import { childrenOf, type SchemaNode } from '../schema/walk.js';
import { wordsOf } from './words.js';

const JSON_TYPES = 7;
const ROOT = '/inputSchema';
const UNIONS = new Set(['anyOf', 'oneOf']);
const ITEMS = new Set(['items', 'prefixItems']);

/** Keywords that describe the same value as the schema that holds them. */
const IN_PLACE = new Set([...UNIONS, 'allOf', 'then', 'else', 'dependentSchemas', 'dependencies']);

/** Keywords that describe the values inside it. `not` and `if` declare nothing that a caller can send. */
const NESTED = new Set([...ITEMS, 'properties', 'additionalProperties', 'patternProperties']);

/** The most schemas read for a parameter, whatever its references fan out to. A vast tool shares its own. */
const BUDGET = { parameter: 64, tool: 32_000, least: 4 };

/** What the parameters of one tool share. */
interface Input {
  /** The input schema, against which references resolve. */
  root: JsonObject;
  parameters: Parameter[];
}

/** A named input of a tool, at any depth. */
export interface Parameter {
  name: string;
  words: string[];
  /** Where it is written in the tool's definition. */
  pointer: string;
  schema: JsonObject | boolean;
  input: Input;
  /** The parameter whose object or array holds it. */
  parent?: Parameter;
  /** It is inside the items of an array or the values of a map. */
  repeated: boolean;
  /** It stands in a branch, such as `anyOf` or `then`, and only narrows a parameter that is typed outside it. */
  narrows: boolean;
}

/** One of the alternatives that a parameter accepts: the schemas that all apply to such a value. */
export type Form = JsonObject[];

interface Place {
  node: SchemaNode;
  owner?: Parameter;
  repeated: boolean;
  /** The `properties` of the outermost schema that describes the same value. */
  outer?: unknown;
}

function referenced(root: JsonObject, schema: JsonObject): SchemaNode | undefined {
  const target = typeof schema.$ref === 'string' ? resolveRef(root, schema.$ref, schema) : undefined;
  return target?.kind === 'local' ? { schema: target.schema, pointer: ROOT + target.pointer } : undefined;
}

function findParameters(root: JsonObject): Parameter[] {
  const parameters: Parameter[] = [];
  const input = { root, parameters };
  const seen = new Set<JsonObject>();
  let level: Place[] = [{ node: { schema: root, pointer: ROOT }, repeated: false }];
  while (level.length > 0) {
    const deeper: Place[] = [];
    for (const place of level) {
      const { node, owner, repeated, outer } = place;
      if (!isObject(node.schema) || seen.has(node.schema)) continue;
      seen.add(node.schema);
      const target = referenced(root, node.schema);
      const branch = { ...place, outer: outer ?? node.schema.properties };
      if (target) level.push({ ...branch, node: target });
      for (const child of childrenOf(node)) {
        const { keyword = '', key, pointer, schema } = child;
        if (keyword === 'properties') {
          const name = String(key);
          const narrows = dig(outer, name, 'type') !== undefined;
          const parameter = {
            name,
            words: wordsOf(name),
            pointer,
            schema,
            input,
            parent: owner,
            repeated,
            narrows,
          };
          parameters.push(parameter);
          deeper.push({ node: child, owner: parameter, repeated });
        } else if (IN_PLACE.has(keyword)) level.push({ ...branch, node: child });
        else if (NESTED.has(keyword)) deeper.push({ node: child, owner, repeated: true });
      }
    }
    level = deeper;
  }
  return parameters;
}

/**
 * Every parameter that a caller can reach through objects, arrays, unions and local references, shallowest
 * first. One in a shared definition is listed once, where it is written; one in an unused definition is not.
 */
export const parametersOf = memoize(({ inputSchema }: Tool): Parameter[] =>
  isObject(inputSchema) ? findParameters(inputSchema) : [],
);

/** The name with those of its nearest holders, such as `options.output.path`. */
export function pathOf({ name, parent }: Parameter): string {
  const path = [parent?.parent?.name, parent?.name, name].filter((part) => part !== undefined).join('.');
  return parent?.parent?.parent ? `...${path}` : path;
}

function budgetOf({ parameters }: Input): number {
  return Math.max(BUDGET.least, Math.min(BUDGET.parameter, Math.floor(BUDGET.tool / parameters.length)));
}

function expand(input: Input, starts: [schema: unknown, outer: Form][]): Form[] {
  let budget = budgetOf(input);
  const some = (list: unknown) => asArray(list).slice(0, Math.max(budget, 0));
  const visit = (schema: unknown, outer: Form): Form[] => {
    if (budget-- <= 0) return [];
    if (!isObject(schema) || outer.includes(schema)) return [outer];
    let forms = [[...outer, schema]];
    const refine = (choices: unknown[]) => {
      if (choices.length > 0)
        forms = forms.flatMap((form) => some(choices).flatMap((choice) => visit(choice, form)));
    };
    const target = referenced(input.root, schema);
    if (target) refine([target.schema]);
    for (const part of some(schema.allOf)) refine([part]);
    for (const union of UNIONS) refine(asArray(schema[union]));
    return forms;
  };
  return starts.flatMap(([schema, outer]) => visit(schema, outer));
}

export function hasType(form: Form, name: string): boolean {
  return form.some(({ type }) => type === name || asArray(type).slice(0, JSON_TYPES).includes(name));
}

/** What the parameter accepts, with references followed and unions spread out. */
export function formsOf(parameter: Parameter): Form[] {
  return expand(parameter.input, [[parameter.schema, []]]);
}

function itemsOf(form: Form): unknown[] {
  return form
    .flatMap((schema) => [...ITEMS].map((keyword) => schema[keyword] ?? []))
    .flatMap((items) => (isArray(items) ? items.slice(0, BUDGET.least) : [items]));
}

/** The same, and the forms of an array's items, which inherit its description. */
export function elementFormsOf(parameter: Parameter): Form[] {
  const forms = formsOf(parameter);
  const items = forms.flatMap((form) =>
    itemsOf(form).map((item): [unknown, Form] => [item, [{ description: descriptionOf(form) }]]),
  );
  return [...forms, ...expand(parameter.input, items)];
}

/** Descriptions are read this far: enough for any honest one. */
const DESCRIPTION_LENGTH = 2000;

export function descriptionOf(form: Form): string {
  return form
    .map((schema) => asString(schema.description)?.slice(0, DESCRIPTION_LENGTH) ?? '')
    .join(' ')
    .trim();
}

/** The values that `enum` or `const` allow; undefined when the form has neither. */
export function choicesOf(form: Form): unknown[] | undefined {
  const closed = form.find((schema) => isArray(schema.enum) || 'const' in schema);
  return closed && ('const' in closed ? [closed.const] : asArray(closed.enum));
}
