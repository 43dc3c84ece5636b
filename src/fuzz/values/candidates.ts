// The recipes worth trying for a tool, likeliest first, from what is known so far.
import { classify } from '../../detect/classify/index.js';
import type { Tool } from '../../model/inventory.js';
import { canonicalJson, type JsonObject } from '../../model/json.js';
import { InputSpace } from '../space.js';
import { childrenOf, withValueAt, type Key } from '../tree.js';
import { purposeOf } from './actions.js';
import { givenFor } from './given.js';
import { identifierAt, leavesOf, type Leaf } from './identifiers.js';
import { MOST_SOURCES, optionsFor, type Knowledge, type Option } from './options.js';
import { ordinaryArguments } from './ordinary.js';
import { type Binding, type Recipe, type Source } from './recipe.js';

/** The places that take a value of the user's, outermost first. */
function givenPlaces(value: unknown, given: Map<string, unknown>, path: Key[] = []): [Key[], unknown][] {
  return childrenOf(value).flatMap(([key, child]): [Key[], unknown][] => {
    const isGiven = typeof key === 'string' && given.has(key);
    return isGiven ? [[[...path, key], given.get(key)]] : givenPlaces(child, given, [...path, key]);
  });
}

/** For each place in the base that can take a better value, the choices. `undefined` leaves it as it is. */
function choicesIn(
  tool: Tool,
  space: InputSpace,
  base: JsonObject,
  known: Knowledge,
): [Key[], (Source | undefined)[]][] {
  const given = givenPlaces(base, givenFor(tool, known.given));
  const isGiven = ({ path }: Leaf) =>
    given.some(([place]) => place.every((key, index) => path[index] === key));
  const optionsAt = (leaf: Leaf): Source[] => {
    const options = optionsFor(tool, leaf, known);
    const fits = ({ sample }: Option) =>
      [sample, String(sample), Number(sample)].some(
        (value) =>
          typeof value === typeof leaf.value &&
          space.isValid(withValueAt(base, leaf.path, value) as JsonObject),
      );
    return [...new Set(options.filter(fits).map(({ source }) => source))].slice(0, MOST_SOURCES);
  };
  const fromUser = given.map(([path, value]): [Key[], Source[]] => [path, [{ kind: 'constant', value }]]);
  const others = leavesOf(base)
    .filter((leaf) => !isGiven(leaf))
    .map((leaf): [Key[], (Source | undefined)[]] => [leaf.path, optionsAt(leaf)])
    .filter(([, sources]) => sources.length > 0);
  return [
    ...fromUser,
    ...others.map(([path, sources]): [Key[], (Source | undefined)[]] => [path, [...sources, undefined]]),
  ];
}

/** Two parameters that take the same kind of thing, such as `from` and `to`, get two things. */
function recipeOf(tool: Tool, base: JsonObject, chosen: [Key[], Source | undefined][]): Recipe {
  const uses = new Map<Source, number>();
  const bindings = chosen.flatMap(([path, source]): Binding[] => {
    if (!source) return [];
    if (source.kind === 'constant') return [{ path, source }];
    const copy = uses.get(source) ?? 0;
    uses.set(source, copy + 1);
    return [{ path, source: { ...source, copy } }];
  });
  return { tool, base, bindings };
}

/** Every best choice together, then each other choice in turn, then all the second choices together. */
function* combinations(
  tool: Tool,
  base: JsonObject,
  choices: ReturnType<typeof choicesIn>,
): Generator<Recipe> {
  const pick = (rank: (index: number) => number) =>
    recipeOf(
      tool,
      base,
      choices.map(([path, sources], index) => [path, sources[Math.min(rank(index), sources.length - 1)]]),
    );
  yield pick(() => 0);
  for (let rank = 1; rank <= MOST_SOURCES; rank++)
    for (const [varied, [, sources]] of choices.entries())
      if (rank < sources.length) yield pick((index) => (index === varied ? rank : 0));
  yield pick(() => 1);
}

/** Equal for recipes that send the same. */
export function recipeKey({ base, bindings }: Recipe): string {
  const sources = bindings.map(({ path, source }) => [
    path,
    { ...source, maker: source.kind === 'constant' ? '' : source.maker.tool.name },
  ]);
  return canonicalJson([base, sources]);
}

/** `simplest` is the first input that was generated for the tool. */
export function candidatesFor(tool: Tool, simplest: JsonObject, known: Knowledge): Recipe[] {
  const space = InputSpace.of(tool);
  if ('problem' in space) return [{ tool, base: simplest, bindings: [] }];
  const given = givenFor(tool, known.given);
  const { action, noun } = purposeOf(tool);
  const isGiven = (path: Key[]) => given.has(String(path.at(-1)));
  const isOwnId = (path: Key[]) => {
    const identifier = identifierAt(tool, path);
    return action !== 'create' && identifier?.kind === 'id' && known.own.nounOf(tool, identifier) === noun;
  };
  const confirms = (path: Key[]) => classify(tool).confirmations.some(({ name }) => name === path.at(-1));
  const wanted: ((path: Key[]) => boolean)[] = [
    // A tool that writes is told which object, even where its schema would let it choose for itself.
    (path) => isGiven(path) || confirms(path) || (action !== 'read' && isOwnId(path)),
    (path) =>
      isGiven(path) || confirms(path) || isOwnId(path) || (path.length === 1 && !identifierAt(tool, path)),
  ];
  // "Either an id or a URL" leaves both optional. Only in the sandbox may a tool be given every id that it takes.
  if (known.sandbox)
    wanted.push(
      (path) =>
        isGiven(path) || confirms(path) || (path.length === 1 && identifierAt(tool, path) !== undefined),
    );
  const bases = [...wanted.map((optional) => ordinaryArguments(tool, space, optional)), simplest].filter(
    (base) => base !== undefined,
  );
  const [first = [], ...later] = bases.map((base) => [
    ...combinations(tool, base, choicesIn(tool, space, base, known)),
  ]);
  const ordered = [
    ...first.slice(0, 2),
    ...later.flatMap((recipes) => recipes.slice(0, 1)),
    ...first.slice(2),
  ];
  return [...new Map(ordered.map((recipe) => [recipeKey(recipe), recipe])).values()];
}
