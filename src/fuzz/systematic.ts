import type { JsonObject } from '../model/json.js';
import { Builder } from './builder.js';
import { edgesOf, isContainer } from './edges.js';
import { MARK, textFor } from './inert-text.js';
import type { Domain } from './domain.js';
import type { Site } from './sites.js';
import { graft, inTurn, withChildren } from './tree.js';

const MOST_ITEMS = 200;
/** An enum this short is a mode, and is combined with the other parameters as a flag is. */
const MOST_MODES = 6;
const MOST_IN_A_ROW = 60;

function* objectsAt({ slot, domain }: Site): Generator {
  yield new Builder().object(slot, domain, []);
  const names = [...domain.names];
  const full = new Builder().object(slot, domain, names);
  if (!full) return;
  yield full;
  // Each optional property alone comes from its own site.
  for (const name of names)
    if (!domain.required.includes(name)) yield withChildren(full, [[name, undefined]]);
}

function* arraysAt({ slot, domain }: Site): Generator {
  const [least, most] = [domain.atLeast('minItems'), domain.atMost('maxItems')];
  const lengths = [least, least + 1, domain.tupleLength(), 3, most, most - 1];
  for (const length of new Set(lengths)) {
    if (length <= MOST_ITEMS) yield new Builder().array(slot, domain, length);
  }
  if (slot.child(domain, 0).domains.some((item) => item.parts.length === 0)) {
    const text = textFor(slot.role.kind);
    yield* [[[]], [[text]], [[[text]]], [{ [MARK]: [] }]];
  }
}

function* valuesAt(site: Site): Generator {
  const { slot, domain } = site;
  if (isContainer(domain)) {
    for (const value of domain.type === 'array' ? arraysAt(site) : objectsAt(site)) {
      if (value !== undefined) yield value;
    }
  }
  yield* edgesOf(slot, domain);
}

function* inputsAt(site: Site): Generator<JsonObject> {
  for (const value of valuesAt(site)) yield site.around(value);
}

/** Each notable value of each parameter, with as little else as possible. */
export function singleValues(sites: Site[]): Iterable<JsonObject> {
  return inTurn(sites.map(inputsAt));
}

function isFlag(domain: Domain): boolean {
  return domain.type === 'boolean' && !domain.listed;
}

function isMode({ listed = [] }: Domain): boolean {
  return listed.length > 1 && listed.length <= MOST_MODES;
}

function* pairsOf(first: Site, setting: unknown, second: Site): Generator<JsonObject> {
  const base = first.around(setting);
  for (const input of inputsAt(second)) yield graft(base, input, second.path);
}

function* pairsWith(first: Site, others: Site[]): Generator<JsonObject> {
  const settings = edgesOf(first.slot, first.domain).toReversed();
  yield* inTurn(settings.flatMap((setting) => others.map((other) => pairsOf(first, setting, other))));
}

/** Whether one of the two is inside the other, or is another domain of it. */
function overlap(a: Site, b: Site): boolean {
  return a.path.every((key, index) => index >= b.path.length || key === b.path[index]);
}

/** Each setting of each flag and mode, together with each notable value of one other parameter. */
export function valuePairs(sites: Site[]): Iterable<JsonObject> {
  const switches = sites.filter(({ domain }) => isFlag(domain) || isMode(domain));
  return inTurn(
    switches.map((site) =>
      pairsWith(
        site,
        sites.filter((other) => !overlap(site, other)),
      ),
    ),
  );
}

/**
 * For when there are too many pairs to try apart: every flag on, then every flag off, while all the other
 * parameters step through their values together. A part that would make the row invalid is left out.
 */
export function* valueRows(sites: Site[], base: JsonObject, isValid: (input: JsonObject) => boolean) {
  const flags = sites.filter(({ domain }) => isFlag(domain)).slice(0, MOST_IN_A_ROW);
  const others = sites.filter(
    ({ domain }) => !isFlag(domain) && domain.type !== 'null' && !isContainer(domain),
  );
  const columns = others
    .slice(0, MOST_IN_A_ROW)
    .map((site) => ({ site, values: edgesOf(site.slot, site.domain) }));
  const put = (row: JsonObject, site: Site, value: unknown) => {
    const next = value === undefined ? row : graft(row, site.around(value), site.path);
    return next === row || isValid(next) ? next : row;
  };
  const starts = [true, false].map((setting) => flags.reduce((row, site) => put(row, site, setting), base));
  for (let index = 0; columns.some(({ values }) => index < values.length); index++) {
    for (const start of starts)
      yield columns.reduce((row, { site, values }) => put(row, site, values[index]), start);
  }
}
