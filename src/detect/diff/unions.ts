import { groupBy } from '../../model/collections.js';
import type { Budget } from '../../schema/budget.js';
import { constraintDifferences } from './constraints.js';
import { pairBy, type Pairing } from './pairing.js';
import type { FlatSchema, Flattener } from './flatten.js';
import { familyOf, weightOf, type Conjunction, type Variant } from './variant.js';

export interface Sides {
  old: Flattener;
  now: Flattener;
  budget: Budget;
}

/** The properties that are fixed to one value, such as `kind: "circle"`, by name. */
function tagsOf(variant: Variant, flattener: Flattener): Map<string, string> {
  const tags = new Map<string, string>();
  for (const [name, conjunction] of variant.properties) {
    const [only, other] = flattener.of(conjunction).variants;
    if (!other && only?.values?.size === 1) tags.set(name, [...only.values.keys()].join());
  }
  return tags;
}

function featuresOf(variant: Variant, flattener: Flattener): Set<string> {
  const inner = [...variant.properties, ...variant.slots];
  return new Set([
    `type ${variant.type} ${String(variant.values === undefined)}`,
    ...variant.constraints.keys(),
    ...[...variant.required.keys()].map((name) => `required ${name}`),
    ...inner.flatMap(([name, conjunction]) => [
      `has ${name}`,
      `outline ${name} ${flattener.signature(conjunction, 1)}`,
      `same ${name} ${flattener.signature(conjunction)}`,
    ]),
  ]);
}

function similarity(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((feature) => b.has(feature)).length;
  return shared / (a.size + b.size - shared);
}

function pairSimilar(before: Variant[], after: Variant[], { old, now, budget }: Sides): Pairing<Variant> {
  const candidates = after.map((variant) => ({ variant, features: featuresOf(variant, now) }));
  const scored = before.flatMap((variant) => {
    const features = featuresOf(variant, old);
    budget.spend((features.size * candidates.length) / 8);
    return candidates.map((other) => ({
      pair: [variant, other.variant] as [Variant, Variant],
      score: similarity(features, other.features),
    }));
  });
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: Pairing<Variant>['pairs'] = [];
  for (const { pair } of scored.sort((a, b) => b.score - a.score)) {
    if (!removed.has(pair[0]) || !added.has(pair[1])) continue;
    pairs.push(pair);
    removed.delete(pair[0]);
    added.delete(pair[1]);
  }
  return { pairs, removed: [...removed], added: [...added] };
}

/** Whether `wide` plainly allows all that `narrow` does. False when it cannot tell. */
function covers(wide: Variant, wideSide: Flattener, narrow: Variant, narrowSide: Flattener): boolean {
  const agree = (asked: Map<string, Conjunction>, given: Map<string, Conjunction>) =>
    [...asked].every(
      ([key, inner]) => wideSide.signature(inner) === narrowSide.signature(given.get(key) ?? []),
    );
  const isClosed = wide.slots.has('additionalProperties');
  return (
    (wide.type !== 'integer' || narrow.type === 'integer') &&
    constraintDifferences(narrow, wide).every(({ effect }) => effect === 'widened' || effect === 'neutral') &&
    [...wide.required.keys()].every((name) => narrow.required.has(name)) &&
    (!isClosed || narrow.properties.size === wide.properties.size) &&
    agree(wide.properties, narrow.properties) &&
    agree(wide.slots, narrow.slots)
  );
}

/**
 * Decides which member of the old union became which of the new, within one family: equal ones first, then
 * by tag, then by likeness. A leftover that a member of the other side covers is no loss and no gain.
 */
export function pairVariants(before: Variant[], after: Variant[], sides: Sides): Pairing<Variant> {
  const { old, now, budget } = sides;
  if (before.length === 1 && after.length === 1) return pairBy(before, after, familyOf);
  for (const variant of [...before, ...after]) budget.spend(weightOf(variant));
  const olds = new Set(before);
  const sideOf = (variant: Variant) => (olds.has(variant) ? old : now);
  const exact = pairBy(
    before,
    after,
    (variant) => sideOf(variant).variantSignature(variant),
    (variant) => [...tagsOf(variant, sideOf(variant))].sort().join() || undefined,
  );
  const similar = pairSimilar(exact.removed, exact.added, sides);
  const isUncovered = (others: Variant[]) => (variant: Variant) =>
    !others.some((other) => {
      budget.spend((weightOf(other) + weightOf(variant)) / 8);
      return covers(other, sideOf(other), variant, sideOf(variant));
    });
  return {
    pairs: [...exact.pairs, ...similar.pairs],
    removed: similar.removed.filter(isUncovered(after)),
    added: similar.added.filter(isUncovered(before)),
  };
}

/** Whether a value could fit two members, which is when `oneOf` and `anyOf` differ. */
export function mayOverlap({ variants }: FlatSchema, flattener: Flattener): boolean {
  return [...groupBy(variants, familyOf).values()].some(([first, ...rest]) => {
    if (rest.length === 0) return false;
    const tags = [first, ...rest].map((variant) => tagsOf(variant, flattener));
    const tellsApart = (name: string) =>
      tags.every((tag) => tag.has(name)) && new Set(tags.map((tag) => tag.get(name))).size === tags.length;
    return ![...first.required.keys()].some(tellsApart);
  });
}
