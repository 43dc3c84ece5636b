import { dig, isArray, type JsonObject } from '../model/json.js';
import { BranchSampler } from './branches.js';
import { roleOf, type Role } from './role.js';
import { domainsOf, type Domain } from './domain.js';

/** What the slots of one schema share. */
interface Family {
  branches: BranchSampler;
  slots: Map<string, Slot>;
  ids: Map<unknown, number>;
}

/**
 * A position in the arguments, and what may stand there. Children are made on demand and shared, so a
 * recursive schema is a cycle of slots, not an endless tree.
 */
export class Slot {
  readonly domains: Domain[];
  readonly role: Role;
  private readonly children = new Map<Domain | undefined, Map<string | number, Slot>>();

  private constructor(
    private readonly family: Family,
    schemas: unknown[],
    private readonly name: string,
    /** The name of the tool or property that holds this one. */
    private readonly owner: string,
    inherited?: Role,
  ) {
    const branches = family.branches.sample(schemas);
    // Null is the least telling value, so it is chosen last.
    this.domains = branches
      .flatMap(domainsOf)
      .sort((a, b) => Number(a.type === 'null') - Number(b.type === 'null'));
    const parts = [...new Set(branches.flat())];
    // A server may take one value in place of a list, so a list of URLs is a URL itself.
    const items = parts.flatMap(({ items }) => (items ? family.branches.sample([items]).flat() : []));
    const clues = [...parts, ...items.filter((item) => !('properties' in item))];
    this.role = roleOf({ name, owner, schemas: clues, inherited });
  }

  /** The arguments as a whole, given a normalised schema. */
  static root(schema: JsonObject, toolName: string): Slot {
    const family = { branches: new BranchSampler(schema), slots: new Map(), ids: new Map() };
    return new Slot(family, [schema, { type: 'object' }], toolName, '');
  }

  /** An item or a property. Without a domain, one that the schema does not foresee. */
  child(domain: Domain | undefined, key: string | number): Slot {
    const known = this.children.get(domain) ?? new Map<string | number, Slot>();
    let slot = known.get(key);
    if (!slot) {
      slot =
        typeof key === 'number'
          ? this.shared(domain?.itemSchemas(key) ?? [], this.name, this.owner, this.role)
          : this.property(domain, key);
      this.children.set(domain, known.set(key, slot));
    }
    return slot;
  }

  /** Where the names of undeclared properties come from: `propertyNames`, and a pattern if one is given. */
  keys(domain: Domain, pattern?: string): Slot {
    return new Slot(this.family, [{ type: 'string', pattern }, ...domain.all('propertyNames')], '', '');
  }

  /** The slots that an existing value's child may be in: several when a union leaves it open. */
  childrenIn(container: object, key: string | number): Slot[] {
    const typed = this.domains.filter((domain) => domain.type === (isArray(container) ? 'array' : 'object'));
    const likely = typed.length > 1 ? typed.filter((domain) => resembles(domain, container)) : typed;
    const domains = likely.length > 0 ? likely : typed;
    return domains.length > 0
      ? domains.map((domain) => this.child(domain, key))
      : [this.child(undefined, key)];
  }

  private property(domain: Domain | undefined, name: string): Slot {
    const isRoot = this.owner === '';
    const inherited = isRoot || domain?.names.has(name) ? undefined : this.role;
    return this.shared(domain?.propertySchemas(name) ?? [], name, this.name, inherited);
  }

  private shared(schemas: unknown[], name: string, owner: string, inherited?: Role): Slot {
    const { slots, ids } = this.family;
    for (const schema of schemas) if (!ids.has(schema)) ids.set(schema, ids.size);
    const key = JSON.stringify([name, owner, inherited, schemas.map((schema) => ids.get(schema))]);
    const slot = slots.get(key) ?? new Slot(this.family, schemas, name, owner, inherited);
    slots.set(key, slot);
    return slot;
  }
}

/** Whether the value has the required properties of this branch of a union, and its tags. */
function resembles(domain: Domain, container: object): boolean {
  return domain.required.every((name) => {
    const value = dig(container, name);
    const tags = domain.all('properties').map((map) => dig(map, name, 'const'));
    return value !== undefined && tags.every((tag) => tag === undefined || tag === value);
  });
}

export function childSlots(slots: Slot[], container: object, key: string | number): Slot[] {
  return [...new Set(slots.flatMap((slot) => slot.childrenIn(container, key)))];
}
