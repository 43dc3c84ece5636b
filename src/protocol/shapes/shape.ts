import { dig, isArray, isObject, jsonType } from '../../model/json.js';
import { listOf } from '../../model/text.js';

/** The first place where a value leaves its shape. */
export interface Misfit {
  path: (string | number)[];
  expected: string;
  /** Only the kind of value, which is the same on every run. */
  actual: string;
}

export type ShapeMatcher = (value: unknown) => Misfit | undefined;

function kindOf(value: unknown): string {
  if (value === undefined) return 'missing';
  const type = jsonType(value);
  return type === 'null' ? type : `${/^[ao]/.test(type) ? 'an' : 'a'} ${type}`;
}

export function satisfying(expected: string, accepts: (value: unknown) => boolean): ShapeMatcher {
  return (value) => (accepts(value) ? undefined : { path: [], expected, actual: kindOf(value) });
}

export const text = satisfying('a string', (value) => typeof value === 'string');
export const number = satisfying('a number', (value) => typeof value === 'number');
export const integer = satisfying('an integer', Number.isInteger);
export const flag = satisfying('true or false', (value) => typeof value === 'boolean');
export const present = satisfying('present', (value) => value !== undefined);
const anyObject = satisfying('an object', isObject);
const anyList = satisfying('an array', isArray);

export function oneOf(...choices: string[]): ShapeMatcher {
  const quoted = choices.map((choice) => `"${choice}"`);
  const expected = listOf(quoted, quoted.length, 'or');
  return (value) => {
    if (choices.some((choice) => choice === value)) return undefined;
    return { path: [], expected, actual: typeof value === 'string' ? 'another string' : kindOf(value) };
  };
}

export function optional(shape: ShapeMatcher): ShapeMatcher {
  return (value) => (value === undefined ? undefined : shape(value));
}

function firstMisfit(
  members: Iterable<readonly [string | number, unknown, ShapeMatcher]>,
): Misfit | undefined {
  for (const [key, value, shape] of members) {
    const misfit = shape(value);
    if (misfit) return { ...misfit, path: [key, ...misfit.path] };
  }
  return undefined;
}

/** Fields that are not named are allowed, as everywhere in the protocol. */
export function object(fields: Record<string, ShapeMatcher> = {}): ShapeMatcher {
  const entries = Object.entries(fields);
  return (value) =>
    anyObject(value) ?? firstMisfit(entries.map(([key, shape]) => [key, dig(value, key), shape]));
}

export function list(item?: ShapeMatcher): ShapeMatcher {
  return (value) =>
    item && isArray(value) ? firstMisfit(value.map((child, index) => [index, child, item])) : anyList(value);
}

/** An object whose `tag` field says which of the variants it is. */
export function tagged(tag: string, variants: Record<string, ShapeMatcher>): ShapeMatcher {
  const known = object({ [tag]: oneOf(...Object.keys(variants)) });
  return (value) => known(value) ?? variants[String(dig(value, tag))]?.(value);
}

/** "content[0].text", or `whole` for the value itself. */
export function placeOf({ path }: Misfit, whole: string): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return steps.join('').replace(/^\./, '') || whole;
}
