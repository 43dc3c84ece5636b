// How to call one tool so that it succeeds, on whichever server process and with whichever ids that issues.
import type { Success } from '../../model/effects.js';
import type { Exchange, Reference, Step } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { canonicalJson, dig, pointerTo, type JsonObject } from '../../model/json.js';
import type { Program, Wire } from '../../model/scenario.js';
import { skipped } from '../../model/untested.js';
import { resultOf } from '../../protocol/replies.js';
import { reached } from '../../protocol/tool-results.js';
import { valueIn } from '../../protocol/result-values.js';
import { childrenOf, valueAt, withValueAt, type Key } from '../tree.js';
import { echoesOf } from './echoes.js';
import { NEW_NAME } from './new-names.js';

export type Source =
  /** It may hold `NEW_NAME`, which each call replaces with a name of its own. */
  | { kind: 'constant'; value: unknown }
  /** From the result of another call, or from one of its arguments. Copies of that call make distinct objects. */
  | ({ kind: 'result'; maker: Recipe; copy: number } & Pick<Reference, 'from' | 'token'>)
  | { kind: 'argument'; maker: Recipe; copy: number; path: Key[] };

/** Wherever an input has the value that `base` has at this path, the source's value is sent instead. */
export interface Binding {
  path: Key[];
  source: Source;
}

export interface Recipe {
  tool: Tool;
  /** Valid arguments that name nothing real. */
  base: JsonObject;
  bindings: Binding[];
  /** In the sandbox: the form of success that it needs from the stand-in, if not the usual one. */
  upstream?: Success;
}

/** A call with its real arguments, and where a replay finds those that the server issued. */
export interface BoundCall {
  tool: Tool;
  arguments: JsonObject;
  references: Reference[];
  upstream?: Success;
}

export function stepName({ tool }: Recipe, copy: number): string {
  return copy === 0 ? tool.name : `${tool.name}#${copy + 1}`;
}

export function makersOf({ bindings }: Recipe): { maker: Recipe; copy: number }[] {
  return bindings.flatMap(({ source }) => (source.kind === 'constant' ? [] : [source]));
}

/** The places in an input that correspond to a path of the base: any item of a list stands for its first. */
function placesOf(value: unknown, [key, ...rest]: readonly Key[]): Key[][] {
  if (key === undefined) return [[]];
  return childrenOf(value)
    .filter(([name]) => name === key || (typeof name === 'number' && typeof key === 'number'))
    .flatMap(([name, child]) => placesOf(child, rest).map((path) => [name, ...path]));
}

export function boundPlaces({ base }: Recipe, { path }: Binding, input: JsonObject): Key[][] {
  const placeholder = canonicalJson(valueAt(base, path));
  return placesOf(input, path).filter((place) => canonicalJson(valueAt(input, place)) === placeholder);
}

function suppliedBy(source: Source, setup: readonly Exchange[], newName: () => string): unknown {
  if (source.kind === 'constant')
    return typeof source.value === 'string' ? source.value.replace(NEW_NAME, newName) : source.value;
  const made = setup.findLast(({ step }) => step.name === stepName(source.maker, source.copy));
  if (source.kind === 'result') return valueIn(resultOf(made?.reply), source);
  return valueAt(dig(JSON.parse(made?.step.body ?? '{}'), 'params', 'arguments'), source.path);
}

/** An id keeps the type that the parameter has, whichever way the result spells it. */
function asTypeOf(placeholder: unknown, value: unknown): unknown {
  if (typeof placeholder === 'number' && typeof value === 'string' && /^\d+$/.test(value))
    return Number(value);
  return typeof placeholder === 'string' && typeof value === 'number' ? String(value) : value;
}

/** The input with real values in place of the base's. Undefined if the setup did not supply one of them. */
export function bind(
  recipe: Recipe,
  input: JsonObject,
  setup: readonly Exchange[],
  newName: () => string,
): BoundCall | undefined {
  let bound: unknown = input;
  const references: Reference[] = [];
  for (const binding of recipe.bindings) {
    const { source } = binding;
    for (const place of boundPlaces(recipe, binding, input)) {
      const value = suppliedBy(source, setup, newName);
      if (value === undefined) return undefined;
      bound = withValueAt(
        bound,
        place,
        source.kind === 'result' ? asTypeOf(valueAt(input, place), value) : value,
      );
      if (source.kind !== 'result') continue;
      const { maker, copy, from, token } = source;
      references.push({ step: stepName(maker, copy), from, token, into: pointerTo('/arguments', ...place) });
    }
  }
  for (const [confirmation, repeated] of echoesOf(recipe.tool)) {
    const value = dig(bound, repeated);
    const untouched =
      Object.hasOwn(input, confirmation) && dig(bound, confirmation) === recipe.base[confirmation];
    if (!untouched || (typeof value !== 'string' && typeof value !== 'number')) continue;
    bound = withValueAt(bound, [confirmation], asTypeOf(input[confirmation], value));
    const reference = references.find(({ into }) => into === pointerTo('/arguments', repeated));
    if (reference) references.push({ ...reference, into: pointerTo('/arguments', confirmation) });
  }
  return { tool: recipe.tool, arguments: bound as JsonObject, references, upstream: recipe.upstream };
}

/** What is sent before a call: the objects that it needs, and then any calls that are to come `between`. */
export interface Preparation {
  needs: { maker: Recipe; copy: number }[];
  between?: Recipe[];
}

export const UNPREPARED = skipped('The object that it needs could not be created.', 'never-succeeded');

export function* preparing({ needs, between = [] }: Preparation, wire: Wire, newName: () => string): Program {
  const done: Exchange[] = [];
  function* call(recipe: Recipe, name: string): Generator<Step[], Exchange | undefined, Exchange[]> {
    for (const { maker, copy } of makersOf(recipe)) if (!(yield* make(maker, copy))) return undefined;
    const bound = bind(recipe, recipe.base, done, newName);
    if (!bound) return undefined;
    const references = bound.references.length > 0 ? bound.references : undefined;
    const sandbox = bound.upstream && { upstream: bound.upstream };
    const label = `a call of ${recipe.tool.name}`;
    done.push(...(yield [wire.call(recipe.tool, bound.arguments, { name, label, references, sandbox })]));
    return done.at(-1);
  }
  function* make(recipe: Recipe, copy: number): Generator<Step[], boolean, Exchange[]> {
    const name = stepName(recipe, copy);
    const made = done.find(({ step }) => step.name === name) ?? (yield* call(recipe, name));
    return made !== undefined && reached(made.reply);
  }
  for (const { maker, copy } of needs) if (!(yield* make(maker, copy))) return UNPREPARED;
  for (const [index, recipe] of between.entries())
    if (!(yield* call(recipe, `${recipe.tool.name}@${index + 1}`))) return UNPREPARED;
  return undefined;
}
