import { isArray, isObject, type JsonObject } from '../model/json.js';
import { TooComplex, type Budget } from './budget.js';
import { followRef } from './refs.js';
import type { Located } from './walk.js';

interface Settings<Part> {
  /** What a branch keeps of each schema. `target` is where its `$ref` was followed to. */
  partOf: (node: Located<JsonObject>, target?: Located) => Part;
  /** The order in which keywords add their parts to a branch. */
  order?: readonly ('$ref' | 'allOf' | 'anyOf' | 'oneOf')[];
  mostDepth?: number;
  /** The branches that are unfinished after this many schemas are dropped. */
  mostVisits?: number;
  /** With a budget, a result that would be too deep or too costly throws `TooComplex`. */
  budget?: Budget;
  /** Whether to pass over `false` and an empty union, which otherwise leave no branch. */
  lenient?: boolean;
}

const ORDER = ['$ref', 'allOf', 'anyOf', 'oneOf'] as const;

/**
 * Follows local references, merges `allOf` and splits unions, without descending into the value. The result is
 * a list of branches: a value fits the schema when it fits all the parts of one branch.
 */
export class Expander<Part> {
  private readonly open = new Set<JsonObject>();
  private visitsLeft: number;

  constructor(
    private readonly root: Located,
    private readonly settings: Settings<Part>,
  ) {
    this.visitsLeft = settings.mostVisits ?? Infinity;
  }

  /** Each branch begins with `outer`. A schema that is there already, or leads back to itself, adds nothing. */
  of({ schema, pointer }: Located, outer: Part[] = []): Part[][] {
    const { mostDepth, budget, lenient } = this.settings;
    if (this.visitsLeft === 0) return [];
    this.visitsLeft--;
    budget?.spend(1);
    if (schema === false && !lenient) return [];
    if (!isObject(schema) || this.open.has(schema) || outer.some((part) => part === schema)) return [outer];
    if (this.open.size === mostDepth) {
      if (budget) throw new TooComplex();
      return [];
    }
    this.open.add(schema);
    const branches = this.split({ schema, pointer }, outer);
    this.open.delete(schema);
    return branches;
  }

  ofAll(nodes: Located[], branches: Part[][] = [[]]): Part[][] {
    return nodes.reduce((sofar, node) => this.narrow(sofar, [node]), branches);
  }

  protected split(node: Located<JsonObject>, outer: Part[]): Part[][] {
    const { partOf, order = ORDER, lenient } = this.settings;
    const target = followRef(this.root, node.schema);
    let branches = [this.join(outer, [partOf(node, target)])];
    for (const keyword of order) {
      const value = node.schema[keyword];
      if (keyword === '$ref') {
        if (target) branches = this.narrow(branches, [target]);
      } else if (isArray(value) && (value.length > 0 || !lenient)) {
        const members = value
          .slice(0, this.visitsLeft)
          .map((schema, index) => ({ schema, pointer: `${node.pointer}/${keyword}/${index}` }));
        branches = keyword === 'allOf' ? this.ofAll(members, branches) : this.narrow(branches, members);
      }
    }
    return branches;
  }

  /** The ways to fit one of the branches and one of the options. */
  protected narrow(branches: Part[][], options: Located[]): Part[][] {
    const tails = options.flatMap((option) => this.of(option));
    return branches.flatMap((head) => tails.map((tail) => this.join(head, tail)));
  }

  private join(head: Part[], tail: Part[]): Part[] {
    this.settings.budget?.spend(1 + (head.length + tail.length) / 8);
    return [...head, ...tail];
  }
}
