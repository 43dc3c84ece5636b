import { isArray } from '../../model/json.js';
import { clip, listOf, visible } from '../../model/text.js';
import { verbFor } from './change.js';
import { pairBy } from './pairing.js';
import type { Note, FlatSchema } from './flatten.js';
import { ALL_TYPES, compareStrictness, type Constraint, type Variant } from './variant.js';

/**
 * `narrowed` refuses values that were allowed, `widened` allows values that were refused, and `changed` may
 * do both. `removed` is a property that is gone or renamed, and `neutral` harms neither sender nor reader.
 */
export type Effect = 'narrowed' | 'widened' | 'changed' | 'removed' | 'text' | 'neutral';

export interface Difference {
  effect: Effect;
  pointer: string;
  /** A clause that follows the name of the place: "maxLength changed from 80 to 40". */
  detail: string;
  before?: unknown;
  after?: unknown;
}

function brief(value: unknown): string {
  return visible(clip(JSON.stringify(value), 60));
}

function effectOf(narrows: boolean, widens: boolean): Effect {
  if (narrows) return widens ? 'changed' : 'narrowed';
  return widens ? 'widened' : 'neutral';
}

function typesOf({ variants }: FlatSchema): string[] {
  const types = new Set(variants.map((variant) => variant.type));
  if (types.has('number')) types.delete('integer');
  return [...types].sort();
}

function nameTypes(types: string[]): string {
  if (ALL_TYPES.every((type) => types.includes(type))) return 'anything';
  return types.length === 0 ? 'nothing' : listOf(types, types.length, 'or');
}

export function typeDifferences(old: FlatSchema, now: FlatSchema, pointer: string): Difference[] {
  const [before, after] = [typesOf(old), typesOf(now)];
  const loses = (from: string[], to: string[]) =>
    from.some((type) => !to.includes(type) && !(type === 'integer' && to.includes('number')));
  const effect = effectOf(loses(before, after), loses(after, before));
  if (effect === 'neutral') return [];
  const [from, to] = [nameTypes(before), nameTypes(after)];
  return [{ effect, pointer, detail: `its type went from ${from} to ${to}`, before: from, after: to }];
}

function missingFrom(values: Map<string, unknown>, others: Map<string, unknown>): string[] {
  return [...values]
    .filter(([key]) => !others.has(key))
    .map(([, value]) => brief(value))
    .sort();
}

function listValues({ values }: Variant): unknown[] | undefined {
  return values && [...values.keys()].sort().map((key) => values.get(key));
}

function valueDifferences(old: Variant, now: Variant): Difference[] {
  const [before, after] = [listValues(old), listValues(now)];
  const place = { pointer: now.valuesPointer ?? old.valuesPointer ?? now.pointer, before, after };
  if (!old.values || !now.values) {
    if (after)
      return [{ ...place, effect: 'narrowed', detail: `it is now limited to ${listOf(after.map(brief))}` }];
    return before
      ? [{ ...place, effect: 'widened', detail: 'it is no longer limited to a list of values' }]
      : [];
  }
  const [lost, gained] = [missingFrom(old.values, now.values), missingFrom(now.values, old.values)];
  const clauses = [
    ...(lost.length > 0 ? [`no longer allows ${listOf(lost)}`] : []),
    ...(gained.length > 0 ? [`now allows ${listOf(gained)}`] : []),
  ];
  if (clauses.length === 0) return [];
  return [
    {
      ...place,
      effect: effectOf(lost.length > 0, gained.length > 0),
      detail: `it ${clauses.join(', and ')}`,
    },
  ];
}

/** Whether every value that meets `known`, within its variant, also meets `demand`. */
function implies(variant: Variant, known: Constraint | undefined, demand: Constraint | undefined): boolean {
  if (!demand) return true;
  if (demand.strictness) {
    if (known && compareStrictness(known, demand) >= 0) return true;
    return (
      variant.values !== undefined && [...variant.values.values()].every((value) => isWithin(value, demand))
    );
  }
  if (demand.keyword !== 'multipleOf') return false;
  const step = known?.value ?? (variant.type === 'integer' ? 1 : undefined);
  return Number.isInteger(Number(step) / Number(demand.value));
}

function isWithin(value: unknown, bound: Constraint): boolean {
  const size = typeof value === 'string' ? Array.from(value).length : isArray(value) ? value.length : value;
  if (typeof size !== 'number') return false;
  const signed = /^(?:exclusiveM|m)in/.test(bound.keyword) ? size : -size;
  return compareStrictness({ ...bound, strictness: [signed, false] }, bound) >= 0;
}

function constraintDifference(
  old: Variant,
  now: Variant,
  before?: Constraint,
  after?: Constraint,
): Difference[] {
  const either = after ?? before;
  if (!either || (before?.strictness && after && compareStrictness(before, after) === 0)) return [];
  const spell = ({ keyword, value }: Constraint) => `${keyword} ${brief(value)}`;
  const detail =
    before && after
      ? `${spell(before)} became ${before.keyword === after.keyword ? brief(after.value) : spell(after)}`
      : `${spell(either)} ${verbFor(before, after)}`;
  const effect = effectOf(!implies(old, before, after), !implies(now, after, before));
  return [{ effect, pointer: either.pointer, detail, before: before?.value, after: after?.value }];
}

/** The differences in allowed values, bounds, patterns and formats. */
export function constraintDifferences(old: Variant, now: Variant): Difference[] {
  const own = (variant: Variant, other: Variant) =>
    [...variant.constraints].filter(([key, { strictness }]) => strictness ?? !other.constraints.has(key));
  const { pairs, removed, added } = pairBy(own(old, now), own(now, old), ([key]) => key.split(' ', 1)[0]);
  return [
    ...valueDifferences(old, now),
    ...pairs.flatMap(([[, before], [, after]]) => constraintDifference(old, now, before, after)),
    ...removed.flatMap(([, before]) => constraintDifference(old, now, before, undefined)),
    ...added.flatMap(([, after]) => constraintDifference(old, now, undefined, after)),
  ];
}

const PROSE_KEYWORDS = new Set(['description', 'title', '$comment']);

function holdsString(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((inner) => holdsString(inner, test))
  );
}

export function isProse(keyword: string, value: unknown): boolean {
  return PROSE_KEYWORDS.has(keyword) || holdsString(value, (text) => /\s/.test(text));
}

/** Whether a note can tell a model something. A default taken from the enum brings no words of its own. */
function isText({ keyword, value }: Note, { variants }: FlatSchema): boolean {
  if (keyword !== 'default' && keyword !== 'examples') return isProse(keyword, value);
  return holdsString(
    value,
    (text) => text !== '' && !variants.some(({ values }) => values?.has(JSON.stringify(text))),
  );
}

export function noteDifferences(old: FlatSchema, now: FlatSchema): Difference[] {
  const unmatched = pairBy(old.notes, now.notes, (note) => note.key);
  const { pairs, removed, added } = pairBy(unmatched.removed, unmatched.added, (note) => note.keyword);
  const describe = (note: Note, flat: FlatSchema, before?: Note, after?: Note): Difference => ({
    effect: isText(note, flat) ? 'text' : 'neutral',
    pointer: note.pointer,
    detail: `its ${visible(clip(note.keyword, 60))} ${verbFor(before, after)}`,
    before: before?.value,
    after: after?.value,
  });
  // The notes of a union member come and go with it, as those of a property do.
  return [
    ...pairs.map(([before, after]) => describe(after, now, before, after)),
    ...removed
      .filter((note) => !note.overridden && !(note.inUnion && now.members < old.members))
      .map((note) => describe(note, old, note, undefined)),
    ...added
      .filter((note) => !(note.inUnion && now.members > old.members))
      .map((note) => describe(note, now, undefined, note)),
  ];
}
