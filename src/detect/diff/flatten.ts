import { memoize } from '../../model/collections.js';
import { digest } from '../../model/hash.js';
import { canonicalJson, isArray, isObject, pointerTo, type JsonObject } from '../../model/json.js';
import type { Budget } from '../../schema/budget.js';
import { Expander } from '../../schema/expander.js';
import { followRef } from '../../schema/refs.js';
import type { Located } from '../../schema/walk.js';
import {
  mergeValues,
  NUMERIC_FORMAT,
  VARIANT_KEYWORDS,
  variantsOf,
  type Conjunction,
  type Variant,
} from './variant.js';

/** A keyword that describes a value without constraining it, such as `description` or `default`. */
export interface Note {
  keyword: string;
  value: unknown;
  pointer: string;
  /** Equal for equal notes. */
  key: string;
  /** It belongs to some of a union's members only. */
  inUnion: boolean;
  /** A nearer schema has the same keyword, and would replace it if the `$ref` were inlined. */
  overridden: boolean;
}

/** The meaning of a schema at one level: a value must fit one of the variants. */
export interface FlatSchema {
  id: number;
  variants: Variant[];
  notes: Note[];
  /** How many union members it was written with. */
  members: number;
  /** The pointer of its `oneOf`, if it has one. */
  oneOf?: string;
}

type Branch = Located<JsonObject>[];

const LAYOUT_KEYWORDS = new Set(
  '$schema $id $anchor $dynamicAnchor $defs definitions $ref $dynamicRef allOf anyOf oneOf'.split(' '),
);
const MAX_EXPANSION_DEPTH = 401;
/** How deep signatures look. They only choose what to compare with what; the comparison has no such limit. */
const SIGNATURE_DEPTH = 8;

export function isNote(keyword: string, value: unknown): boolean {
  if (keyword === 'format') return typeof value === 'string' && NUMERIC_FORMAT.test(value);
  return !VARIANT_KEYWORDS.has(keyword) && !LAYOUT_KEYWORDS.has(keyword);
}

/** About what it costs to read the schema's own level. */
const sizeOf = memoize((schema: JsonObject) => {
  let size = 1;
  for (const [keyword, value] of Object.entries(schema)) {
    if (LAYOUT_KEYWORDS.has(keyword)) continue;
    const isData = !isObject(value) || keyword === 'const' || isNote(keyword, value);
    const keys = isData ? [] : Object.keys(value);
    size += keys.length + JSON.stringify(isData ? (value ?? null) : keys).length / 16;
  }
  return size;
});

/** A `$ref` that stays in a part is one that could not be followed, and is compared as text. */
const withoutRef = memoize((schema: JsonObject): JsonObject => ({ ...schema, $ref: undefined }));

/** Flattens one schema document a level at a time, so that recursive definitions need no special care. */
export class Flattener {
  private readonly ids = new Map<unknown, number>();
  private readonly known = new Map<string, FlatSchema>();
  private readonly signatures = new Map<string, string>();
  private readonly expander: Expander<Located<JsonObject>>;

  constructor(
    private readonly root: Located,
    private readonly budget: Budget,
  ) {
    this.expander = new Expander(root, {
      partOf: (node, target) => (target ? { ...node, schema: withoutRef(node.schema) } : node),
      mostDepth: MAX_EXPANSION_DEPTH,
      budget,
    });
  }

  of(written: Conjunction): FlatSchema {
    this.budget.spend(1 + written.length);
    const conjunction = written.map((located) => this.skipBareRef(located));
    const key = conjunction.map(({ schema }) => this.idOf(schema)).join();
    const flat = this.known.get(key) ?? this.read(conjunction);
    this.known.set(key, flat);
    return flat;
  }

  /** Equal for flat schemas that mean and say the same. */
  signature(conjunction: Conjunction, depth = SIGNATURE_DEPTH): string {
    if (depth === 0) return '';
    const { id, variants, notes } = this.of(conjunction);
    const signature =
      this.signatures.get(`${id} ${depth}`) ??
      digest(
        ...variants.map((variant) => this.variantSignature(variant, depth)).sort(),
        ...[...new Set(notes.map((note) => note.key))].sort(),
      );
    this.signatures.set(`${id} ${depth}`, signature);
    return signature;
  }

  variantSignature(variant: Variant, depth = SIGNATURE_DEPTH): string {
    const inner = (map: Map<string, Conjunction>) =>
      [...map].map(([name, conjunction]) => `${name} ${this.signature(conjunction, depth - 1)}`);
    const facets = [
      [...(variant.values?.keys() ?? [])],
      [...variant.constraints].map(([key, { strictness }]) => `${key} ${String(strictness)}`),
      [...variant.required.keys()],
      inner(variant.properties),
      inner(variant.slots),
    ];
    return digest(variant.type, ...facets.map((facet) => JSON.stringify(facet.sort())));
  }

  private idOf(schema: unknown): number {
    const id = this.ids.get(schema) ?? this.ids.size;
    this.ids.set(schema, id);
    return id;
  }

  private read(conjunction: Conjunction): FlatSchema {
    const branches = this.expander.ofAll(conjunction);
    const parts = branches.flat();
    for (const { schema } of parts) this.budget.spend(sizeOf(schema));
    const exclusive = parts.find(({ schema }) => isArray(schema.oneOf));
    return {
      id: this.known.size,
      variants: mergeValues(branches.flatMap(variantsOf)),
      notes: notesOf(branches),
      members: branches.length,
      oneOf: exclusive && `${exclusive.pointer}/oneOf`,
    };
  }

  /** Lets every plain use of a definition share one flat schema. */
  private skipBareRef(located: Located): Located {
    const { schema } = located;
    const isBare = isObject(schema) && '$ref' in schema && Object.keys(schema).length === 1;
    return (isBare ? followRef(this.root, schema) : undefined) ?? located;
  }
}

function notesOf(branches: Branch[]): Note[] {
  const uses = new Map<JsonObject, number>();
  for (const { schema } of branches.flat()) uses.set(schema, (uses.get(schema) ?? 0) + 1);
  const notes = new Map<string, Note>();
  for (const branch of branches) {
    const given = new Set<string>();
    for (const { schema, pointer } of branch) {
      const inUnion = (uses.get(schema) ?? 0) < branches.length;
      for (const [keyword, value] of Object.entries(schema)) {
        if (!isNote(keyword, value)) continue;
        const key = digest(keyword, canonicalJson(value));
        const overridden = given.has(keyword) && !inUnion;
        given.add(keyword);
        if (notes.has(key)) continue;
        notes.set(key, { keyword, value, pointer: pointerTo(pointer, keyword), key, inUnion, overridden });
      }
    }
  }
  return [...notes.values()];
}
