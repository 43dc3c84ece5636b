// The generated inputs, moved next to a call that is known to work.
import { canonicalJson, dig, type JsonObject } from '../../model/json.js';
import type { FuzzInput } from '../input.js';
import { InputSpace } from '../space.js';
import { graft, withChildren } from '../tree.js';
import type { Recipe } from './recipe.js';

/**
 * The recipe's base comes first. Each generated input then keeps what it varies, and takes the rest from the base.
 * Last come the simplest values that the base replaced, one at a time.
 */
export function variationsOf({ tool, base, bindings }: Recipe, generated: readonly FuzzInput[]): FuzzInput[] {
  const simplest = generated[0]?.arguments ?? {};
  const same = (a: JsonObject, b: JsonObject, name: string) =>
    Object.hasOwn(a, name) === Object.hasOwn(b, name) &&
    canonicalJson(dig(a, name)) === canonicalJson(dig(b, name));
  const improved = Object.keys(base).filter((name) => !same(base, simplest, name));
  const space = InputSpace.of(tool);
  if ((improved.length === 0 && bindings.length === 0) || 'problem' in space) return [...generated];

  const moved = generated.flatMap((input): FuzzInput[] => {
    const plain = improved.filter((name) => same(input.arguments, simplest, name));
    let near = withChildren(
      input.arguments,
      plain.map((name) => [name, dig(base, name)]),
    ) as JsonObject;
    // A random id would only ever be unknown.
    if (input.origin === 'random' && input.valid)
      near = bindings.reduce((all, { path }) => graft(all, base, path), near);
    const kept = input.valid
      ? space.admit(near)?.length === 0
      : !space.isValid(near) && space.admit(near) !== undefined;
    return [kept ? { ...input, arguments: near, mustReject: !input.valid && space.mustReject(near) } : input];
  });
  const valid = (input: JsonObject): FuzzInput => ({
    arguments: input,
    valid: true,
    mustReject: false,
    origin: 'systematic',
  });
  const plainer = [
    ...improved.map((name) => withChildren(base, [[name, dig(simplest, name)]]) as JsonObject),
    simplest,
  ];
  const all = [
    valid(base),
    ...moved,
    ...plainer.filter((input) => space.admit(input)?.length === 0).map(valid),
  ];
  const seen = new Set<string>();
  return all.filter((input) => seen.size < seen.add(canonicalJson(input.arguments)).size);
}
