import { isArray, isObject, pointerTo, type JsonObject } from '../model/json.js';
import { Builder } from './builder.js';
import { MARK, textFor } from './inert-text.js';
import type { Fault } from './input.js';
import { rangeOf } from './numbers.js';
import type { Site } from './sites.js';
import { GREAT_LENGTH, ODD_STEM, textOfLength } from './strings.js';
import { withChildren, type Key } from './tree.js';

/** Arguments that differ from valid ones in one place. The schema may still allow them. */
export interface Mutation {
  arguments: JsonObject;
  path: Key[];
  fault: Fault;
}

interface FaultKind {
  kind: string;
  description: string;
  /** Values to put in place of `good`, a valid one. */
  values?: (site: Site, good: unknown) => unknown[];
  /** Or properties to change in it, where undefined removes one. */
  properties?: (site: Site) => [string, unknown][];
  /** Large, so that it is tried at a few sites only. */
  heavy?: boolean;
}

/** Within what common JSON parsers read, so that it reaches the tool. */
const GREAT_DEPTH = 100;
const MOST_ITEMS = 1_000;

const when = (condition: boolean, ...values: unknown[]) => (condition ? values : []);
const isFreeText = ({ domain }: Site) => domain.type === 'string' && !domain.listed;

function wrongTypes({ slot, domain }: Site): unknown[] {
  const text = textFor(slot.role.kind);
  // First what no coercion can mend, then what a lenient server may take.
  if (domain.type === 'string') return [{ [MARK]: text }, [text, text], 5];
  if (domain.type === 'object') return [text, [text], 5];
  if (domain.type === 'array') return [{ [MARK]: text }, text, 5];
  return when(domain.type !== 'null', text, { [MARK]: text }, domain.integer ? 1.5 : [], '1');
}

function outOfRange({ domain }: Site): unknown[] {
  if (domain.type !== 'number') return [];
  const [least, most] = rangeOf(domain);
  // Past 2^53 a step of one is lost, and parsers disagree about the value.
  const outside = [least, most, least - 1, most + 1].filter((value) => Math.abs(value) <= 2 ** 53);
  return outside.filter((value) => !domain.admits(value));
}

function offStep({ domain }: Site, good: unknown): unknown[] {
  const step = domain.atLeast('multipleOf');
  return typeof good === 'number' && step > 0 ? [good + (domain.integer ? 1 : step / 2)] : [];
}

function wrongLengths(site: Site): unknown[] {
  if (!isFreeText(site)) return [];
  const lengths = [site.domain.atLeast('minLength') - 1, site.domain.atMost('maxLength') + 1];
  return lengths
    .filter((length) => length >= 0 && length <= GREAT_LENGTH)
    .map((length) => textOfLength(site.slot.role.kind, length));
}

function wrongCounts({ slot, domain }: Site, good: unknown): unknown[] {
  if (!isArray(good)) return [];
  const [least, most] = [domain.atLeast('minItems'), domain.atMost('maxItems')];
  const full = most < MOST_ITEMS ? new Builder().array(slot, domain, most) : undefined;
  return [...when(least > 0, good.slice(0, least - 1)), ...(full ? [[...full, full.at(-1) ?? MARK]] : [])];
}

function duplicates({ slot, domain }: Site): unknown[] {
  const items = domain.all('uniqueItems').includes(true) ? new Builder().array(slot, domain, 1) : undefined;
  return items?.length ? [[...items, items[0]]] : [];
}

function nested(leaf: unknown): unknown {
  let value = leaf;
  for (let depth = 0; depth < GREAT_DEPTH; depth++) value = { [MARK]: value };
  return value;
}

const FAULT_KINDS: FaultKind[] = [
  {
    kind: 'omission',
    description: 'a required property left out',
    properties: ({ domain }) => domain.required.map((name) => [name, undefined]),
  },
  { kind: 'wrong-type', description: 'a value of the wrong type', values: wrongTypes },
  { kind: 'out-of-range', description: 'a number out of range', values: outOfRange },
  {
    kind: 'not-listed',
    description: 'a value that is not one of those listed',
    values: ({ slot, domain }) =>
      when(domain.listed !== undefined, domain.type === 'number' ? 987_654 : textFor(slot.role.kind)),
  },
  { kind: 'null', description: 'null in place of a value', values: () => [null] },
  {
    kind: 'unknown-key',
    description: 'a property that the schema does not declare',
    properties: ({ slot, path }) => [[`${MARK}_unknown`, textFor(path.length > 0 ? slot.role.kind : 'text')]],
  },
  { kind: 'wrong-length', description: 'a string of the wrong length', values: wrongLengths },
  { kind: 'wrong-count', description: 'too few or too many items', values: wrongCounts },
  { kind: 'duplicate-items', description: 'an item given twice', values: duplicates },
  {
    kind: 'not-a-multiple',
    description: 'a number that is not the required multiple',
    values: offStep,
  },
  {
    kind: 'malformed',
    description: 'a string that does not fit its pattern or format',
    values: (site) =>
      when(
        isFreeText(site) && (site.domain.patterns.length > 0 || site.domain.format !== undefined),
        textFor(site.slot.role.kind, `${MARK}^${MARK}`),
        '',
      ),
  },
  {
    kind: 'unusual-characters',
    description: 'a string with unusual characters',
    values: (site) => when(isFreeText(site), textFor(site.slot.role.kind, ODD_STEM)),
  },
  {
    kind: 'great-depth',
    description: 'a nested object in place of a value',
    values: ({ slot }) => [nested(textFor(slot.role.kind))],
    heavy: true,
  },
  {
    kind: 'great-length',
    description: 'a long string',
    values: (site) => (isFreeText(site) ? [textOfLength(site.slot.role.kind, GREAT_LENGTH)] : []),
    heavy: true,
  },
];

function* mutationsAt(site: Site, good: unknown, { kind, description, values, properties }: FaultKind) {
  const mutation = (path: Key[], value: unknown): Mutation => ({
    arguments: site.around(value),
    path,
    fault: { kind, pointer: pointerTo('', ...path), description },
  });
  if (properties && isObject(good)) {
    for (const change of properties(site))
      yield mutation([...site.path, change[0]], withChildren(good, [change]));
  }
  // Arguments that are no object at all are a matter for the robustness suite.
  if (values && site.path.length > 0)
    for (const value of values(site, good)) yield mutation(site.path, value);
}

/** For each kind of fault, its mutations at each site. A site comes with a value that is valid there. */
export function mutationsByKind(
  sites: [Site, unknown][],
): { heavy: boolean; bySite: Iterable<Mutation>[] }[] {
  return FAULT_KINDS.map((kind) => ({
    heavy: kind.heavy ?? false,
    bySite: sites.map(([site, good]) => mutationsAt(site, good, kind)),
  }));
}
