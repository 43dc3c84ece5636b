// What a test means by the text, the result and a saved value of a reply.
import type { ValueSource } from '../../model/author-test.js';
import type { Reference, Reply } from '../../model/exchange.js';
import { asArray, asString, dig } from '../../model/json.js';
import { jsonIn, tokensIn, valueIn } from '../../protocol/result-values.js';
import { findPattern } from './patterns.js';
import type { Values } from './placeholders.js';

const STRUCTURED = '/structuredContent';
const SCALAR = /^\s*(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)\s*$/;

export interface Found {
  value: unknown;
  /** Where a replay finds it again, if a reference can say so. */
  place?: Pick<Reference, 'from' | 'token'>;
}

/** The texts of a result, each with its pointer. */
function textsIn(result: unknown): { from: string; text: string }[] {
  return asArray(dig(result, 'content')).flatMap((block, index) =>
    ['/text', '/resource/text'].flatMap((path) => {
      const text = asString(dig(block, ...path.split('/').slice(1)));
      return text === undefined ? [] : { from: `/content/${index}${path}`, text };
    }),
  );
}

export function textOf(reply: Reply): string {
  if (reply.kind === 'error') return reply.text;
  return textsIn(dig(reply, 'result'))
    .map(({ text }) => text)
    .join('\n');
}

/** `structuredContent`, or else the first text that is JSON. */
export function dataOf(reply: Reply): unknown {
  const result = dig(reply, 'result');
  const structured = dig(result, 'structuredContent') ?? undefined;
  if (structured !== undefined) return structured;
  return textsIn(result)
    .map(({ text }): unknown => (SCALAR.test(text) ? JSON.parse(text) : jsonIn(text)))
    .find((value) => value !== undefined);
}

/** What `save` takes from the reply; undefined if it is not there. */
export function findValue(source: ValueSource, reply: Reply, values: Values): Found | undefined {
  const result = dig(reply, 'result');
  const texts = textsIn(result);
  if (typeof source === 'string') {
    return [STRUCTURED, ...texts.map(({ from }) => from)]
      .map((start) => ({ from: start + source }))
      .map((place) => ({ value: valueIn(result, place), place }))
      .find(({ value }) => value !== undefined);
  }
  const value = findPattern(source.$pattern, textOf(reply), values);
  if (value === undefined) return undefined;
  const places = texts.flatMap(({ from, text }) => {
    const token = tokensIn(text).findIndex((each) => each.text === value);
    return text === value ? { from } : token === -1 ? [] : { from, token };
  });
  return { value, place: places[0] };
}
