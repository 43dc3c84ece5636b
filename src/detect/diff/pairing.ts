import { finish, groupEach, type Work } from '../../model/work.js';

export interface Pairing<Item> {
  pairs: [before: Item, after: Item][];
  removed: Item[];
  added: Item[];
}

/** Items with equal keys belong together. Undefined matches nothing. */
export type Key<Item> = (item: Item) => string | undefined;

/** `pairBy` or `pairUniquelyBy`, for lists so long that it must pause. */
export function* pairUp<Item>(
  before: Item[],
  after: Item[],
  keys: Key<Item>[],
  { takesTies }: { takesTies: boolean },
): Work<Pairing<Item>> {
  const pairs: Pairing<Item>['pairs'] = [];
  const [removed, added] = [new Set(before), new Set(after)];
  for (const keyOf of keys) {
    if (removed.size === 0 || added.size === 0) break;
    const candidates = yield* groupEach(added, keyOf);
    for (const [key, group] of yield* groupEach(removed, keyOf)) {
      yield;
      const others = candidates.get(key) ?? [];
      if (!takesTies && (group.length > 1 || others.length > 1)) continue;
      for (const [index, old] of group.entries()) {
        const now = others[index];
        if (now === undefined) break;
        pairs.push([old, now]);
        removed.delete(old);
        added.delete(now);
      }
    }
  }
  return { pairs, removed: [...removed], added: [...added] };
}

/** Pairs by each key in turn. Items that share a key are paired in order. */
export function pairBy<Item>(before: Item[], after: Item[], ...keys: Key<Item>[]): Pairing<Item> {
  return finish(pairUp(before, after, keys, { takesTies: true }));
}

/** The same, but only where a key leaves no doubt: for guesses such as renames. */
export function pairUniquelyBy<Item>(before: Item[], after: Item[], ...keys: Key<Item>[]): Pairing<Item> {
  return finish(pairUp(before, after, keys, { takesTies: false }));
}

/** Equal for `readFile`, `read_file` and `read-file`. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s._-]/g, '');
}
