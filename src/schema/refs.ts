import { asObject, dig, isObject, pointerKeys, type JsonObject } from '../model/json.js';
import { dialectOf, type Dialect } from './dialect.js';
import { subschemas, type Located, type SchemaNode } from './walk.js';

export type Reference =
  /** `pointer` is relative to the root. */
  | { kind: 'local'; schema: JsonObject | boolean; pointer: string }
  /** Another document. It is never fetched. */
  | { kind: 'external'; uri: string }
  | { kind: 'dangling' };

/** Stands in for the address of a root without an absolute `$id`. */
const DEFAULT_BASE = 'schema://root.invalid/schema.json';

/** The root, or a document that an `$id` embeds in it. */
export interface Resource {
  /** Undefined when it is unknown. */
  dialect: Dialect | undefined;
  /** Its schemas by their `$dynamicAnchor`. A `$recursiveAnchor` has the empty name. */
  dynamicAnchors: Map<string, JsonObject>;
}

interface Index {
  /** Embedded documents and anchors, by absolute URI. */
  named: Map<string, SchemaNode>;
  bases: Map<unknown, string>;
  resources: Map<unknown, Resource>;
  /** Until 2019-09, an `$id` beside a `$ref` does not change what the reference is relative to. */
  outerBases: Map<unknown, string>;
}

const indexes = new WeakMap<JsonObject, Index>();

function absolute(reference: string, base: string): [document: string, fragment: string] | undefined {
  const hash = reference.indexOf('#');
  const address = hash === -1 ? reference : reference.slice(0, hash);
  let fragment = hash === -1 ? '' : reference.slice(hash + 1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // A bare % in a property name: take the fragment as written.
  }
  if (address === '') return [base, fragment];
  return URL.canParse(address, base) ? [new URL(address, base).href, fragment] : undefined;
}

function resourceAt(schema: JsonObject, outer: Resource | undefined, embeds: boolean): Resource {
  if (outer && !embeds) return outer;
  const dialect = outer && schema.$schema === undefined ? outer.dialect : dialectOf(schema);
  return { dialect, dynamicAnchors: new Map(schema.$recursiveAnchor === true ? [['', schema]] : []) };
}

function indexOf(root: JsonObject): Index {
  let index = indexes.get(root);
  if (index) return index;
  index = { named: new Map(), bases: new Map(), resources: new Map(), outerBases: new Map() };
  for (const node of subschemas(root)) {
    if (!isObject(node.schema)) continue;
    const { $id, $anchor, $dynamicAnchor } = node.schema;
    const outer = index.bases.get(node.parent?.schema) ?? DEFAULT_BASE;
    const [base, idAnchor] = (typeof $id === 'string' ? absolute($id, outer) : undefined) ?? [outer, ''];
    index.bases.set(node.schema, base);
    const around = index.resources.get(node.parent?.schema);
    const resource = resourceAt(node.schema, around, base !== outer);
    index.resources.set(node.schema, resource);
    if (typeof $dynamicAnchor === 'string') resource.dynamicAnchors.set($dynamicAnchor, node.schema);
    if (around && base !== outer && resource.dialect?.startsWith('draft'))
      index.outerBases.set(node.schema, outer);
    if (!index.named.has(base)) index.named.set(base, node);
    for (const anchor of [idAnchor, $anchor, $dynamicAnchor]) {
      if (typeof anchor === 'string' && anchor !== '') index.named.set(`${base}#${anchor}`, node);
    }
  }
  indexes.set(root, index);
  return index;
}

/** Undefined for a schema that stands under an unknown keyword. */
export function resourceOf(root: JsonObject, schema: JsonObject): Resource | undefined {
  return indexOf(root).resources.get(schema);
}

function resolveFrom(base: string, reference: string, named: Index['named']): Reference {
  const address = absolute(reference, base);
  if (!address) return { kind: 'dangling' };
  const [uri, fragment] = address;
  const document = named.get(uri);
  if (!document)
    return uri.startsWith('schema://root.invalid/') ? { kind: 'dangling' } : { kind: 'external', uri };
  if (fragment !== '' && !fragment.startsWith('/')) {
    const anchored = named.get(`${uri}#${fragment}`);
    return anchored
      ? { kind: 'local', schema: anchored.schema, pointer: anchored.pointer }
      : { kind: 'dangling' };
  }
  const schema = dig(document.schema, ...pointerKeys(fragment));
  if (!isObject(schema) && typeof schema !== 'boolean') return { kind: 'dangling' };
  return { kind: 'local', schema, pointer: document.pointer + fragment };
}

/** Where a `$ref` written in `holder` leads: by pointer, anchor or embedded `$id`. One step only. */
export function resolveRef(root: JsonObject, reference: string, holder: JsonObject = root): Reference {
  const { named, bases, outerBases } = indexOf(root);
  const outer = outerBases.get(holder);
  const target = outer === undefined ? undefined : resolveFrom(outer, reference, named);
  // Common validators heed that `$id` all the same, so a reference that needs it is not called dangling.
  if (target?.kind === 'local') return target;
  return resolveFrom(bases.get(holder) ?? bases.get(root) ?? DEFAULT_BASE, reference, named);
}

/** The schema that the holder's `$ref` leads to, if it has one and that is in the same document. */
export function followRef(root: Located, holder: JsonObject): SchemaNode | undefined {
  if (typeof holder.$ref !== 'string') return undefined;
  const target = resolveRef(asObject(root.schema), holder.$ref, holder);
  if (target.kind !== 'local') return undefined;
  return { schema: target.schema, pointer: root.pointer + target.pointer };
}
