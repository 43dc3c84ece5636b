import { asArray, canonicalJson, dig, type JsonObject } from '../model/json.js';
import { edgesOf, extraKeys, isContainer, isUsable } from './edges.js';
import { MARK } from './inert-text.js';
import { randomNumber } from './numbers.js';
import { diceFor, type Dice } from './random.js';
import type { Domain } from './domain.js';
import type { Slot } from './slot.js';
import { randomString } from './strings.js';

/** What one value may cost, in nodes and hundreds of characters. */
const FUEL = 5_000;
const DEEPEST = 100;
/** A union first looks for a branch that ends within this many levels. */
const SHALLOW = 1;
/** Below this depth a random value adds nothing that is optional. */
const DEEPEST_RANDOM = 6;

/** Builds one value: the simplest, or with dice a random one. Undefined when there is none within its bounds. */
export class Builder {
  private fuel = FUEL;
  private deepest = DEEPEST;
  private readonly open: Slot[] = [];
  /** The way to the first required value that could not be made, innermost key first. */
  readonly obstacle: (string | number)[] = [];

  constructor(private readonly dice?: Dice) {}

  value(slot: Slot): unknown {
    if (--this.fuel < 0 || this.open.length >= this.deepest) return undefined;
    const { deepest } = this;
    const ending = this.open.filter((outer) => outer === slot).length > (this.dice ? 1 : 0);
    // A slot that is inside itself takes a branch that ends the recursion, if it has one.
    const domains = ending ? slot.domains.filter((domain) => domain.required.length === 0) : slot.domains;
    const chosen = this.adventurous()?.pick(domains);
    this.open.push(slot);
    let value = chosen && this.ofDomain(slot, chosen);
    if (value === undefined && domains.length > 1 && this.open.length + SHALLOW < deepest) {
      this.deepest = this.open.length + SHALLOW;
      value = this.firstOf(slot, domains);
      this.deepest = deepest;
    }
    if (value === undefined) value = this.firstOf(slot, domains);
    this.open.pop();
    return value;
  }

  ofDomain(slot: Slot, domain: Domain): unknown {
    this.obstacle.length = 0;
    if (!isContainer(domain)) return this.scalar(slot, domain);
    const dice = this.adventurous();
    if (domain.type === 'array') return this.array(slot, domain, dice?.between(0, 3) ?? 0);
    return this.object(slot, domain, dice ? [...domain.names].filter(() => dice.oneIn(2)) : []);
  }

  /** With the required properties, those of `wanted` that can be made, and `given` as it is. */
  object(
    slot: Slot,
    domain: Domain,
    wanted: string[],
    given: [string, unknown][] = [],
  ): JsonObject | undefined {
    const entries = new Map(given);
    const add = (name: string) => {
      const value = entries.has(name) ? entries.get(name) : this.value(slot.child(domain, name));
      if (value !== undefined) entries.set(name, value);
      return value !== undefined;
    };
    for (const name of domain.required) {
      if (add(name)) continue;
      this.obstacle.push(name);
      return undefined;
    }
    for (const name of wanted)
      if (entries.size < domain.atMost('maxProperties') && this.fuel > FUEL / 2) add(name);
    const least = domain.atLeast('minProperties');
    if (least > this.fuel) return undefined;
    if (entries.size < least) {
      const extra = extraKeys(slot, domain);
      const numbered = Array.from({ length: least }, (_, index) => `${extra[0] ?? MARK}${index}`);
      for (const name of [...domain.names, ...extra, ...numbered]) if (entries.size < least) add(name);
    }
    const dependents = domain.all('dependentRequired');
    // The iterator also reaches the names that are added on the way.
    for (const name of entries.keys())
      dependents
        .flatMap((map) => asArray(dig(map, name)))
        .map(String)
        .forEach(add);
    return Object.fromEntries(entries);
  }

  /** As near to `wanted` items as the schema allows. */
  array(
    slot: Slot,
    domain: Domain,
    wanted: number,
    given?: [index: number, value: unknown],
  ): unknown[] | undefined {
    const contained = domain.containedCount();
    const least = Math.max(
      domain.atLeast('minItems'),
      contained && domain.tupleLength() + contained,
      given ? given[0] + 1 : 0,
    );
    const length = Math.max(least, Math.min(wanted, domain.atMost('maxItems')));
    if (least > this.fuel) return undefined;
    const taken = domain.all('uniqueItems').includes(true) ? new Set<string>() : undefined;
    const items: unknown[] = [];
    for (let index = 0; index < length; index++) {
      const item = given?.[0] === index ? given[1] : this.item(slot.child(domain, index), taken);
      if (item === undefined) break;
      items.push(item);
      taken?.add(canonicalJson(item));
    }
    if (items.length >= least) return items;
    this.obstacle.push(items.length);
    return undefined;
  }

  private firstOf(slot: Slot, domains: Domain[]): unknown {
    for (const domain of domains) {
      const value = this.ofDomain(slot, domain);
      if (value !== undefined || this.fuel < 0) return value;
    }
    return undefined;
  }

  private item(slot: Slot, taken?: Set<string>): unknown {
    const isNew = (value: unknown) => value !== undefined && !taken?.has(canonicalJson(value));
    let value = this.value(slot);
    if (!taken || value === undefined || isNew(value)) return value;
    value = slot.domains.flatMap((domain) => edgesOf(slot, domain)).find(isNew);
    const other = new Builder(this.dice ?? diceFor(taken.size));
    other.fuel = this.fuel;
    other.open.push(...this.open);
    for (let attempt = 0; attempt < 20 && !isNew(value); attempt++) value = other.value(slot);
    this.fuel = other.fuel;
    return isNew(value) ? value : undefined;
  }

  private scalar(slot: Slot, domain: Domain): unknown {
    const edges = edgesOf(slot, domain);
    const value = this.dice ? this.randomScalar(slot, domain, this.dice, edges) : edges[0];
    if (typeof value === 'string') this.fuel -= value.length / 100;
    return value;
  }

  private randomScalar(slot: Slot, domain: Domain, dice: Dice, edges: unknown[]): unknown {
    if (!domain.listed && edges.length > 0 && !dice.oneIn(3)) {
      let value: unknown;
      if (domain.type === 'string') value = randomString(domain, slot.role.kind, dice);
      if (domain.type === 'number') value = randomNumber(domain, dice);
      if (isUsable(slot, domain, value)) return value;
    }
    return dice.pick(edges);
  }

  private adventurous(): Dice | undefined {
    return this.open.length <= DEEPEST_RANDOM && this.fuel > FUEL - 200 ? this.dice : undefined;
  }
}
