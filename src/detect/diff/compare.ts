import { clip } from '../../model/text.js';
import { groupBy } from '../../model/collections.js';
import { Budget } from '../../schema/budget.js';
import type { Located } from '../../schema/walk.js';
import { verbFor } from './change.js';
import { constraintDifferences, noteDifferences, typeDifferences, type Difference } from './constraints.js';
import { pairProperties } from './properties.js';
import { Flattener, type FlatSchema } from './flatten.js';
import { mayOverlap, pairVariants, type Sides } from './unions.js';
import { ALL_TYPES, familyOf, isUnconstrained, weightOf, type Conjunction, type Variant } from './variant.js';

export interface PlacedDifference extends Difference {
  /** The value that it concerns, such as `filter.tags[]`; empty for the root. */
  path: string;
}

/** Two schemas for the same value. */
interface Task {
  before: Conjunction;
  after: Conjunction;
  path: string;
  /** Inside `not` or `if`, where stricter does not mean that fewer values pass. */
  isCondition: boolean;
}

/** Slots whose presence is a demand in itself, even when their schema allows anything. */
const DEMANDS = new Set(['not', 'if', 'contains']);
/** Names are strings anyway, so saying so is no change. */
const A_STRING: Located = { schema: { type: 'string' }, pointer: '' };

function allowsAnything({ variants }: FlatSchema): boolean {
  return ALL_TYPES.every((type) =>
    variants.some((variant) => variant.type === type && isUnconstrained(variant)),
  );
}

/** Where the flat schema's type is written: in its definition when it is a `$ref`. */
function placeOf({ members, variants }: FlatSchema, conjunction: Conjunction): string | undefined {
  const places = [...(members === 1 ? variants : []), ...conjunction];
  return places.find(({ pointer }) => pointer !== '')?.pointer;
}

function extend(path: string, step: string): string {
  return clip(path === '' || step.startsWith('[') ? path + step : `${path}.${step}`, 120);
}

function pathOfSlot(path: string, slot: string): string {
  if (slot === 'items') return extend(path, '[]');
  if (slot.startsWith('prefixItems/')) return extend(path, `[${slot.slice('prefixItems/'.length)}]`);
  return slot === 'additionalProperties' || slot.startsWith('patternProperties/') ? extend(path, '*') : path;
}

function slotOf({ slots }: Variant, slot: string): Conjunction {
  const fallback = slot.startsWith('prefixItems/')
    ? 'items'
    : slot.startsWith('patternProperties/')
      ? 'additionalProperties'
      : slot;
  const conjunction = slots.get(slot) ?? slots.get(fallback) ?? [];
  return slot === 'propertyNames' ? [...conjunction, A_STRING] : conjunction;
}

/** Walks two schemas side by side. Each pair of flat schemas is visited once, so cycles end and fan-out is free. */
class Comparison {
  readonly found: PlacedDifference[] = [];
  private readonly tasks: Task[] = [];
  private readonly visited = new Set<string>();

  constructor(private readonly sides: Sides) {}

  run(root: Task): void {
    this.tasks.push(root);
    for (const task of this.tasks) {
      const [old, now] = [this.sides.old.of(task.before), this.sides.now.of(task.after)];
      // Booleans are one flat schema wherever they stand, and have nothing inside to repeat.
      const isLeaf = [...task.before, ...task.after].every(({ schema }) => typeof schema !== 'object');
      const key = `${old.id} ${now.id} ${String(task.isCondition)}`;
      if (this.visited.has(key) && !isLeaf) continue;
      this.visited.add(key);
      this.compareFlat(old, now, task);
    }
  }

  private report(task: Task, differences: Difference[], path = task.path): void {
    for (const difference of differences) {
      this.sides.budget.spend(difference.pointer.length / 64);
      const effect = task.isCondition ? 'changed' : difference.effect;
      this.found.push({ ...difference, effect, path });
    }
  }

  private compareFlat(old: FlatSchema, now: FlatSchema, task: Task): void {
    this.sides.budget.spend(old.notes.length + now.notes.length + old.variants.length + now.variants.length);
    const types = typeDifferences(old, now, placeOf(now, task.after) ?? placeOf(old, task.before) ?? '');
    this.report(task, types);
    this.report({ ...task, isCondition: false }, noteDifferences(old, now));
    const isOpen = [allowsAnything(old), allowsAnything(now)];
    if (isOpen.every(Boolean) || (types.length > 0 && isOpen.includes(true))) return;
    this.compareUnionKinds(old, now, task);
    const families = groupBy(now.variants, familyOf);
    for (const [family, before] of groupBy(old.variants, familyOf)) {
      const after = families.get(family);
      if (!after) continue;
      const { pairs, removed, added } = pairVariants(before, after, this.sides);
      for (const pair of pairs) this.compareVariants(...pair, task);
      this.report(task, [
        ...removed.map((variant) => memberDifference(variant, 'narrowed')),
        ...added.map((variant) => memberDifference(variant, 'widened')),
      ]);
    }
  }

  private compareUnionKinds(old: FlatSchema, now: FlatSchema, task: Task): void {
    const pointer = now.oneOf ?? old.oneOf;
    if (pointer === undefined || (old.oneOf && now.oneOf)) return;
    if (!mayOverlap(old, this.sides.old) || !mayOverlap(now, this.sides.now)) return;
    const [before, after] = now.oneOf ? ['anyOf', 'oneOf'] : ['oneOf', 'anyOf'];
    const detail = `${before} became ${after}, and a value may fit several members`;
    this.report(task, [{ effect: now.oneOf ? 'narrowed' : 'widened', pointer, detail, before, after }]);
  }

  private compareVariants(old: Variant, now: Variant, task: Task): void {
    this.sides.budget.spend(weightOf(old) + weightOf(now));
    this.report(task, constraintDifferences(old, now));
    this.compareProperties(old, now, task);
    for (const slot of new Set([...old.slots.keys(), ...now.slots.keys()])) {
      const [before, after] = [slotOf(old, slot), slotOf(now, slot)];
      const [was, is] = [old.slots.get(slot)?.[0], now.slots.get(slot)?.[0]];
      if (DEMANDS.has(slot) && !(was && is)) {
        const detail = `a condition (${slot}) ${verbFor(was, is)}`;
        const pointer = (is ?? was)?.pointer ?? now.pointer;
        this.report(task, [
          { effect: is ? 'narrowed' : 'widened', pointer, detail, before: was?.schema, after: is?.schema },
        ]);
      } else if (slot === 'additionalProperties' && this.togglesExtras(before, after)) {
        this.report(task, [extrasDifference(was, is, this.sides.now.of(after).variants.length === 0)]);
      } else if (old.slots.has('if') === now.slots.has('if') || (slot !== 'then' && slot !== 'else')) {
        const isCondition = task.isCondition || slot === 'not' || slot === 'if';
        this.tasks.push({ before, after, path: pathOfSlot(task.path, slot), isCondition });
      }
    }
  }

  /** Whether undeclared properties went from all allowed to all refused, or back. */
  private togglesExtras(before: Conjunction, after: Conjunction): boolean {
    const both = [this.sides.old.of(before), this.sides.now.of(after)];
    return both.some(allowsAnything) && both.some((flat) => flat.variants.length === 0);
  }

  private compareProperties(old: Variant, now: Variant, task: Task): void {
    const { differences, kept } = pairProperties(old, now, this.sides);
    for (const { name, ...difference } of differences)
      this.report(task, [difference], extend(task.path, name));
    for (const { name, before, after } of kept) {
      this.tasks.push({ ...task, before, after, path: extend(task.path, name) });
    }
  }
}

/** Opening an object harms nobody: a reader has to expect new properties anyway. */
function extrasDifference(was: Located | undefined, is: Located | undefined, isClosed: boolean): Difference {
  return {
    effect: isClosed ? 'narrowed' : 'neutral',
    pointer: (is ?? was)?.pointer ?? '',
    detail: `it ${isClosed ? 'no longer' : 'now'} allows undeclared properties`,
    before: was?.schema,
    after: is?.schema,
  };
}

function memberDifference({ type, pointer, schema }: Variant, effect: 'narrowed' | 'widened'): Difference {
  const [before, after] = effect === 'narrowed' ? [schema, undefined] : [undefined, schema];
  return {
    effect,
    pointer,
    detail: `a union member of type ${type} ${verbFor(before, after)}`,
    before,
    after,
  };
}

/**
 * How the meaning of `after` differs from that of `before`, given that both also meet `implied`.
 * Throws `TooComplex` when their references multiply out far beyond their size.
 */
export function compareSchemas(before: Located, after: Located, implied: Located[]): PlacedDifference[] {
  const size = JSON.stringify([before.schema, after.schema]).length;
  const budget = new Budget(size);
  const comparison = new Comparison({
    old: new Flattener(before, budget),
    now: new Flattener(after, budget),
    budget,
  });
  comparison.run({ before: [...implied, before], after: [...implied, after], path: '', isCondition: false });
  return comparison.found;
}
