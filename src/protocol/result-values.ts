// Finding a value in a result, wherever a server put it: in a field, in JSON within a text, or in a sentence.
import type { Reference } from '../model/exchange.js';
import { cutAtDepth, dig, pointerKeys } from '../model/json.js';
import { LIMITS } from '../model/limits.js';

const LONGEST_JSON = 1_000_000;
const READ_LENGTH = 20_000;
const WORD = /[\w][\w.:/@+-]*/g;

/** The object or array that a text is, or that ends it after a few words or a code fence. */
export function jsonIn(text: string): unknown {
  if (text.length > LONGEST_JSON) return undefined;
  const body = text.trimEnd().replace(/```$/, '').trimEnd();
  const start = body.slice(0, 300).search(body.endsWith(']') ? /\[/ : /\{/);
  if (start === -1 || !/[\]}]$/.test(body.slice(-1))) return undefined;
  try {
    const value: unknown = JSON.parse(body.slice(start));
    cutAtDepth(value, LIMITS.schemaDepth);
    return value;
  } catch {
    return undefined;
  }
}

export interface Token {
  text: string;
  /** What stands before it on its line. */
  before: string;
}

/** The words of a text that could be ids: those with a digit, and any that follows "id". Saved cases count them. */
export function tokensIn(whole: string): Token[] {
  const text = whole.slice(0, READ_LENGTH);
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const before = text.slice(Math.max(0, index - 80), index).replace(/^[^]*\n/, '');
    const [, label = '', rest = word] = /^(\w*id:)(.+)$/i.exec(word) ?? [];
    const token = { text: rest.replace(/[.:/@+-]+$/, ''), before: before + label };
    return /\d/.test(token.text) || /(?:\b|_)id\W{0,2}[:=]\W{0,3}$/i.test(token.before) ? [token] : [];
  });
}

export function valueIn(result: unknown, { from, token }: Pick<Reference, 'from' | 'token'>): unknown {
  let value = result;
  for (const key of pointerKeys(from)) value = dig(typeof value === 'string' ? jsonIn(value) : value, key);
  if (token === undefined) return value;
  return typeof value === 'string' ? tokensIn(value)[token]?.text : undefined;
}
