import { isArray, isObject, pointerTo, type JsonObject } from '../model/json.js';

/** Keywords whose value maps names to schemas. */
export const MAP_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  '$defs',
  'definitions',
  'dependentSchemas',
  'dependencies',
]);

/** Keywords whose value is a schema or a list of schemas. */
const SCHEMA_KEYWORDS = new Set([
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'contentSchema',
]);

export interface Located<Schema = unknown> {
  schema: Schema;
  pointer: string;
}

export interface SchemaNode extends Located<JsonObject | boolean> {
  /** The keyword of the parent that holds it; undefined at the root. */
  keyword?: string;
  /** Its name under a keyword such as `properties`, or its index under one such as `anyOf`. */
  key?: string | number;
  parent?: SchemaNode;
}

function isSchema(value: unknown): value is JsonObject | boolean {
  return isObject(value) || typeof value === 'boolean';
}

/** The schemas written directly inside this one. */
export function childrenOf(parent: SchemaNode): SchemaNode[] {
  const children: SchemaNode[] = [];
  if (typeof parent.schema === 'boolean') return children;
  const add = (schema: unknown, keyword: string, key?: string | number) => {
    if (!isSchema(schema)) return;
    const holder = `${parent.pointer}/${keyword}`;
    children.push({
      schema,
      pointer: key === undefined ? holder : pointerTo(holder, key),
      keyword,
      key,
      parent,
    });
  };
  for (const keyword of Object.keys(parent.schema)) {
    const value = parent.schema[keyword];
    if (MAP_KEYWORDS.has(keyword) && isObject(value)) {
      for (const name of Object.keys(value)) add(value[name], keyword, name);
    } else if (SCHEMA_KEYWORDS.has(keyword)) {
      if (isArray(value)) value.forEach((schema, index) => add(schema, keyword, index));
      else add(value, keyword);
    }
  }
  return children;
}

/**
 * Every schema written in the document, once each, parents first. It visits `$defs` where they stand and
 * follows no `$ref`, so cycles and fan-out cost nothing. Data such as `default` and `enum` is not entered.
 */
export function subschemas(root: unknown, pointer = ''): SchemaNode[] {
  const nodes: SchemaNode[] = isSchema(root) ? [{ schema: root, pointer }] : [];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** The names in `type`, whether it is written as a string or a list. */
export function declaredTypes({ type }: JsonObject): string[] {
  return (isArray(type) ? type : [type]).filter((name) => typeof name === 'string');
}

/** The values that `const` or `enum` allows; undefined when the schema has neither. */
export function listedValues(schema: JsonObject): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : isArray(schema.enum) ? schema.enum : undefined;
}
