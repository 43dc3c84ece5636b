import { messageOf } from '../model/errors.js';
import { asArray, asObject, isArray, isObject, type JsonObject } from '../model/json.js';
import { LIMIT_NAMES } from '../model/limits.js';
import { formatNumber, quote } from '../model/text.js';
import { exceedsDepthLimit } from './depth.js';
import { dialectOf, type Dialect } from './dialect.js';
import { resolveRef } from './refs.js';
import { declaredTypes } from './walk.js';

export type Schema = JsonObject | boolean;

const MOST_SUBSCHEMAS = 20_000;

const words = (list: string) => new Set(list.split(' '));
const ANNOTATIONS = words('title description default examples example contentEncoding contentMediaType');
const ASSERTIONS = words(
  'type enum const format pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum ' +
    'multipleOf minItems maxItems uniqueItems minContains maxContains minProperties maxProperties ' +
    'required dependentRequired',
);
const ONE_SCHEMA = words(
  'items contains additionalProperties propertyNames unevaluatedItems unevaluatedProperties not if then else',
);
const SCHEMA_LISTS = words('allOf anyOf oneOf prefixItems');
const SCHEMA_MAPS = words('properties patternProperties dependentSchemas');
const SINCE_2019 = words(
  'dependentRequired dependentSchemas minContains maxContains unevaluatedItems unevaluatedProperties',
);
/** Keywords that can refuse null whatever `type` says. */
const REFUSE_NULL = ['$ref', 'enum', 'const', 'allOf', 'anyOf', 'oneOf', 'not', 'if'];

function isKnown(keyword: string, dialect: Dialect): boolean {
  if (keyword === 'prefixItems') return dialect === '2020-12';
  return !(SINCE_2019.has(keyword) && dialect.startsWith('draft'));
}

/** The node's keywords in their 2020-12 spelling. An older spelling has one meaning, so any dialect may use it. */
function respell(node: JsonObject, dialect: Dialect): JsonObject {
  // Some serialisers write null for a keyword that was never set.
  const isSet = (keyword: string) => node[keyword] !== null || keyword === 'const' || keyword === 'default';
  const out = Object.fromEntries(Object.entries(node).filter(([key]) => isSet(key) && isKnown(key, dialect)));
  if (isArray(out.items)) [out.prefixItems, out.items] = [out.items, out.additionalItems];
  if (typeof out.required === 'boolean') out.required = undefined;
  if (asArray(out.required).some((name) => typeof name !== 'string')) {
    throw new Error('its "required" lists something other than names');
  }
  // Ajv refuses to compile an empty list, which simply allows nothing.
  if (isArray(out.enum) && out.enum.length === 0) [out.enum, out.not] = [undefined, true];
  for (const [exclusive, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof out[exclusive] === 'boolean') out[exclusive] = out[exclusive] ? out[bound] : undefined;
  }
  if (isObject(out.dependencies)) {
    const entries = Object.entries(out.dependencies);
    out.dependentRequired ??= Object.fromEntries(entries.filter(([, value]) => isArray(value)));
    out.dependentSchemas ??= Object.fromEntries(entries.filter(([, value]) => !isArray(value)));
  }
  return out;
}

/** OpenAPI's `nullable`, which servers that are generated from an API description carry over. */
function orNull(node: JsonObject): JsonObject {
  if (REFUSE_NULL.some((keyword) => keyword in node)) return { anyOf: [node, { type: 'null' }] };
  return 'type' in node ? { ...node, type: [...new Set([...declaredTypes(node), 'null'])] } : node;
}

class Normalizer {
  private readonly targets = new Map<Schema, number>();
  private count = 0;

  constructor(
    private readonly document: JsonObject,
    private readonly dialect: Dialect,
  ) {}

  run(): JsonObject {
    const root = asObject(this.copy(this.document));
    const $defs: JsonObject = {};
    // Copying one target may add others, which the iterator then reaches.
    for (const [target, index] of this.targets) $defs[index] = this.copy(target);
    return { ...root, $defs };
  }

  private link(reference: string, holder: JsonObject): string {
    const target = resolveRef(this.document, reference, holder);
    if (target.kind === 'dangling') throw new Error(`the reference ${quote(reference)} leads nowhere`);
    if (target.kind === 'external') {
      throw new Error(`it refers to another document, ${quote(reference)}, which is never fetched`);
    }
    if (!this.targets.has(target.schema)) this.targets.set(target.schema, this.targets.size);
    return `#/$defs/${String(this.targets.get(target.schema))}`;
  }

  private copy(node: unknown): Schema {
    if (++this.count > MOST_SUBSCHEMAS) {
      throw new Error(`it has more than ${formatNumber(MOST_SUBSCHEMAS)} subschemas`);
    }
    if (typeof node === 'boolean') return node;
    if (!isObject(node)) throw new Error('a subschema is neither an object nor a boolean');
    const out: JsonObject = {};
    // Nothing outside this document can extend a dynamic reference, so it resolves as a plain one.
    const reference = node.$ref ?? node.$dynamicRef ?? node.$recursiveRef;
    if (typeof reference === 'string') out.$ref = this.link(reference, node);
    const siblingsCount = !('$ref' in out && this.dialect.startsWith('draft'));
    for (const [keyword, value] of Object.entries(respell(node, this.dialect))) {
      if (value === undefined || !(siblingsCount || ANNOTATIONS.has(keyword))) continue;
      const copied = this.copyKeyword(keyword, value);
      if (copied !== undefined) out[keyword] = copied;
    }
    return node.nullable === true ? orNull(out) : out;
  }

  private copyKeyword(keyword: string, value: unknown): unknown {
    if (ANNOTATIONS.has(keyword) || ASSERTIONS.has(keyword)) return value;
    if (ONE_SCHEMA.has(keyword)) return this.copy(value);
    if (SCHEMA_LISTS.has(keyword)) {
      return asArray(value).length > 0 ? asArray(value).map((item) => this.copy(item)) : undefined;
    }
    if (!SCHEMA_MAPS.has(keyword)) return undefined;
    return Object.fromEntries(Object.entries(asObject(value)).map(([key, item]) => [key, this.copy(item)]));
  }
}

/**
 * A copy that means the same in plain 2020-12: known keywords only, no `$id`, and every `$ref` in the form
 * `#/$defs/N`. Whoever reads it needs to know neither dialects nor how references resolve.
 */
export function normalizeSchema(schema: unknown): { schema: JsonObject } | { problem: string } {
  if (typeof schema === 'boolean') return { schema: schema ? {} : { not: true } };
  if (!isObject(schema)) return { problem: 'it is not a JSON Schema' };
  if (exceedsDepthLimit(schema)) return { problem: `it nests beyond ${LIMIT_NAMES.schemaDepth}` };
  const dialect = dialectOf(schema);
  if (!dialect) return { problem: 'its $schema names an unknown dialect' };
  try {
    return { schema: new Normalizer(schema, dialect).run() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
