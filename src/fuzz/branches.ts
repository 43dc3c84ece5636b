import { Expander } from '../schema/expander.js';
import type { Located } from '../schema/walk.js';
import { asArray, asObject, dig, isObject, type JsonObject } from '../model/json.js';

/** Schemas that all apply, once one option of every union and conditional is chosen. */
export type Branch = JsonObject[];

const MOST_BRANCHES = 128;
const MOST_PARTS = 200;
const DEEPEST_EXPANSION = 100;

/** The order of the parts decides the order of the inputs, which a seed has to reproduce. */
const ORDER = ['allOf', '$ref', 'anyOf', 'oneOf'] as const;

/** Every pairing while there are few, else enough for each branch of either side to appear. */
function both(left: Branch[], right: Branch[]): Branch[] {
  const join = (a: Branch = [], b: Branch = []) => [...new Set([...a, ...b])].slice(0, MOST_PARTS);
  if (left.length * right.length <= MOST_BRANCHES) return left.flatMap((a) => right.map((b) => join(a, b)));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
    join(left[index % left.length], right[index % right.length]),
  );
}

const unplaced = (schema: unknown): Located => ({ schema, pointer: '' });
const absent = (name: string): JsonObject => ({ properties: { [name]: false } });

/** Ways to fail a condition, as far as they are easy to say. */
function waysToFail(condition: unknown): JsonObject[] {
  const missing = asArray(dig(condition, 'required')).map((name) => absent(name as string));
  const different = Object.entries(asObject(dig(condition, 'properties'))).map(([name, schema]) => ({
    required: [name],
    properties: { [name]: { not: schema } },
  }));
  const ways = [...missing, ...different];
  return ways.length > 0 ? ways : [{}];
}

/** The schema's conditionals, each as the options of a union. */
function conditionalsIn(schema: JsonObject): unknown[][] {
  const unions: unknown[][] = [];
  if (schema.not === true) unions.push([]);
  if (isObject(schema.not)) unions.push(waysToFail(schema.not));
  if (schema.if !== undefined) {
    const otherwise = { allOf: [{ anyOf: waysToFail(schema.if) }, schema.else ?? true] };
    unions.push([otherwise, { allOf: [schema.if, schema.then ?? true] }]);
  }
  for (const [name, dependent] of Object.entries(asObject(schema.dependentSchemas))) {
    unions.push([absent(name), { required: [name], allOf: [dependent] }]);
  }
  return unions;
}

/** Splits the schemas of one normalised document into branches. It approximates: the validator has the last word. */
export class BranchSampler extends Expander<JsonObject> {
  private readonly known = new Map<unknown, Branch[]>();

  constructor(root: JsonObject) {
    super(unplaced(root), { partOf: ({ schema }) => schema, order: ORDER, mostDepth: DEEPEST_EXPANSION });
  }

  sample(schemas: unknown[]): Branch[] {
    return this.ofAll(schemas.map(unplaced));
  }

  protected override split(node: Located<JsonObject>, outer: Branch): Branch[] {
    // A schema that leads back to itself without descending into the value finds nothing there.
    this.known.set(node.schema, []);
    let branches = super.split(node, outer);
    for (const union of conditionalsIn(node.schema)) branches = this.narrow(branches, union.map(unplaced));
    this.known.set(node.schema, branches);
    return branches;
  }

  /** Each option gets an equal share when there are too many branches. */
  protected override narrow(heads: Branch[], options: Located[]): Branch[] {
    const each = options.slice(0, MOST_BRANCHES).map((node) => this.known.get(node.schema) ?? this.of(node));
    const share = each.flat().length <= MOST_BRANCHES ? Infinity : Math.ceil(MOST_BRANCHES / each.length);
    return both(heads, each.flatMap((tails) => tails.slice(0, share)).slice(0, MOST_BRANCHES));
  }
}
