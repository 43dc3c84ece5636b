// The ids, names and paths in a tool's result.
import { stemOf, wordsOf } from '../../detect/words.js';
import type { Reference } from '../../model/exchange.js';
import { asArray, asString, dig, isArray, pointerTo } from '../../model/json.js';
import { jsonIn, tokensIn } from '../../protocol/result-values.js';
import { MARK } from '../inert-text.js';
import { childrenOf } from '../tree.js';
import { ID_WORDS, type Identifier } from './identifiers.js';

export interface Found extends Pick<Reference, 'from' | 'token'> {
  value: string | number;
  kind: Identifier['kind'];
  /** What the result calls it or its holder: `project` for `project_id` and for `project: { id }`. */
  noun?: string;
  depth: number;
  /** It is one of several in a list, and nothing there shows that it is ours. */
  amongOthers: boolean;
}

const MOST_VALUES = 2000;
const DEEPEST = 8;
const LONGEST_VALUE = 500;
/** Keys that only wrap what a result is about. */
const WRAPPERS =
  /^(?:result|data|item|content|record|row|entry|value|created|object|response|structured|text|new)$/;
const DISTINCT_ID =
  /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=.*[a-f])[\da-f]{7,64}|[a-z]{1,12}[-_][a-z]*\d[\w-]*)$/i;

function kindOfKey(key: string): Identifier['kind'] | undefined {
  const last = stemOf(wordsOf(key).at(-1) ?? '');
  if (ID_WORDS.has(last) || last === 'ids' || last === 'rowid') return 'id';
  if (['path', 'file', 'filename', 'directory'].includes(last)) return 'path';
  return ['name', 'key', 'slug', 'title', 'branch', 'uri', 'username', 'table'].includes(last)
    ? 'name'
    : undefined;
}

function nounIn(words: string[]): string | undefined {
  const noun = words
    .map(stemOf)
    .findLast((word) => !['id', 'ids', 'name', 'key', 'uuid', 'with', 'number'].includes(word));
  return noun === undefined || WRAPPERS.test(noun) ? undefined : noun;
}

function inText(text: string, from: string, depth: number): Found[] {
  const found = tokensIn(text).flatMap(({ text: value, before }, token): Found[] => {
    const words = wordsOf(before);
    const labelled = ID_WORDS.has(words.at(-1) ?? '') || /#$/.test(before);
    // A bare number counts if a word stands right before it, and then only as the id of what that word names.
    const counted = /^\d+$/.test(value) && /[a-z] $/i.test(before);
    const listed = /^\d+$/.test(value) && /^\W*\[$/.test(before);
    if (value.length > LONGEST_VALUE || !(labelled || counted || listed || DISTINCT_ID.test(value)))
      return [];
    const noun = labelled && words.at(-1) !== 'commit' ? nounIn(words.slice(-2)) : words.map(stemOf).at(-1);
    return [
      {
        value,
        kind: 'id',
        noun,
        from,
        token,
        depth: depth + (labelled || !counted ? 0 : 1),
        amongOthers: false,
      },
    ];
  });
  const lines = new Set(found.map(({ noun }) => noun)).size < found.length && text.includes('\n');
  return lines ? found.map((each) => ({ ...each, amongOthers: true })) : found;
}

interface Place {
  value: unknown;
  from: string;
  /** The nearest key, and the noun of the one before. */
  key: string;
  holder?: string;
  depth: number;
  amongOthers: boolean;
}

/** Structured content first, then JSON in a text, then plain text. */
export function valuesIn(result: unknown): Found[] {
  const start = { key: '', depth: 0, amongOthers: false };
  const open: Place[] = [{ ...start, value: dig(result, 'structuredContent'), from: '/structuredContent' }];
  const texts: Found[] = [];
  asArray(dig(result, 'content'))
    .slice(0, 50)
    .forEach((block, index) => {
      const text = asString(dig(block, 'text')) ?? '';
      const [value, from] = [jsonIn(text), pointerTo('/content', index, 'text')];
      if (value === undefined) texts.push(...inText(text, from, DEEPEST).slice(0, MOST_VALUES));
      else open.push({ ...start, value, from });
    });
  const found: Found[] = [];
  for (const { value, from, key, holder, depth, amongOthers } of open) {
    const kind = kindOfKey(key);
    const usable =
      typeof value === 'number' ||
      (typeof value === 'string' && value !== '' && value.length <= LONGEST_VALUE);
    if (kind && usable)
      found.push({ value, kind, noun: nounIn(wordsOf(key)) ?? holder, from, depth, amongOthers });
    if (depth >= DEEPEST || open.length > 20 * MOST_VALUES) continue;
    for (const [name, child] of childrenOf(value)) {
      const inList = isArray(value) && value.length > 1 && !JSON.stringify(child ?? null).includes(MARK);
      const place = {
        value: child,
        from: pointerTo(from, name),
        depth: depth + 1,
        amongOthers: amongOthers || inList,
      };
      open.push(
        typeof name === 'number'
          ? { ...place, key, holder }
          : { ...place, key: name, holder: nounIn(wordsOf(key)) ?? holder },
      );
    }
  }
  return [...found.slice(0, MOST_VALUES), ...texts];
}
