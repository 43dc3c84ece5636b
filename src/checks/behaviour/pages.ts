// The items and the cursor in one page of a tool's result.
import type { Reply } from '../../model/exchange.js';
import { asArray, asString, dig, isArray, isObject, pointerTo } from '../../model/json.js';
import { jsonIn } from '../../protocol/result-values.js';
import { structuredOf } from '../../protocol/tool-results.js';

const DEEPEST = 3;
const MOST_FIELDS = 200;
const IDENTITIES = [
  /^(?:id|uuid|guid|gid)$/i,
  /(?:_id|Id|ID)$/,
  /^(?:key|slug|sha|uri|url|path|name|title)$/,
];
const NEXT = /^(?:next_?(?:page_?)?(?:cursor|token)|end_?cursor|continuation_?token)$/i;
const BARE_CURSOR = /^(?:cursor|page_?token)$/i;

interface Field {
  /** Its place in the page's data, wherever in the result that is. */
  path: string;
  /** Its place in the result. */
  pointer: string;
  key: string;
  value: unknown;
}

function dataOf(reply: Reply): Field | undefined {
  const structured = structuredOf(reply);
  const inTexts = asArray(dig(reply, 'result', 'content')).map((block, index) => ({
    pointer: `/content/${index}/text`,
    value: jsonIn(asString(dig(block, 'text')) ?? ''),
  }));
  const data = [{ pointer: '/structuredContent', value: structured }, ...inTexts].find(({ value }) => value);
  return data && { ...data, path: '', key: '' };
}

/** The fields outside any list, shallowest first. */
function fieldsOf(reply: Reply): Field[] {
  const data = dataOf(reply);
  const fields = data ? [data] : [];
  for (const { path, pointer, value } of fields) {
    if (!isObject(value) || path.split('/').length > DEEPEST) continue;
    for (const [key, inner] of Object.entries(value).slice(0, MOST_FIELDS - fields.length))
      fields.push({ path: pointerTo(path, key), pointer: pointerTo(pointer, key), key, value: inner });
  }
  return fields;
}

/** The lists of a page, by their path. */
export function listsIn(reply: Reply): Map<string, unknown[]> {
  return new Map(fieldsOf(reply).flatMap(({ path, value }) => (isArray(value) ? [[path, value]] : [])));
}

/** The cursor of the next page. A field that only repeats the cursor that was `sent` is not that. */
export function cursorIn(reply: Reply, sent?: unknown): { pointer: string; value: string } | undefined {
  const fields = fieldsOf(reply);
  if (fields.some(({ key, value }) => /^has_?(?:more|next(?:_?page)?)$/i.test(key) && value === false))
    return undefined;
  const { pointer = '', value } =
    fields.find(({ key }) => NEXT.test(key)) ??
    fields.find((field) => BARE_CURSOR.test(field.key) && field.value !== sent) ??
    {};
  return typeof value === 'string' && value !== '' ? { pointer, value } : undefined;
}

/** How to tell these items apart; undefined if nothing does. Whole items would differ by a rank or a score. */
export function identityFor(items: unknown[]): ((item: unknown) => string) | undefined {
  const [first] = items;
  const keys = isObject(first) ? Object.keys(first).slice(0, MOST_FIELDS) : [];
  const candidates = isObject(first)
    ? IDENTITIES.flatMap((name) => keys.filter((key) => name.test(key))).map((key) => [key])
    : [[]];
  return candidates
    .map((path) => (item: unknown) => JSON.stringify(dig(item, ...path) ?? null))
    .find((identify) => new Set(items.map(identify)).size === items.length);
}
