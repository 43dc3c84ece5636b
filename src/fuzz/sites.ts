import type { JsonObject } from '../model/json.js';
import { Builder } from './builder.js';
import { extraKeys, isContainer } from './edges.js';
import type { Domain } from './domain.js';
import type { Slot } from './slot.js';
import { inTurn, withChildren, type Key } from './tree.js';

/** One domain at one position, with the least that must stand around it. */
export interface Site {
  slot: Slot;
  domain: Domain;
  path: Key[];
  /** The slots on the way here, this one included. */
  way: Slot[];
  /** The whole arguments, with the value here. */
  around: (value: unknown) => JsonObject;
}

const MOST_SITES = 400;
const MOST_ATTEMPTS = 2_000;
/** Stands for the site's value while its surroundings are built. */
const HOLE = null;

function keysOf({ slot, domain }: Site): Key[] {
  if (domain.type === 'array') return Array.from({ length: domain.tupleLength() + 1 }, (_, index) => index);
  const declared = [...domain.names];
  const described = ['additionalProperties', 'patternProperties', 'propertyNames'].some((keyword) =>
    domain.all(keyword).some((schema) => typeof schema === 'object'),
  );
  return described ? [...new Set([...declared, ...extraKeys(slot, domain).slice(0, 3)])] : declared;
}

/** Whether the schema says nothing about what is inside, so that going deeper would never end. */
function isOpaque({ domain }: Site): boolean {
  return domain.parts.length === 0;
}

function* sitesIn(parent: Site): Generator<Site | undefined> {
  if (!isContainer(parent.domain) || isOpaque(parent)) return;
  for (const key of keysOf(parent)) {
    const slot = parent.slot.child(parent.domain, key);
    // Twice round a recursive schema shows what nesting does.
    if (parent.way.filter((outer) => outer === slot).length >= 2) continue;
    const container =
      typeof key === 'number'
        ? new Builder().array(parent.slot, parent.domain, parent.domain.tupleLength(), [key, HOLE])
        : new Builder().object(parent.slot, parent.domain, [], [[key, HOLE]]);
    if (!container) {
      yield undefined;
      continue;
    }
    const around = (value: unknown) => parent.around(withChildren(container, [[key, value]]));
    for (const domain of slot.domains) {
      yield { slot, domain, path: [...parent.path, key], way: [...parent.way, slot], around };
    }
  }
}

/** The positions in a tool's arguments, shallowest first, with each parent getting its turn. */
export function sitesOf(root: Slot): Site[] {
  const around = (value: unknown) => value as JsonObject;
  const sites: Site[] = root.domains.map((domain) => ({ slot: root, domain, path: [], way: [root], around }));
  let attempts = 0;
  for (let done = 0; done < sites.length;) {
    const level = sites.slice(done);
    done = sites.length;
    for (const site of inTurn(level.map(sitesIn))) {
      if (site) sites.push(site);
      if (sites.length >= MOST_SITES || ++attempts >= MOST_ATTEMPTS) return sites;
    }
  }
  return sites;
}
