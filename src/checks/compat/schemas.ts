import { memoize } from '../../model/collections.js';
import { dialectOf, type Dialect } from '../../schema/dialect.js';
import { partsOf, type Part } from '../../schema/parts.js';
import type { Tool } from '../../model/inventory.js';
import { isObject, jsonType, type JsonObject } from '../../model/json.js';
import { clip, visible } from '../../model/text.js';

/** A tool's input or output schema, walked once for all the rules. Pointers start at the tool. */
export interface ToolSchema {
  field: 'inputSchema' | 'outputSchema';
  root: JsonObject;
  dialect: Dialect | undefined;
  parts: Part[];
}

/** Those of the tool's two schemas that are objects. Anything else is for `malformed-definition`. */
export const schemasOf = memoize((tool: Tool): ToolSchema[] =>
  (['inputSchema', 'outputSchema'] as const).flatMap((field) => {
    const root = tool[field];
    return isObject(root)
      ? [{ field, root, dialect: dialectOf(root), parts: partsOf(root, `/${field}`) }]
      : [];
  }),
);

/** The parts of one of the tool's schemas that take effect. */
export function usedParts(tool: Tool, field: ToolSchema['field']): Part[] {
  const schema = schemasOf(tool).find((candidate) => candidate.field === field);
  return schema?.parts.filter((part) => part.used) ?? [];
}

/** A value that a server declared, short and safe enough for a message. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value);
  if (text.length > 60 && typeof value === 'object') return `an ${jsonType(value)}`;
  return visible(clip(text, 60));
}
