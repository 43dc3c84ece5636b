// `{{name}}` in a test: a value that an earlier step saved.
import { isArray, isObject } from '../../model/json.js';

export type Values = ReadonlyMap<string, unknown>;

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_.-]*`;
const WHOLE = new RegExp(String.raw`^\{\{ *(${NAME}) *\}\}$`, 'u');
/** Doubled braces stand for the placeholder's own text. */
const ANYWHERE = new RegExp(String.raw`\{\{(\{\{ *${NAME} *\}\})\}\}|\{\{ *(${NAME}) *\}\}`, 'gu');

export function isValueName(name: string): boolean {
  return wholeName(`{{${name}}}`) === name;
}

/** The name, if the value is one placeholder and nothing else. */
export function wholeName(value: unknown): string | undefined {
  return typeof value === 'string' ? WHOLE.exec(value)?.[1] : undefined;
}

export function namesIn(text: string): string[] {
  return [...text.matchAll(ANYWHERE)].flatMap((match) => match[2] ?? []);
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function fillText(text: string, values: Values, escape = (value: string) => value): string {
  return text.replace(ANYWHERE, (_, literal: string | undefined, name: string) =>
    escape(literal ?? asText(values.get(name) ?? null)),
  );
}

/** A placeholder that is a whole value keeps its type. */
export function fill(value: unknown, values: Values): unknown {
  const name = wholeName(value);
  if (name !== undefined) return values.get(name);
  if (typeof value === 'string') return fillText(value, values);
  if (isArray(value)) return value.map((item) => fill(item, values));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [fillText(key, values), fill(item, values)]),
  );
}
