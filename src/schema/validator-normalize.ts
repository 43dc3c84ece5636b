import { messageOf } from '../model/errors.js';
import { asArray, asObject, isArray, isObject, type JsonObject } from '../model/json.js';
import { LIMIT_NAMES } from '../model/limits.js';
import { formatNumber, quote } from '../model/text.js';
import { exceedsDepthLimit } from './depth.js';
import type { Dialect } from './dialect.js';
import { resolveRef, resourceOf, type Resource } from './refs.js';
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
const REFERENCES = ['$ref', '$dynamicRef', '$recursiveRef'];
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

/** What the way to a subschema has settled. A schema is copied once for each scope that it is reached in. */
interface Scope {
  /** Where a dynamic reference to each name leads: to the outermost document that has that anchor. */
  anchors: ReadonlyMap<string, JsonObject>;
  /** The numbers of the copies in `$defs`. */
  copies: Map<Schema, number>;
}

interface Place {
  scope: Scope;
  resource?: Resource;
}

class Normalizer {
  private readonly targets: { schema: Schema; place: Place }[] = [];
  private readonly keywordsOf2019 = new Set<string>();
  private count = 0;

  constructor(private readonly document: JsonObject) {}

  run(): JsonObject {
    const root = asObject(this.copy(this.document, { scope: { anchors: new Map(), copies: new Map() } }));
    const $defs: JsonObject = {};
    // Copying one target may add others, which the iterator then reaches.
    for (const [index, { schema, place }] of this.targets.entries()) $defs[index] = this.copy(schema, place);
    if (this.keywordsOf2019.has('contains') && this.keywordsOf2019.has('unevaluatedItems')) {
      throw new Error('it has both contains and unevaluatedItems, which 2019-09 combines in its own way');
    }
    return { ...root, $defs };
  }

  private spend(subschemas: number): void {
    this.count += subschemas;
    if (this.count > MOST_SUBSCHEMAS) {
      throw new Error(`it has more than ${formatNumber(MOST_SUBSCHEMAS)} subschemas`);
    }
  }

  private enter(node: JsonObject, from: Place): Place {
    const resource = resourceOf(this.document, node);
    if (!resource || resource === from.resource) return from;
    const { scope } = from;
    this.spend(resource.dynamicAnchors.size);
    if ([...resource.dynamicAnchors.keys()].every((name) => scope.anchors.has(name)))
      return { scope, resource };
    this.spend(scope.anchors.size);
    const anchors = new Map([...resource.dynamicAnchors, ...scope.anchors]);
    return { scope: { anchors, copies: new Map() }, resource };
  }

  private targetOf(keyword: string, reference: string, holder: JsonObject, { anchors }: Scope): Schema {
    const target = resolveRef(this.document, reference, holder);
    if (target.kind === 'dangling') throw new Error(`the reference ${quote(reference)} leads nowhere`);
    if (target.kind === 'external') {
      throw new Error(`it refers to another document, ${quote(reference)}, which is never fetched`);
    }
    const { schema } = target;
    if (keyword === '$ref' || !isObject(schema)) return schema;
    // A reference is dynamic only if it first leads to a dynamic anchor of the name that it gives.
    const [, name = ''] = reference.split('#');
    const isDynamic = resourceOf(this.document, schema)?.dynamicAnchors.get(name) === schema;
    return (isDynamic ? anchors.get(name) : undefined) ?? schema;
  }

  private links(holder: JsonObject, place: Place): JsonObject[] {
    const { scope } = place;
    return REFERENCES.flatMap((keyword) => {
      const reference = holder[keyword];
      if (typeof reference !== 'string') return [];
      const schema = this.targetOf(keyword, reference, holder, scope);
      if (!scope.copies.has(schema)) scope.copies.set(schema, this.targets.push({ schema, place }) - 1);
      return [{ $ref: `#/$defs/${String(scope.copies.get(schema))}` }];
    });
  }

  private copy(node: unknown, from: Place): Schema {
    this.spend(1);
    if (typeof node === 'boolean') return node;
    if (!isObject(node)) throw new Error('a subschema is neither an object nor a boolean');
    const place = this.enter(node, from);
    const dialect = place.resource?.dialect;
    if (!dialect) throw new Error('its $schema names an unknown dialect');
    const [link, ...further] = this.links(node, place);
    const out: JsonObject = { ...link };
    const siblingsCount = !(link && dialect.startsWith('draft'));
    for (const [keyword, value] of Object.entries(respell(node, dialect))) {
      if (value === undefined || !(siblingsCount || ANNOTATIONS.has(keyword))) continue;
      const copied = this.copyKeyword(keyword, value, place);
      if (copied !== undefined) out[keyword] = copied;
      if (dialect === '2019-09') this.keywordsOf2019.add(keyword);
    }
    if (siblingsCount && further.length > 0) out.allOf = [...asArray(out.allOf), ...further];
    return node.nullable === true ? orNull(out) : out;
  }

  private copyKeyword(keyword: string, value: unknown, place: Place): unknown {
    const copy = (item: unknown) => this.copy(item, place);
    if (ANNOTATIONS.has(keyword) || ASSERTIONS.has(keyword)) return value;
    if (ONE_SCHEMA.has(keyword)) return copy(value);
    if (SCHEMA_LISTS.has(keyword)) return asArray(value).length > 0 ? asArray(value).map(copy) : undefined;
    if (!SCHEMA_MAPS.has(keyword)) return undefined;
    return Object.fromEntries(Object.entries(asObject(value)).map(([key, item]) => [key, copy(item)]));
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
  try {
    return { schema: new Normalizer(schema).run() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
