import { canonicalJson, isArray, isObject, jsonType, pointerTo, type JsonObject } from '../model/json.js';
import type { Dialect } from './dialect.js';

// The meta-schemas as a table. Compiling the real ones costs more than the rest of an offline run, and their
// errors name a branch of the meta-schema rather than the mistake. A property test holds the table to Ajv.

/** What a keyword's value must be. */
interface KeywordRule {
  /** Completes "it must be ...". */
  expected: string;
  /** JSON types. */
  types: readonly string[];
  /** A further test on a value of the right type. */
  accepts?: (value: never) => boolean;
  /** The rule for each item of an array. */
  item?: KeywordRule;
  /** The rule for each value of an object. */
  member?: KeywordRule;
}

export interface KeywordFault {
  keyword: string;
  /** From the schema that holds the keyword to the wrong value. */
  pointer: string;
  value: unknown;
  expected: string;
  /** The value is not even of the right JSON type. */
  mistyped: boolean;
}

const TYPE_NAMES: unknown[] = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];

const isFilled = (list: unknown[]) => list.length > 0;
const isDistinct = (list: unknown[]) => new Set(list.map(canonicalJson)).size === list.length;
const isFilledSet = (list: unknown[]) => isFilled(list) && isDistinct(list);

const STRING: KeywordRule = { expected: 'a string', types: ['string'] };
const NUMBER: KeywordRule = { expected: 'a number', types: ['number'] };
const BOOLEAN: KeywordRule = { expected: 'true or false', types: ['boolean'] };
const LIST: KeywordRule = { expected: 'a list', types: ['array'] };
const SCHEMA: KeywordRule = { expected: 'a schema', types: ['object', 'boolean'] };
const COUNT: KeywordRule = {
  expected: 'a whole number, 0 or more',
  types: ['number'],
  accepts: (value: number) => Number.isInteger(value) && value >= 0,
};
const NAMES: KeywordRule = {
  expected: 'a list of distinct property names',
  types: ['array'],
  accepts: (list: unknown[]) => list.every((name) => typeof name === 'string') && isDistinct(list),
};
const TYPE: KeywordRule = {
  expected: 'string, number, integer, boolean, object, array or null, or a list of distinct ones',
  types: ['string', 'array'],
  accepts: (value: unknown) => {
    const names = isArray(value) ? value : [value];
    return names.every((name) => TYPE_NAMES.includes(name)) && isFilledSet(names);
  },
};

function matching(expected: string, pattern: RegExp): KeywordRule {
  return { expected, types: ['string'], accepts: (value: string) => pattern.test(value) };
}

function mapOf(member: KeywordRule): KeywordRule {
  return { expected: 'an object', types: ['object'], member };
}

function listOfSchemas(item: KeywordRule): KeywordRule {
  return { expected: 'a list of one or more schemas', types: ['array'], accepts: isFilled, item };
}

function schemaOr(schema: KeywordRule, list: KeywordRule): KeywordRule {
  return {
    expected: `${schema.expected} or ${list.expected}`,
    types: [...schema.types, 'array'],
    accepts: (value: unknown) => !isArray(value) || (list.accepts?.(value as never) ?? true),
    item: list.item,
  };
}

type Keywords = Record<string, KeywordRule | undefined>;

function all(rule: KeywordRule, keywords: string): Keywords {
  return Object.fromEntries(keywords.split(' ').map((keyword) => [keyword, rule]));
}

/** The keywords that every dialect has. Before draft-06 a boolean is not a schema. */
function common(schema: KeywordRule, names: KeywordRule): Keywords {
  return {
    ...all(STRING, '$schema $ref title description pattern format'),
    ...all(NUMBER, 'minimum maximum'),
    ...all(COUNT, 'minLength maxLength minItems maxItems minProperties maxProperties'),
    ...all(SCHEMA, 'additionalItems additionalProperties'),
    ...all(mapOf(schema), 'properties patternProperties definitions'),
    ...all(listOfSchemas(schema), 'allOf anyOf oneOf'),
    type: TYPE,
    enum: LIST,
    required: names,
    uniqueItems: BOOLEAN,
    multipleOf: { expected: 'a number above 0', types: ['number'], accepts: (value: number) => value > 0 },
    items: schemaOr(schema, listOfSchemas(schema)),
    dependencies: mapOf(schemaOr(schema, names)),
    not: schema,
  };
}

const BUILD: Record<Dialect, () => Keywords> = {
  'draft-04': () => ({
    ...common(
      { expected: 'a schema object', types: ['object'] },
      {
        expected: 'a list of one or more distinct property names',
        types: ['array'],
        accepts: (list: unknown[]) => isFilled(list) && (NAMES.accepts?.(list as never) ?? true),
      },
    ),
    ...all(BOOLEAN, 'exclusiveMinimum exclusiveMaximum'),
    id: STRING,
    enum: { expected: 'a list of one or more distinct values', types: ['array'], accepts: isFilledSet },
  }),
  'draft-06': () => ({
    ...common(SCHEMA, NAMES),
    ...all(NUMBER, 'exclusiveMinimum exclusiveMaximum'),
    ...all(SCHEMA, 'contains propertyNames'),
    $id: STRING,
    examples: LIST,
  }),
  'draft-07': () => ({
    ...BUILD['draft-06'](),
    ...all(STRING, '$comment contentMediaType contentEncoding'),
    ...all(SCHEMA, 'if then else'),
    readOnly: BOOLEAN,
  }),
  '2019-09': () => ({
    ...BUILD['draft-07'](),
    ...all(BOOLEAN, '$recursiveAnchor deprecated writeOnly'),
    ...all(SCHEMA, 'unevaluatedItems unevaluatedProperties contentSchema'),
    ...all(mapOf(SCHEMA), '$defs dependentSchemas'),
    ...all(COUNT, 'minContains maxContains'),
    $id: matching('a URI without a fragment', /^[^#]*#?$/),
    $anchor: matching('a plain name', /^[A-Za-z][-\w.:]*$/),
    $recursiveRef: STRING,
    $vocabulary: mapOf(BOOLEAN),
    dependentRequired: mapOf(NAMES),
  }),
  '2020-12': () => ({
    ...BUILD['2019-09'](),
    ...all(matching('a plain name', /^[A-Za-z_][-\w.]*$/), '$anchor $dynamicAnchor $recursiveAnchor'),
    $dynamicRef: STRING,
    items: SCHEMA,
    prefixItems: listOfSchemas(SCHEMA),
    additionalItems: undefined,
  }),
};

const built = new Map<Dialect, Map<string, KeywordRule | undefined>>();

function keywordsOf(dialect: Dialect): Map<string, KeywordRule | undefined> {
  const keywords = built.get(dialect) ?? new Map(Object.entries(BUILD[dialect]()));
  built.set(dialect, keywords);
  return keywords;
}

function collect(
  faults: KeywordFault[],
  keyword: string,
  path: string[],
  value: unknown,
  rule: KeywordRule,
): void {
  const mistyped = !rule.types.includes(jsonType(value));
  if (mistyped || rule.accepts?.(value as never) === false) {
    const pointer = pointerTo('', keyword, ...path);
    faults.push({ keyword, pointer, value, expected: rule.expected, mistyped });
    return;
  }
  const inner = isArray(value) ? rule.item : isObject(value) ? rule.member : undefined;
  if (!inner) return;
  for (const [key, child] of Object.entries(value as object)) {
    collect(faults, keyword, [...path, key], child, inner);
  }
}

/** The keywords of this one schema that its dialect forbids. The schemas inside it are the caller's to visit. */
export function keywordFaults(schema: JsonObject, dialect: Dialect): KeywordFault[] {
  const keywords = keywordsOf(dialect);
  const faults: KeywordFault[] = [];
  for (const keyword of Object.keys(schema)) {
    const rule = keywords.get(keyword);
    if (rule) collect(faults, keyword, [], schema[keyword], rule);
  }
  return faults;
}
