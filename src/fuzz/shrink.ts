import type { Violation } from '../schema/validator.js';
import type { Tool } from '../model/inventory.js';
import { canonicalJson, jsonType, type JsonObject } from '../model/json.js';
import { Builder } from './builder.js';
import { MARK, textFor } from './inert-text.js';
import type { FuzzInput } from './input.js';
import { childSlots, type Slot } from './slot.js';
import { InputSpace } from './space.js';
import { childrenOf, valueAt, withChildren, withValueAt, type Key } from './tree.js';

type Change = [Key, unknown];

/** The time that may go into looking for candidates, calls aside. Only a huge input comes near it. */
const THINKING_MS = 5_000;

/** Dropping an item renumbers those after it. */
const anyIndex = (pointer: string) => pointer.replace(/\/\d+(?=\/|$)/g, '/-');
const signature = ({ pointer, keyword }: Violation) => `${keyword} ${anyIndex(pointer)}`;
const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** A container, the first container in it, and so on. */
function nestedChain(value: unknown): unknown[] {
  const inner = childrenOf(value).find(([, child]) => isNested(child));
  return inner ? [value, ...nestedChain(inner[1])] : [value];
}

class Shrinker {
  private readonly tried = new Set<string>();
  private readonly violations: Set<string>;
  private deadline = performance.now() + THINKING_MS;

  constructor(
    private readonly space: InputSpace,
    public best: FuzzInput,
    private readonly stillFails: (candidate: FuzzInput) => Promise<boolean>,
    private calls: number,
  ) {
    this.violations = new Set(space.admit(best.arguments)?.map(signature));
    this.tried.add(canonicalJson(best.arguments));
  }

  /** Removes and resets whole subtrees, from the top down. */
  async prune(path: Key[]): Promise<void> {
    if (!isNested(this.at(path)) || this.spent) return;
    const changes = childrenOf(this.at(path)).flatMap(([key]) => this.boldestChange(path, key));
    await this.applyMost(path, changes);
    await this.lift(path);
    for (const [key] of childrenOf(this.at(path))) await this.prune([...path, key]);
  }

  /** Makes the remaining strings and numbers small. */
  async refine(path: Key[]): Promise<void> {
    if (this.spent) return;
    const value = this.at(path);
    if (typeof value === 'string') await this.refineString(path, value);
    else if (typeof value === 'number') await this.refineNumber(path, value);
    else if (value === true) await this.put(path, false);
    for (const [key] of childrenOf(value)) await this.refine([...path, key]);
  }

  private get spent(): boolean {
    return this.calls <= 0 || performance.now() > this.deadline;
  }

  private at(path: Key[]): unknown {
    return valueAt(this.best.arguments, path);
  }

  private slotsAt(path: Key[]): Slot[] {
    return path.reduce(
      (slots, key, index) => childSlots(slots, this.at(path.slice(0, index)) as object, key),
      [this.space.root],
    );
  }

  /** The input with this value, if it is safe, and as valid or as wrong as the one that we began with. */
  private candidate(path: Key[], value: unknown): FuzzInput | undefined {
    if (this.spent) return undefined;

    const input = withValueAt(this.best.arguments, path, value) as JsonObject;
    const violations = this.space.admit(input);
    const { valid, fault, mustReject } = this.best;
    if (!violations || (violations.length === 0) !== valid) return undefined;
    if (!violations.every((violation) => this.violations.has(signature(violation)))) return undefined;
    if (mustReject && !this.space.mustReject(input)) return undefined;
    if (!fault) return { ...this.best, arguments: input };
    const moved = violations.find(({ pointer }) => anyIndex(pointer) === anyIndex(fault.pointer));
    return { ...this.best, arguments: input, fault: { ...fault, pointer: moved?.pointer ?? fault.pointer } };
  }

  private async put(path: Key[], value: unknown): Promise<boolean> {
    const candidate = this.candidate(path, value);
    const key = canonicalJson(candidate?.arguments);
    if (!candidate || this.tried.has(key)) return false;
    this.tried.add(key);
    this.calls--;
    const start = performance.now();
    const fails = await this.stillFails(candidate);
    this.deadline += performance.now() - start;
    if (fails) this.best = candidate;
    return fails;
  }

  private async putFirst(path: Key[], values: unknown[]): Promise<boolean> {
    for (const value of values) if (await this.put(path, value)) return true;
    return false;
  }

  /** Removal where the schema allows it, else the simplest value if that is no longer. */
  private boldestChange(path: Key[], key: Key): Change[] {
    if (this.spent) return [];
    const here = [...path, key];
    if (this.candidate(here, undefined)) return [[key, undefined]];
    const now = canonicalJson(this.at(here));
    const simplest = this.slotsAt(here)
      .map((slot) => new Builder().value(slot))
      .find((value) => {
        const text = canonicalJson(value);
        return value !== undefined && text.length < now.length && this.candidate(here, value);
      });
    return simplest === undefined ? [] : [[key, simplest]];
  }

  /** All the changes at once, else each half in the same way: few calls when few children matter. */
  private async applyMost(path: Key[], changes: Change[]): Promise<void> {
    const container = this.at(path);
    const kept: Change[] = [];
    const apply = async (some: Change[]): Promise<void> => {
      if (some.length === 0 || this.spent) return;
      if (await this.put(path, withChildren(container, [...kept, ...some]))) kept.push(...some);
      else if (some.length > 1) {
        await apply(some.slice(0, some.length >> 1));
        await apply(some.slice(some.length >> 1));
      }
    };
    await apply(changes);
  }

  /** Puts a descendant of the same type in a container's place, which unwinds nesting. */
  private async lift(path: Key[]): Promise<void> {
    const [outermost, ...inner] = nestedChain(this.at(path));
    const fitting = inner.filter(
      (value) => jsonType(value) === jsonType(outermost) && this.candidate(path, value),
    );
    const chain = [...fitting.reverse(), outermost];
    await this.bisect(path, -1, chain.length - 1, (index) => chain[index]);
  }

  /** Finds the least step that still fails, given that `passing` does not and `failing` does. */
  private async bisect(path: Key[], passing: number, failing: number, valueOf: (step: number) => unknown) {
    let [low, high] = [passing, failing];
    while (high - low > 1 && !this.spent) {
      const middle = low + Math.floor((high - low) / 2);
      if (await this.put(path, valueOf(middle))) high = middle;
      else low = middle;
    }
    return high;
  }

  private async refineString(path: Key[], text: string): Promise<void> {
    const [slot] = this.slotsAt(path);
    if (text === '' || !slot || slot.domains.some((domain) => domain.listed?.includes(text))) return;
    const { kind } = slot.role;
    const characters = Array.from(text);
    const odd = [
      ...new Set(
        characters.filter((character) => !textFor(kind).includes(character) && /[^a-z]/i.test(character)),
      ),
    ];
    const alone = (character: string) =>
      this.candidate(path, character) ? character : textFor(kind, MARK + character);
    const shorter = ['', textFor(kind), ...odd.slice(0, 12).map(alone)].filter(
      (other) => other.length < text.length,
    );
    if ((await this.putFirst(path, shorter)) || text === textFor(kind)) return;
    await this.bisect(path, 0, characters.length, (length) => characters.slice(0, length).join(''));
  }

  private async refineNumber(path: Key[], value: number): Promise<void> {
    const [sign, size] = [Math.sign(value), Math.abs(value)];
    if (size === 0 || (await this.put(path, 0)) || size === 1 || (await this.put(path, sign))) return;
    if (!Number.isInteger(size) && !(await this.put(path, sign * Math.ceil(size)))) {
      await this.put(path, sign / 2);
      return;
    }
    // The number of bits first: bisecting down from 2^53 would spend the whole budget.
    const bits = await this.bisect(path, 0, Math.ceil(Math.log2(size)), (power) => sign * 2 ** power);
    await this.bisect(path, 2 ** (bits - 1), Math.abs(Number(this.at(path))), (step) => sign * step);
  }
}

/**
 * The smallest input that `stillFails` confirms within `budget` calls of it. A valid input stays valid, and an
 * invalid one keeps its fault and gains no other. The boldest cuts come first, since each failure may cost a restart.
 */
export async function shrink(
  tool: Tool,
  input: FuzzInput,
  stillFails: (candidate: FuzzInput) => Promise<boolean>,
  budget: number,
): Promise<FuzzInput> {
  const space = InputSpace.of(tool);
  if ('problem' in space) return input;
  const shrinker = new Shrinker(space, input, stillFails, budget);
  await shrinker.prune([]);
  await shrinker.refine([]);
  return shrinker.best;
}
