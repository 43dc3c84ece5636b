import { matchesPattern } from '../schema/validator-pattern.js';
import { declaredTypes, listedValues } from '../schema/walk.js';
import { asArray, asObject, asString, canonicalJson, dig, jsonType, type JsonObject } from '../model/json.js';
import type { Branch } from './branches.js';

/** Simplest first, with the keywords that give a type away when none is declared. */
const TYPE_KEYWORDS = {
  string: ['minLength', 'maxLength', 'pattern', 'format'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  boolean: [],
  object: ['properties', 'required', 'additionalProperties', 'patternProperties', 'minProperties'],
  array: ['items', 'prefixItems', 'contains', 'minItems'],
  null: [],
};
export type TypeName = keyof typeof TYPE_KEYWORDS;
const TYPES = Object.keys(TYPE_KEYWORDS) as TypeName[];

/** The length from which each pattern has proved too slow, so that it is waited for once. */
const tooSlow = new Map<string, number>();

function matches(pattern: string, text: string): boolean {
  if (text.length >= (tooSlow.get(pattern) ?? Infinity)) return false;
  try {
    return matchesPattern(pattern, text);
  } catch {
    tooSlow.set(pattern, text.length / 2);
    return false;
  }
}

/** The values that every `enum` and `const` allows, or undefined when there is none. */
function commonValues(parts: Branch): unknown[] | undefined {
  const [first, ...others] = parts.map(listedValues).filter((list) => list !== undefined);
  const sets = others.map((list) => new Set(list.map(canonicalJson)));
  return first?.filter((value) => sets.every((set) => set.has(canonicalJson(value))));
}

/** One type under one branch: what is left when a schema offers no more choices. */
export class Domain {
  /** From `enum` and `const`. */
  readonly listed: unknown[] | undefined;
  readonly integer: boolean;
  readonly patterns: string[];
  readonly format: string | undefined;
  readonly required: string[];
  /** The required properties, then the other declared ones. */
  readonly names: ReadonlySet<string>;
  private readonly excluded: Set<unknown>;

  constructor(
    readonly type: TypeName,
    readonly parts: Branch,
  ) {
    this.listed = commonValues(parts)?.filter((value) => jsonType(value) === type);
    this.integer = parts.map(declaredTypes).some((all) => all.includes('integer') && !all.includes('number'));
    this.patterns = this.all('pattern').map(String);
    this.format = asString(this.all('format')[0]);
    this.required = [...new Set(this.all('required').flatMap(asArray).map(String))];
    const declared = this.all('properties').flatMap((map) => Object.keys(asObject(map)));
    this.names = new Set([...this.required, ...declared]);
    this.excluded = new Set(this.all('not').flatMap((schema) => listedValues(asObject(schema)) ?? []));
  }

  all(keyword: string): unknown[] {
    const values: unknown[] = [];
    for (const part of this.parts) if (part[keyword] !== undefined) values.push(part[keyword]);
    return values;
  }

  /** The tightest of a lower bound such as `minLength`. */
  atLeast(keyword: string, otherwise = 0): number {
    return Math.max(otherwise, ...this.all(keyword).map(Number));
  }

  atMost(keyword: string): number {
    return Math.min(...this.all(keyword).map(Number));
  }

  /** The default and the examples that are of this type. */
  samples(): unknown[] {
    return [...this.all('default'), ...this.all('examples').flatMap(asArray), ...this.all('example')]
      .filter((value) => jsonType(value) === this.type)
      .slice(0, 5);
  }

  propertySchemas(name: string): unknown[] {
    const schemas = this.parts.flatMap((part) => {
      const byPattern = Object.entries(asObject(part.patternProperties))
        .filter(([pattern]) => matches(pattern, name))
        .map(([, schema]) => schema);
      const own = [dig(part.properties, name) ?? [], byPattern].flat();
      return own.length > 0 ? own : (part.additionalProperties ?? []);
    });
    return schemas.length > 0 ? schemas : this.all('unevaluatedProperties');
  }

  /** How many leading items have a schema of their own. */
  tupleLength(): number {
    return Math.max(0, ...this.all('prefixItems').map((list) => asArray(list).length));
  }

  /** How many items, after the tuple, are made to satisfy `contains`. */
  containedCount(): number {
    return this.all('contains').length > 0 ? this.atLeast('minContains', 1) : 0;
  }

  itemSchemas(index: number): unknown[] {
    const own = this.parts.flatMap((part) => asArray(part.prefixItems)[index] ?? part.items ?? []);
    const position = index - this.tupleLength();
    const contained = position >= 0 && position < this.containedCount() ? this.all('contains') : [];
    return [...(own.length > 0 ? own : this.all('unevaluatedItems')), ...contained];
  }

  /** A quick filter for candidates. It looks neither inside containers nor at formats. */
  admits(value: unknown): boolean {
    if (this.excluded.has(value)) return false;
    if (typeof value === 'number') return this.admitsNumber(value);
    if (typeof value !== 'string') return true;
    const length = /[\uD800-\uDBFF]/.test(value) ? Array.from(value).length : value.length;
    if (length < this.atLeast('minLength') || length > this.atMost('maxLength')) return false;
    return this.matches(value);
  }

  matches(text: string): boolean {
    return this.patterns.every((pattern) => matches(pattern, text));
  }

  private admitsNumber(value: number): boolean {
    return (
      (this.integer ? Number.isInteger(value) : Number.isFinite(value)) &&
      value >= this.atLeast('minimum', -Infinity) &&
      value > this.atLeast('exclusiveMinimum', -Infinity) &&
      value <= this.atMost('maximum') &&
      value < this.atMost('exclusiveMaximum') &&
      // Only multiples that survive binary division, which is how most servers test them.
      this.all('multipleOf').every((step) => Number.isInteger(value / Number(step)))
    );
  }
}

function allows(part: JsonObject, type: TypeName): boolean {
  const declared = declaredTypes(part);
  return (
    declared.length === 0 || declared.includes(type) || (type === 'number' && declared.includes('integer'))
  );
}

export function domainsOf(parts: Branch): Domain[] {
  const allowed = TYPES.filter((type) => parts.every((part) => allows(part, type)));
  const open = parts.every((part) => part.type === undefined && !listedValues(part));
  const implied = allowed.filter((type) =>
    TYPE_KEYWORDS[type].some((key) => parts.some((part) => key in part)),
  );
  return (open && implied.length > 0 ? implied : allowed)
    .map((type) => new Domain(type, parts))
    .filter((domain) => domain.listed?.length !== 0);
}
