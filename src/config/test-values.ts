// Checking the values in a step of a test: its arguments, and what it expects.
import { OPERATORS, TYPES } from '../checks/author-tests/match.js';
import { patternFault } from '../checks/author-tests/patterns.js';
import { namesIn } from '../checks/author-tests/placeholders.js';
import type { UsageError } from '../model/errors.js';
import { isArray, isObject, type JsonObject } from '../model/json.js';
import { listOf, quote, suggestion } from '../model/text.js';
import type { Path } from './lined-file.js';

/** An error about the value at a path, which says where that is. */
export type Complaint = (path: Path, problem: string) => UsageError;

export interface Place {
  complain: Complaint;
  /** The names that earlier steps save. */
  saved: ReadonlySet<string>;
}

const TEXT_OPERATORS = OPERATORS.filter((operator) => operator !== '$type');

export function inside({ complain, saved }: Place, ...keys: Path): Place {
  return { saved, complain: (path, problem) => complain([...keys, ...path], problem) };
}

export function checkKeys(table: JsonObject, known: string[], { complain }: Place, hint = ''): void {
  const key = Object.keys(table).find((each) => !known.includes(each));
  if (key === undefined) return;
  throw complain(
    [key],
    `the key ${quote(key)} is unknown.${suggestion(key, known)} The keys are ${listOf(known)}.${hint}`,
  );
}

function checkNames(text: string, { complain, saved }: Place): void {
  const name = namesIn(text).find((each) => !saved.has(each));
  if (name === undefined) return;
  const hint =
    suggestion(name, saved) || ` Add it to "save", or write {{{{${name}}}}} to mean that text itself.`;
  throw complain([], `no earlier step of this test saves {{${name}}}.${hint}`);
}

/** Without quotes, YAML reads `{{id}}` as a mapping whose key is a mapping. */
function checkQuoted(value: JsonObject, { complain }: Place): void {
  const name = Object.keys(value)
    .map((key) => (value[key] === null ? /^\{ (\S+) \}$/.exec(key)?.[1] : undefined))
    .find(Boolean);
  if (name !== undefined) throw complain([], `a placeholder needs quotes. Write '{{${name}}}'.`);
}

/** Plain data, in which only placeholders mean something. */
export function checkData(value: unknown, place: Place, checkItem = checkData): void {
  if (typeof value === 'string') checkNames(value, place);
  if (typeof value === 'number' && !(Number.isFinite(value) && isExact(value)))
    throw place.complain([], 'this number cannot be sent as it is written. Put it in quotes.');
  if (isArray(value)) value.forEach((item, index) => checkItem(item, inside(place, index)));
  if (!isObject(value)) return;
  if (Object.prototype.toString.call(value) !== '[object Object]')
    throw place.complain([], 'this is no JSON value. Remove its YAML tag, or put it in quotes.');
  checkQuoted(value, place);
  for (const [key, item] of Object.entries(value)) {
    checkNames(key, inside(place, key));
    checkItem(item, inside(place, key));
  }
}

/** A long id loses its last digits as a number. From 1e21 on, numbers are written with an exponent. */
function isExact(number: number): boolean {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER || Math.abs(number) >= 1e21;
}

export function checkPattern(source: unknown, place: Place): void {
  if (typeof source !== 'string' || source === '')
    throw place.complain([], '"$pattern" takes a regular expression, in quotes.');
  checkNames(source, place);
  const fault = patternFault(source);
  if (fault !== undefined)
    throw place.complain(
      [],
      `the pattern cannot be run: ${quote(fault)}. Write it in RE2 syntax, which has no lookaround or backreferences.`,
    );
}

/** What `result` and `error` take. */
export function checkMatcher(value: unknown, place: Place): void {
  if (!isObject(value) || !Object.keys(value).some((key) => /^\$(?!\$)/.test(key)))
    return checkData(value, place, checkMatcher);
  checkKeys(
    value,
    OPERATORS,
    place,
    ' They cannot stand beside fields. For a field that starts with $, write $$.',
  );
  if ('$pattern' in value) checkPattern(value.$pattern, inside(place, '$pattern'));
  if ('$type' in value && !TYPES.some((type) => type === value.$type))
    throw place.complain(
      ['$type'],
      `"$type" takes ${listOf(
        TYPES.map((type) => quote(type)),
        10,
        'or',
      )}.`,
    );
  checkData(value.$exact, inside(place, '$exact'));
  checkMatcher(value.$not, inside(place, '$not'));
}

/** What `text` takes. Whatever every text would meet is a slip. */
export function checkText(value: unknown, place: Place): void {
  if ((typeof value === 'string' && value !== '') || Number.isSafeInteger(value))
    return checkData(value, place);
  if (isArray(value) && value.length > 0)
    return value.forEach((item, index) => checkText(item, inside(place, index)));
  if (!isObject(value) || Object.keys(value).length === 0)
    throw place.complain(
      [],
      '"text" takes the text to look for, in quotes. For an empty one, write { $exact: "" }.',
    );
  checkQuoted(value, place);
  checkKeys(value, TEXT_OPERATORS, place, ' Put a text that holds ": " in quotes.');
  if ('$pattern' in value) checkPattern(value.$pattern, inside(place, '$pattern'));
  if ('$not' in value) checkText(value.$not, inside(place, '$not'));
  if ('$exact' in value && typeof value.$exact !== 'string' && !Number.isSafeInteger(value.$exact))
    throw place.complain(['$exact'], '"$exact" takes the whole text here, in quotes.');
  checkData(value.$exact, inside(place, '$exact'));
}
