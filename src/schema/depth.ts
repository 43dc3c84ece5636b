import { isArray } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { MAP_KEYWORDS } from './walk.js';

/**
 * Whether a schema, or any other value, nests deeper than the limit. A holder such as `properties` or `anyOf`
 * is not a level of its own. Iterative: this is the guard that makes recursion safe everywhere else.
 */
export function exceedsDepthLimit(value: unknown): boolean {
  const pending = [{ value, depth: 1, holder: false }];
  for (let item = pending.pop(); item; item = pending.pop()) {
    if (typeof item.value !== 'object' || item.value === null) continue;
    if (item.depth > LIMITS.schemaDepth) return true;
    for (const [key, child] of Object.entries(item.value) as [string, unknown][]) {
      if (typeof child !== 'object') continue;
      const holder = !item.holder && (MAP_KEYWORDS.has(key) || isArray(child));
      pending.push({ value: child, depth: item.depth + (holder ? 0 : 1), holder });
    }
  }
  return false;
}
