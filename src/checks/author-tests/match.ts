// Comparing what a test expects with what came.
import { canonicalJson, dig, isArray, isObject, jsonType, type JsonObject } from '../../model/json.js';
import { jsonIn } from '../../protocol/result-values.js';
import { hasPattern } from './patterns.js';
import { asText, fill, fillText, type Values } from './placeholders.js';

export const OPERATORS = ['$pattern', '$exact', '$type', '$not'];
export const TYPES = ['string', 'number', 'boolean', 'object', 'array', 'null', 'absent'];

export interface Mismatch {
  /** Within the expectation: the first part that is not met. */
  path: (string | number)[];
  /** The two sides of a diff. What was met is the same in both. */
  expected: unknown;
  actual: unknown;
}

function hasOperators(expected: unknown): expected is JsonObject {
  return isObject(expected) && OPERATORS.some((operator) => Object.hasOwn(expected, operator));
}

function isEqual(expected: unknown, actual: unknown): boolean {
  return actual !== undefined && canonicalJson(expected) === canonicalJson(actual);
}

function meets(operator: string, operand: unknown, actual: unknown, values: Values): boolean {
  if (operator === '$exact') return isEqual(fill(operand, values), actual);
  if (operator === '$type') return operand === (actual === undefined ? 'absent' : jsonType(actual));
  if (operator === '$not') return mismatchOf(operand, actual, values) !== undefined;
  const readable = typeof actual === 'string' || typeof actual === 'number';
  return readable && hasPattern(String(operand), String(actual), values);
}

function inObject(expected: JsonObject, actual: JsonObject, values: Values): Mismatch | undefined {
  const fields = Object.entries(expected).map(([written, wanted]) => {
    const key = fillText(written.replace(/^\$\$/, '$'), values);
    return { written, key, wanted, mismatch: mismatchOf(wanted, dig(actual, key), values) };
  });
  const first = fields.find(({ mismatch }) => mismatch);
  if (!first?.mismatch) return undefined;
  const side = (name: 'expected' | 'actual') =>
    fields.map(
      ({ key, wanted, mismatch }) => [key, mismatch ? mismatch[name] : fill(wanted, values)] as const,
    );
  // A missing key is often there under another name.
  const lacks = fields.some(({ key, mismatch }) => mismatch && !Object.hasOwn(actual, key));
  const others = lacks
    ? Object.entries(actual).filter(([name]) => !fields.some(({ key }) => key === name))
    : [];
  return {
    path: [first.written, ...first.mismatch.path],
    expected: Object.fromEntries(side('expected')),
    actual: Object.fromEntries([...side('actual').filter(([, value]) => value !== undefined), ...others]),
  };
}

/** For each item that came, the expected one that it stands for. A loose expectation gives way to a strict one. */
function pairItems(expected: unknown[], actual: unknown[], values: Values): Map<number, number> {
  const fitting = expected.map((wanted) =>
    actual.flatMap((item, index) => (mismatchOf(wanted, item, values) ? [] : index)),
  );
  const pairs = new Map<number, number>();
  const place = (wanted: number, tried: Set<number>): boolean => {
    const candidates = fitting[wanted] ?? [];
    const index =
      candidates.find((each) => !pairs.has(each)) ??
      candidates.find((each) => !tried.has(each) && place(pairs.get(each) as number, tried.add(each)));
    if (index !== undefined) pairs.set(index, wanted);
    return index !== undefined;
  };
  for (const wanted of expected.keys()) place(wanted, new Set());
  return pairs;
}

function inArray(expected: unknown[], actual: unknown[], values: Values): Mismatch | undefined {
  // Every list holds the empty one, and nobody who writes it means that.
  if (expected.length === 0) return actual.length === 0 ? undefined : { path: [], expected, actual };
  const pairs = pairItems(expected, actual, values);
  const met = new Set(pairs.values());
  const missing = [...expected.keys()].filter((index) => !met.has(index));
  const [first] = missing;
  if (first === undefined) return undefined;
  const spare = actual.filter((_, index) => !pairs.has(index));
  const only = missing.length === 1 && spare.length === 1 && mismatchOf(expected[first], spare[0], values);
  const shared = [...met].map((index) => fill(expected[index], values));
  return {
    path: [first, ...(only ? only.path : [])],
    expected: [
      ...(only ? [only.expected] : missing.map((index) => fill(expected[index], values))),
      ...shared,
    ],
    actual: [...(only ? [only.actual] : spare), ...shared],
  };
}

/** How the value falls short of the expectation, of which it may be a superset; undefined if it does not. */
export function mismatchOf(expected: unknown, actual: unknown, values: Values): Mismatch | undefined {
  const whole = () => ({ path: [], expected: fill(expected, values), actual });
  if (hasOperators(expected)) {
    const met = Object.entries(expected).every(([key, operand]) => meets(key, operand, actual, values));
    return met ? undefined : whole();
  }
  if (!isObject(expected) && !isArray(expected))
    return isEqual(fill(expected, values), actual) ? undefined : whole();
  const inner = typeof actual === 'string' ? jsonIn(actual) : actual;
  if (isArray(expected)) return isArray(inner) ? inArray(expected, inner, values) : whole();
  return isObject(inner) ? inObject(expected, inner, values) : whole();
}

/** For `text`, a plain value is looked for anywhere in it, and a list means all of its items. */
export function textMeets(expected: unknown, text: string, values: Values): boolean {
  if (isArray(expected)) return expected.every((item) => textMeets(item, text, values));
  if (!isObject(expected)) return text.includes(asText(fill(expected, values)));
  return Object.entries(expected).every(([operator, operand]) => {
    if (operator === '$not') return [operand].flat().every((item) => !textMeets(item, text, values));
    if (operator === '$exact') return text === asText(fill(operand, values));
    return meets(operator, operand, text, values);
  });
}
