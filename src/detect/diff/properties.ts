import { quote } from '../../model/text.js';
import type { Difference } from './constraints.js';
import { foldName, pairBy, pairUniquelyBy } from './pairing.js';
import type { Flattener } from './flatten.js';
import type { Sides } from './unions.js';
import type { Conjunction, Variant } from './variant.js';

interface Property {
  name: string;
  pointer: string;
  conjunction: Conjunction;
  isRequired: boolean;
  flattener: Flattener;
}

type NamedDifference = Difference & { name: string };

interface PairedProperties {
  differences: NamedDifference[];
  /** The properties on both sides, under their new names. Their schemas are still to be compared. */
  kept: { name: string; before: Conjunction; after: Conjunction }[];
}

function propertiesOf({ properties, required }: Variant, flattener: Flattener): Property[] {
  return [...properties].map(([name, conjunction]) => ({
    name,
    pointer: conjunction[0]?.pointer ?? '',
    conjunction,
    isRequired: required.has(name),
    flattener,
  }));
}

function renamesAmong(removed: Property[], added: Property[]) {
  return pairUniquelyBy(
    removed,
    added,
    ({ name }) => foldName(name),
    ({ conjunction, flattener }) =>
      flattener.of(conjunction).notes.find((note) => note.keyword === 'description')?.key,
    ({ conjunction, flattener, isRequired }) => `${flattener.signature(conjunction)} ${String(isRequired)}`,
  );
}

function requirement(name: string, pointer: string, isRequired: boolean): NamedDifference {
  const [before, after] = isRequired ? ['optional', 'required'] : ['required', 'optional'];
  return {
    name,
    pointer,
    effect: isRequired ? 'narrowed' : 'widened',
    detail: `it became ${after}`,
    before,
    after,
  };
}

function rename([{ name, pointer }, now]: [Property, Property]): NamedDifference {
  return {
    name,
    pointer,
    effect: 'removed',
    detail: `it was renamed to ${quote(now.name)}`,
    before: name,
    after: now.name,
  };
}

function removal({ name, pointer, conjunction }: Property): NamedDifference {
  return { name, pointer, effect: 'removed', detail: 'it was removed', before: conjunction[0]?.schema };
}

function addition({ name, pointer, conjunction, isRequired }: Property, old: Variant): NamedDifference {
  return {
    name,
    pointer,
    effect: isRequired && !old.required.has(name) ? 'narrowed' : 'neutral',
    detail: `it was added, and is ${isRequired ? 'required' : 'optional'}`,
    after: conjunction[0]?.schema,
  };
}

/** Changes to required names that neither side declares as properties. */
function undeclaredRequirements(old: Variant, now: Variant): NamedDifference[] {
  return [...old.required, ...now.required]
    .filter(([name]) => !old.properties.has(name) && !now.properties.has(name))
    .filter(([name]) => old.required.has(name) !== now.required.has(name))
    .map(([name, pointer]) => requirement(name, pointer, now.required.has(name)));
}

export function pairProperties(old: Variant, now: Variant, sides: Sides): PairedProperties {
  const named = pairBy(propertiesOf(old, sides.old), propertiesOf(now, sides.now), ({ name }) => name);
  const renamed = renamesAmong(named.removed, named.added);
  const pairs = [...named.pairs, ...renamed.pairs];
  return {
    differences: [
      ...pairs
        .filter(([before, after]) => before.isRequired !== after.isRequired)
        .map(([, { name, pointer, isRequired }]) => requirement(name, pointer, isRequired)),
      ...renamed.pairs.map(rename),
      ...renamed.removed.map(removal),
      ...renamed.added.map((property) => addition(property, old)),
      ...undeclaredRequirements(old, now),
    ],
    kept: pairs.map(([before, after]) => ({
      name: after.name,
      before: before.conjunction,
      after: after.conjunction,
    })),
  };
}
