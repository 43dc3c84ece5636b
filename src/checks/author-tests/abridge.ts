import { isArray, isObject } from '../../model/json.js';
import { clip, plural } from '../../model/text.js';

const MOST = { characters: 2000, entries: 30, depth: 12, values: 300 };

/** A value cut to what a diff can show. Each text is masked first, since a cut secret is no longer recognized. */
export function abridge(whole: unknown, mask: (text: string) => string): unknown {
  let room = MOST.values;
  const cut = (value: unknown, depth: number): unknown => {
    room--;
    if (typeof value === 'string') return clip(mask(value), MOST.characters);
    // A secret of digits may come back as a number.
    if (typeof value === 'number') return mask(String(value)) === String(value) ? value : mask(String(value));
    if (!isArray(value) && !isObject(value)) return value;
    if (depth >= MOST.depth || room <= 0) return '...';
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    const kept = entries.slice(0, MOST.entries).map(([key, item]) => [key, cut(item, depth + 1)] as const);
    const rest = entries.length > kept.length ? [plural(entries.length - kept.length, 'more', 'more')] : [];
    if (isArray(value)) return [...kept.map(([, item]) => item), ...rest.map((text) => `... ${text}`)];
    return Object.fromEntries([
      ...kept.map(([key, item]) => [clip(mask(key), MOST.characters), item] as const),
      ...rest.map((text) => ['...', text] as const),
    ]);
  };
  return cut(whole, 0);
}
