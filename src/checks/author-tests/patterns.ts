// A test's patterns meet text that the server chose, so they run in linear time.
import { RE2JS } from 're2js';
import { messageOf } from '../../model/errors.js';
import { fillText, namesIn, type Values } from './placeholders.js';

/** A saved value matches letter for letter. */
function compile(source: string, values: Values): RE2JS {
  return RE2JS.compile(RE2JS.translateRegExp(fillText(source, values, (text) => `(?:${RE2JS.quote(text)})`)));
}

/** Why the pattern cannot be run; undefined if it can. */
export function patternFault(source: string): string | undefined {
  try {
    compile(source, new Map(namesIn(source).map((name) => [name, 'x'])));
    return undefined;
  } catch (error) {
    return messageOf(error).replace(/^error parsing regexp: /, '');
  }
}

/** What the pattern's first group matches in the text, or the whole match if it has no group. */
export function findPattern(source: string, text: string, values: Values): string | undefined {
  const matcher = compile(source, values).matcher(text);
  return matcher.find() ? (matcher.group(Math.min(matcher.groupCount(), 1)) ?? undefined) : undefined;
}

export function hasPattern(source: string, text: string, values: Values): boolean {
  return compile(source, values).matcher(text).find();
}
