import { asObject, dig, isObject, pointerKeys, type JsonObject } from '../model/json.js';
import { subschemas, type Located, type SchemaNode } from './walk.js';

export type Reference =
  /** `pointer` is relative to the root. */
  | { kind: 'local'; schema: JsonObject | boolean; pointer: string }
  /** Another document. It is never fetched. */
  | { kind: 'external'; uri: string }
  | { kind: 'dangling' };

/** Stands in for the address of a root without an absolute `$id`. */
const DEFAULT_BASE = 'schema://root.invalid/schema.json';

interface Index {
  /** Embedded documents and anchors, by absolute URI. */
  named: Map<string, SchemaNode>;
  bases: Map<unknown, string>;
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

function indexOf(root: JsonObject): Index {
  let index = indexes.get(root);
  if (index) return index;
  index = { named: new Map(), bases: new Map() };
  for (const node of subschemas(root)) {
    if (!isObject(node.schema)) continue;
    const { $id, $anchor, $dynamicAnchor } = node.schema;
    const outer = index.bases.get(node.parent?.schema) ?? DEFAULT_BASE;
    const [base, idAnchor] = (typeof $id === 'string' ? absolute($id, outer) : undefined) ?? [outer, ''];
    index.bases.set(node.schema, base);
    if (!index.named.has(base)) index.named.set(base, node);
    for (const anchor of [idAnchor, $anchor, $dynamicAnchor]) {
      if (typeof anchor === 'string' && anchor !== '') index.named.set(`${base}#${anchor}`, node);
    }
  }
  indexes.set(root, index);
  return index;
}

/** Where a `$ref` written in `holder` leads: by pointer, anchor or embedded `$id`. One step only. */
export function resolveRef(root: JsonObject, reference: string, holder: JsonObject = root): Reference {
  const { named, bases } = indexOf(root);
  const address = absolute(reference, bases.get(holder) ?? bases.get(root) ?? DEFAULT_BASE);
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

/** The schema that the holder's `$ref` leads to, if it has one and that is in the same document. */
export function followRef(root: Located, holder: JsonObject): SchemaNode | undefined {
  if (typeof holder.$ref !== 'string') return undefined;
  const target = resolveRef(asObject(root.schema), holder.$ref, holder);
  if (target.kind !== 'local') return undefined;
  return { schema: target.schema, pointer: root.pointer + target.pointer };
}
