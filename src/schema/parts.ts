import { isObject, type JsonObject } from '../model/json.js';
import { followRef } from './refs.js';
import { childrenOf, type SchemaNode } from './walk.js';

export interface Part extends SchemaNode {
  schema: JsonObject;
  /** False in a definition that nothing refers to. */
  used: boolean;
}

/** Every schema object that the document holds or refers to, once each, the used ones first. */
export function partsOf(root: JsonObject, pointer: string): Part[] {
  const document = { schema: root, pointer };
  const parts: Part[] = [];
  const seen = new Set<unknown>();
  const definitions: SchemaNode[] = [];
  const visit = (pending: SchemaNode[], used: boolean) => {
    for (const node of pending) {
      const { schema } = node;
      if (!isObject(schema) || seen.has(schema)) continue;
      seen.add(schema);
      // Spelled out, since every rule reads these, and a spread would give them many shapes.
      parts.push({
        schema,
        pointer: node.pointer,
        keyword: node.keyword,
        key: node.key,
        parent: node.parent,
        used,
      });
      for (const child of childrenOf(node)) {
        (child.keyword === '$defs' || child.keyword === 'definitions' ? definitions : pending).push(child);
      }
      const target = followRef(document, schema);
      if (target) pending.push(target);
    }
  };
  visit([document], true);
  visit(definitions, false);
  return parts;
}
