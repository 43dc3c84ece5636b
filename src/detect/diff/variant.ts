import {
  asArray,
  asObject,
  canonicalJson,
  isArray,
  isObject,
  jsonType,
  pointerTo,
  type JsonObject,
} from '../../model/json.js';
import { declaredTypes, listedValues, type Located } from '../../schema/walk.js';

/** Schemas that must all hold. An empty list allows anything. */
export type Conjunction = Located[];

export interface Constraint {
  keyword: string;
  value: unknown;
  pointer: string;
  /** For a bound: its limit, signed so that more is stricter, and whether the limit itself is refused. */
  strictness?: [limit: number, exclusive: boolean];
}

/** What a schema asks of values of one type, however it was spelled. */
export interface Variant extends Located {
  type: string;
  /** The only values allowed, by canonical JSON. */
  values?: Map<string, unknown>;
  valuesPointer?: string;
  constraints: Map<string, Constraint>;
  /** Required names, each with its pointer. */
  required: Map<string, string>;
  properties: Map<string, Conjunction>;
  /** Other inner schemas, by keyword: `items`, `prefixItems/0`, `additionalProperties`, `not`. */
  slots: Map<string, Conjunction>;
}

export const ALL_TYPES = ['string', 'number', 'boolean', 'object', 'array', 'null'];

/** Formats that say how a number is stored. Validators ignore them. */
export const NUMERIC_FORMAT = /^(?:u?int\d*|float|double)$/;

interface Vocabulary {
  bounds: string[];
  /** Constraints that are compared by equality. */
  terms: string[];
  slots: string[];
}

const NUMERIC: Vocabulary = {
  bounds: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
  terms: ['multipleOf'],
  slots: [],
};
const VOCABULARIES: Record<string, Vocabulary | undefined> = {
  number: NUMERIC,
  integer: NUMERIC,
  string: {
    bounds: ['minLength', 'maxLength'],
    terms: ['pattern', 'format', 'contentEncoding'],
    slots: ['contentSchema'],
  },
  array: {
    bounds: ['minItems', 'maxItems', 'minContains', 'maxContains'],
    terms: ['uniqueItems'],
    slots: ['contains', 'unevaluatedItems'],
  },
  object: {
    bounds: ['minProperties', 'maxProperties'],
    terms: [],
    slots: ['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  },
};
const CONDITIONS = ['not', 'if', 'then', 'else'];
const DEPENDENCIES = ['dependencies', 'dependentRequired', 'dependentSchemas'];

/** Every keyword that a variant accounts for. */
export const VARIANT_KEYWORDS = new Set([
  ...Object.values(VOCABULARIES).flatMap((words) =>
    words ? [...words.bounds, ...words.terms, ...words.slots] : [],
  ),
  ...CONDITIONS,
  ...DEPENDENCIES,
  ...'type nullable enum const required properties patternProperties items prefixItems additionalItems'.split(
    ' ',
  ),
]);

export function compareStrictness({ strictness: a }: Constraint, { strictness: b }: Constraint): number {
  return a && b ? a[0] - b[0] || Number(a[1]) - Number(b[1]) : 0;
}

function allowsType(schema: JsonObject, type: string): boolean {
  const types = declaredTypes(schema);
  if (types.length === 0 || types.includes(type)) return true;
  return type === 'integer' ? types.includes('number') : type === 'null' && schema.nullable === true;
}

function isOfType(value: unknown, type: string): boolean {
  return type === 'integer' ? Number.isInteger(value) : jsonType(value) === type;
}

function addValues(variant: Variant, { schema, pointer }: Located<JsonObject>): void {
  const listed = listedValues(schema);
  if (!listed) return;
  const entries = listed
    .filter((value) => isOfType(value, variant.type))
    .map((value) => [canonicalJson(value), value] as const);
  variant.values = new Map(entries.filter(([key]) => variant.values?.has(key) ?? true));
  variant.valuesPointer ??= `${pointer}/${'const' in schema ? 'const' : 'enum'}`;
}

function addBound(variant: Variant, { schema, pointer }: Located<JsonObject>, keyword: string): void {
  const value = schema[keyword];
  // Zod 4 writes the safe range into every integer.
  if (typeof value !== 'number' || Math.abs(value) === Number.MAX_SAFE_INTEGER) return;
  if (value === 0 && /^min(?:Length|Items|Properties)$/.test(keyword)) return;
  const name = keyword.replace('exclusiveM', 'm');
  const isExclusive = name !== keyword || schema[keyword.replace('m', 'exclusiveM')] === true;
  const limit = name.startsWith('min') ? value : -value;
  const wholeLimit = isExclusive ? Math.floor(limit) + 1 : Math.ceil(limit);
  const strictness: Constraint['strictness'] =
    variant.type === 'integer' ? [wholeLimit, false] : [limit, isExclusive];
  const bound = { keyword, value, pointer: `${pointer}/${keyword}`, strictness };
  const known = variant.constraints.get(name);
  if (!known || compareStrictness(bound, known) > 0) variant.constraints.set(name, bound);
}

function addTerm(variant: Variant, keyword: string, value: unknown, pointer: string): void {
  if (value === undefined || value === false) return;
  if (keyword === 'format' && typeof value === 'string' && NUMERIC_FORMAT.test(value)) return;
  variant.constraints.set(`${keyword} ${canonicalJson(value)}`, { keyword, value, pointer });
}

function addTo(map: Map<string, Conjunction>, key: string, schema: unknown, pointer: string): void {
  if (schema === undefined) return;
  const conjunction = map.get(key) ?? [];
  map.set(key, conjunction);
  conjunction.push({ schema, pointer });
}

function addObject(variant: Variant, { schema, pointer }: Located<JsonObject>): void {
  const members = (keyword: string) =>
    Object.entries(asObject(schema[keyword])).map(
      ([name, value]) => [name, value, pointerTo(pointer, keyword, name)] as const,
    );
  for (const [index, name] of asArray(schema.required).entries()) {
    if (typeof name === 'string') variant.required.set(name, `${pointer}/required/${index}`);
  }
  for (const [name, value, at] of members('properties')) addTo(variant.properties, name, value, at);
  for (const [name, value, at] of members('patternProperties')) {
    addTo(variant.slots, `patternProperties/${name}`, value, at);
  }
  for (const [name, value, at] of DEPENDENCIES.flatMap(members)) {
    if (!isArray(value)) addTo(variant.slots, `dependentSchemas/${name}`, value, at);
    else for (const needed of value) addTerm(variant, 'dependentRequired', { [name]: [needed] }, at);
  }
}

function addArray({ slots }: Variant, { schema, pointer }: Located<JsonObject>): void {
  const [tuple, rest] = isArray(schema.items) ? ['items', 'additionalItems'] : ['prefixItems', 'items'];
  for (const [index, item] of asArray(schema[tuple]).entries()) {
    addTo(slots, `prefixItems/${index}`, item, `${pointer}/${tuple}/${index}`);
  }
  addTo(slots, 'items', schema[rest], `${pointer}/${rest}`);
}

function variantOf(type: string, parts: Located<JsonObject>[]): Variant {
  const variant: Variant = {
    schema: parts.at(-1)?.schema ?? true,
    pointer: parts.at(-1)?.pointer ?? '',
    type,
    constraints: new Map(),
    required: new Map(),
    properties: new Map(),
    slots: new Map(),
  };
  const { bounds = [], terms = [], slots = [] } = VOCABULARIES[type] ?? {};
  for (const part of parts) {
    const { schema } = part;
    addValues(variant, part);
    for (const keyword of bounds) addBound(variant, part, keyword);
    for (const keyword of [...terms, '$ref', '$dynamicRef']) {
      addTerm(variant, keyword, schema[keyword], `${part.pointer}/${keyword}`);
    }
    for (const keyword of [...slots, ...CONDITIONS]) {
      addTo(variant.slots, keyword, schema[keyword], `${part.pointer}/${keyword}`);
    }
    if (type === 'object') addObject(variant, part);
    if (type === 'array') addArray(variant, part);
  }
  return variant;
}

function refusesEverything({ not }: JsonObject): boolean {
  return not === true || (isObject(not) && Object.keys(not).length === 0);
}

/** One variant for each type that all the parts allow. Their unions, `allOf` and local `$ref` are already expanded. */
export function variantsOf(parts: Located<JsonObject>[]): Variant[] {
  if (parts.some(({ schema }) => refusesEverything(schema))) return [];
  const allows = (type: string) => parts.every(({ schema }) => allowsType(schema, type));
  return ALL_TYPES.map((type) => (type === 'number' && !allows(type) ? 'integer' : type))
    .filter(allows)
    .map((type) => variantOf(type, parts))
    .filter((variant) => variant.values?.size !== 0);
}

/** One, and one more for each thing that it asks. */
export function weightOf({ values, constraints, required, properties, slots }: Variant): number {
  return 1 + (values?.size ?? 0) + constraints.size + required.size + properties.size + slots.size;
}

export function isUnconstrained(variant: Variant): boolean {
  return weightOf(variant) === 1;
}

/** Variants of one family can describe the same value. */
export function familyOf({ type }: Variant): string {
  return type === 'integer' ? 'number' : type;
}

/** Joins variants that only list values, so that an enum equals a union of constants. */
export function mergeValues(variants: Variant[]): Variant[] {
  const lists = new Map<string, Variant>();
  const others: Variant[] = [];
  for (const variant of variants) {
    if (!variant.values || !isUnconstrained({ ...variant, values: undefined })) {
      others.push(variant);
      continue;
    }
    const list = lists.get(familyOf(variant)) ?? { ...variant, values: new Map() };
    lists.set(familyOf(variant), list);
    for (const [key, value] of variant.values) list.values?.set(key, value);
  }
  for (const list of lists.values()) {
    if (familyOf(list) === 'number') {
      list.type = [...(list.values?.values() ?? [])].every(Number.isInteger) ? 'integer' : 'number';
    }
    if (list.type === 'null' || (list.type === 'boolean' && list.values?.size === 2)) list.values = undefined;
  }
  return [...others, ...lists.values()];
}
