import type { Schema } from '../schema/validator-normalize.js';
import { asArray, asObject, dig, isObject, pointerKeys, type JsonObject } from '../model/json.js';

/** Schemas that all apply, once one option of every union and conditional is chosen. */
export type Branch = JsonObject[];

const MOST_BRANCHES = 128;
const MOST_PARTS = 200;
const DEEPEST_EXPANSION = 100;

/** Every pairing while there are few, else enough for each branch of either side to appear. */
function both(left: Branch[], right: Branch[]): Branch[] {
  const join = (a: Branch = [], b: Branch = []) => [...new Set([...a, ...b])].slice(0, MOST_PARTS);
  if (left.length * right.length <= MOST_BRANCHES) return left.flatMap((a) => right.map((b) => join(a, b)));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
    join(left[index % left.length], right[index % right.length]),
  );
}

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

/** Splits the schemas of one normalised document into branches. It approximates: the validator has the last word. */
export class Branches {
  private readonly known = new Map<JsonObject, Branch[]>();
  private depth = 0;

  constructor(private readonly root: JsonObject) {}

  ofAll(schemas: unknown[]): Branch[] {
    return schemas.reduce<Branch[]>((sofar, schema) => both(sofar, this.of(schema as Schema)), [[]]);
  }

  private ofAny(schemas: unknown[]): Branch[] {
    const options = schemas.slice(0, MOST_BRANCHES).map((schema) => this.of(schema as Schema));
    const share = Math.ceil(MOST_BRANCHES / options.length);
    const fits = options.flat().length <= MOST_BRANCHES;
    return options
      .flatMap((branches) => (fits ? branches : branches.slice(0, share)))
      .slice(0, MOST_BRANCHES);
  }

  private of(schema: Schema): Branch[] {
    if (typeof schema === 'boolean') return schema ? [[]] : [];
    let branches = this.known.get(schema);
    if (branches) return branches;
    if (this.depth >= DEEPEST_EXPANSION) return [];
    // A schema that leads back to itself without descending into the value finds nothing there.
    this.known.set(schema, []);
    this.depth++;
    branches = this.choicesIn(schema).reduce(both, [[schema]]);
    this.depth--;
    this.known.set(schema, branches);
    return branches;
  }

  private choicesIn(schema: JsonObject): Branch[][] {
    const choices = [this.ofAll(asArray(schema.allOf))];
    if (typeof schema.$ref === 'string')
      choices.push(this.ofAll([dig(this.root, ...pointerKeys(schema.$ref))]));
    for (const union of [schema.anyOf, schema.oneOf]) if (union) choices.push(this.ofAny(asArray(union)));
    if (schema.not === true) choices.push([]);
    if (isObject(schema.not)) choices.push(this.ofAny(waysToFail(schema.not)));
    if (schema.if !== undefined) {
      const otherwise = { allOf: [{ anyOf: waysToFail(schema.if) }, schema.else ?? true] };
      choices.push(this.ofAny([otherwise, { allOf: [schema.if, schema.then ?? true] }]));
    }
    for (const [name, dependent] of Object.entries(asObject(schema.dependentSchemas))) {
      choices.push(this.ofAny([absent(name), { required: [name], allOf: [dependent] }]));
    }
    return choices;
  }
}
