import { asObject } from '../model/json.js';
import { isSafe, NO_SUCH_PROCESS } from './guard.js';
import { MARK } from './inert-text.js';
import { fitsFormat, numberEdges } from './numbers.js';
import { diceFor } from './random.js';
import type { Domain } from './domain.js';
import type { Slot } from './slot.js';
import { stringEdges, textsForPatterns } from './strings.js';

const MOST_CHOICES = 1_000;

const known = new WeakMap<Domain, unknown[]>();

export function isUsable(slot: Slot, domain: Domain, value: unknown): boolean {
  if (value === undefined || (typeof value === 'number' && !fitsFormat(domain, value))) return false;
  return domain.admits(value) && isSafe([slot], value);
}

function candidatesFor(slot: Slot, domain: Domain): unknown[] {
  if (domain.listed) return domain.listed.slice(0, MOST_CHOICES);
  const samples = domain.samples();
  switch (domain.type) {
    case 'string':
      return [...samples.filter(Boolean), ...stringEdges(domain, slot.role.kind)];
    case 'number':
      return slot.role.kind === 'process' && slot.role.certain
        ? [NO_SUCH_PROCESS]
        : [...samples, ...numberEdges(domain)];
    case 'boolean':
      return [false, true];
    case 'null':
      return [null];
    default:
      return samples;
  }
}

/** The values of a domain that are worth a call each, the plainest first. Of a container, only what the schema gives. */
export function edgesOf(slot: Slot, domain: Domain): unknown[] {
  let edges = known.get(domain);
  if (edges) return edges;
  edges = [...new Set(candidatesFor(slot, domain))].filter((value) => isUsable(slot, domain, value));
  if (domain.type === 'string' && !domain.listed && domain.patterns.length > 0 && !edges.some(Boolean)) {
    const found = new Set<unknown>();
    // The systematic pass is the same for every seed.
    for (const text of textsForPatterns(domain, diceFor(0))) {
      if (isUsable(slot, domain, text) && found.add(text).size === 3) break;
    }
    edges = [...found, ...edges];
  }
  known.set(domain, edges);
  return edges;
}

export function isContainer(domain: Domain): boolean {
  return (domain.type === 'object' || domain.type === 'array') && !domain.listed;
}

/** Names for properties that the schema does not declare but may allow. */
export function extraKeys(slot: Slot, domain: Domain): string[] {
  const patterns = domain.all('patternProperties').flatMap((map) => Object.keys(asObject(map)));
  const closed = domain.all('additionalProperties').includes(false);
  return [...patterns.slice(0, 5), ...(closed ? [] : [undefined])].flatMap((pattern) => {
    const keys = slot.keys(domain, pattern);
    if (keys.domains[0]?.parts.length === 1 && pattern === undefined) return [MARK];
    return keys.domains
      .flatMap((keyDomain) => edgesOf(keys, keyDomain))
      .map(String)
      .filter((key) => /\w/.test(key));
  });
}
