import { followRef } from '../schema/refs.js';
import type { Schema } from '../schema/validator-normalize.js';
import { declaredTypes, listedValues } from '../schema/walk.js';
import { asArray, asObject, isObject, jsonType, type JsonObject } from '../model/json.js';

/** What servers enforce, and what a looser subschema cannot make stricter. The other keywords are dropped. */
const ENFORCED = (
  '$ref type enum const pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum ' +
  'multipleOf minItems maxItems'
).split(' ');

const NUMERIC = { type: 'string', pattern: String.raw`^\s*[-+]?[\d.]*([eE][-+]?\d+)?\s*$` };
/** What common validators convert to each type. */
const COERCIBLE = new Map<string, JsonObject[]>([
  ['string', [{ type: ['number', 'boolean'] }]],
  ['number', [NUMERIC, { type: 'boolean' }]],
  ['integer', [NUMERIC, { type: 'boolean' }, { type: 'number', not: { type: 'integer' } }]],
  // Anything has a truth value, but only scalars are commonly read so.
  ['boolean', [{ type: ['string', 'number'] }]],
  ['array', [{ type: ['string', 'number', 'boolean'] }]],
  ['object', [{ type: 'string', pattern: String.raw`^\s*\{` }, { const: [] }]],
]);

function mapValues(map: unknown, change: (value: unknown, key: string) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(asObject(map)).map(([key, value]) => [key, change(value, key)]));
}

class Loosener {
  /** The names of properties that some part of the schema gives a value when they are absent. */
  private readonly implied = new Set<string>();

  constructor(private readonly root: JsonObject) {}

  loosen(schema: unknown): Schema {
    // `false` is how undeclared properties and items are refused, and a server may ignore those.
    if (!isObject(schema)) return true;
    const out: JsonObject = Object.fromEntries(
      Object.entries(schema).filter(([key]) => ENFORCED.includes(key)),
    );
    const each = (list: unknown) => asArray(list).map((item) => this.loosen(item));
    for (const [name, property] of Object.entries(asObject(schema.properties))) {
      if (this.mayBeAbsent(property, new Set())) this.implied.add(name);
    }
    const unions = [schema.anyOf, schema.oneOf].filter(Boolean).map((union) => ({ anyOf: each(union) }));
    const all = [...each(schema.allOf), ...unions];
    if (all.length > 0) out.allOf = all;
    if (schema.prefixItems) out.prefixItems = each(schema.prefixItems);
    if (schema.items) out.items = this.loosen(schema.items);
    if (schema.patternProperties)
      out.patternProperties = mapValues(schema.patternProperties, (item) => this.loosen(item));
    // Beside declared properties, others may be stripped. Alone, they are the values of a map.
    if (schema.additionalProperties && Object.keys(asObject(schema.properties)).length === 0) {
      out.additionalProperties = this.loosen(schema.additionalProperties);
    }
    const required = new Set(
      asArray(schema.required).filter((name) => typeof name === 'string' && !this.implied.has(name)),
    );
    if (required.size > 0) out.required = [...required];
    if (schema.properties) {
      out.properties = mapValues(schema.properties, (property, name) =>
        required.has(name) ? this.loosen(property) : { anyOf: [{ type: 'null' }, this.loosen(property)] },
      );
    }
    const tolerated = this.toleratedBy(schema);
    return tolerated.length > 0 ? { anyOf: [out, ...tolerated] } : out;
  }

  private toleratedBy(schema: JsonObject): JsonObject[] {
    const declared = declaredTypes(schema);
    const listed = listedValues(schema) ?? [];
    const types = new Set(declared.length > 0 ? declared : listed.map(jsonType));
    const coerced = [...types]
      .filter((type) => COERCIBLE.has(type))
      .map((type) => ({ $ref: `#/$defs/${type}` }));
    return 'default' in schema ? [...coerced, { const: schema.default }] : coerced;
  }

  /** It has a default, or takes null or anything, which typed servers do not tell from absence. */
  private mayBeAbsent(schema: unknown, seen: Set<unknown>): boolean {
    if (!isObject(schema)) return schema === true;
    if (seen.has(schema)) return false;
    seen.add(schema);
    if ('default' in schema || declaredTypes(schema).includes('null') || asArray(schema.enum).includes(null))
      return true;
    const inner = [schema.anyOf, schema.oneOf, schema.allOf].flatMap(asArray);
    if (schema.$ref) inner.push(followRef({ schema: this.root, pointer: '' }, schema)?.schema);
    if (inner.length === 0)
      return !['type', 'enum', 'const', 'properties'].some((keyword) => keyword in schema);
    return seen.size < 200 && inner.some((item) => this.mayBeAbsent(item, seen));
  }
}

/**
 * A normalised schema, widened to all that a reasonable server may accept: coercion such as "5" for 5,
 * undeclared properties, any `format`, repeated items, null for an optional property, the absence of one with a
 * default, and the conditional keywords that few frameworks enforce. What it still refuses must be refused.
 */
export function lenientSchema(root: JsonObject): JsonObject {
  const loosener = new Loosener(root);
  const $defs = mapValues(root.$defs, (schema) => loosener.loosen(schema));
  for (const [type, anyOf] of COERCIBLE) $defs[type] = { anyOf };
  return { ...asObject(loosener.loosen(root)), $defs };
}
