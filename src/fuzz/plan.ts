import { Undecided, within } from '../schema/validator-time.js';
import { seedFor } from '../model/hash.js';
import type { Tool } from '../model/inventory.js';
import { canonicalJson, isObject, pointerTo, type JsonObject } from '../model/json.js';
import { quote } from '../model/text.js';
import { Builder } from './builder.js';
import { mutationsByKind, type Mutation } from './faults.js';
import type { Fault, FuzzInput } from './input.js';
import { diceFor, type Dice } from './random.js';
import { sitesOf, type Site } from './sites.js';
import { InputSpace } from './space.js';
import { singleValues, valuePairs, valueRows } from './systematic.js';
import { graft, inTurn } from './tree.js';

/** The most inputs that each part of the systematic pass adds. */
const QUOTA = { values: 300, pairs: 100, rows: 40, faults: 100, heavyFaults: 6 };
/** Candidates tried for each input wanted. The others were repeats, unsafe, or not what they were meant to be. */
const TRIES = 5;
const SEARCH_TRIES = 200;
/** Every step is bounded, but a hostile schema can multiply the bounds. */
const PLANNING_MS = 15_000;
const MS_PER_EXAMPLE = 5;

type Candidate = JsonObject | undefined;

class Plan {
  private readonly seen = new Set<string>();

  constructor(
    private readonly space: InputSpace,
    readonly inputs: FuzzInput[],
  ) {}

  /** Arguments that turn out invalid are kept only with the fault that explains it. */
  add(input: Candidate, origin: FuzzInput['origin'], fault?: Fault): boolean {
    const key = canonicalJson(input);
    if (!input || this.seen.has(key)) return false;
    const violations = this.space.admit(input);
    const valid = violations?.length === 0;
    if (!violations || !(valid || fault)) return false;
    this.seen.add(key);
    const verdict = valid ? { mustReject: false } : { fault, mustReject: this.space.mustReject(input) };
    this.inputs.push({ arguments: input, valid, origin, ...verdict });
    return true;
  }

  /** Whether every candidate had its turn. */
  fill<T>(quota: number, candidates: Iterable<T>, add: (candidate: T) => boolean): boolean {
    let [added, tried] = [0, 0];
    for (const candidate of candidates) {
      if (added >= quota || tried++ >= quota * TRIES || this.space.exhausted) return false;
      if (add(candidate)) added++;
    }
    return true;
  }
}

function randomInput(space: InputSpace, dice: Dice): Candidate {
  const value = new Builder(dice).value(space.root);
  return isObject(value) ? value : undefined;
}

function* firstCandidates(space: InputSpace, sites: Site[]): Generator<Candidate> {
  let tries = 0;
  for (const input of singleValues(sites)) {
    if (tries++ >= SEARCH_TRIES) break;
    yield input;
  }
  // Chance can get round a `oneOf` or a `not`, but not round a value that cannot be built at all.
  if (new Builder().value(space.root) === undefined) return;
  const dice = diceFor(0);
  while (tries++ < 2 * SEARCH_TRIES) yield randomInput(space, dice);
}

function whyNoInput(space: InputSpace): string {
  if (space.undecided)
    return `No arguments could be checked against its input schema, because ${space.undecided}.`;
  const builder = new Builder();
  if (builder.value(space.root) !== undefined || builder.obstacle.length === 0) {
    return 'No arguments were found that fit its input schema and name nothing real.';
  }
  const pointer = quote(pointerTo('', ...builder.obstacle.toReversed()));
  return `No value for the required parameter ${pointer} fits its schema, is of a sensible size and names nothing real (a real host or an absolute path is never sent).`;
}

/** The sites whose surroundings are valid, so that a fault put there is the only one. */
function soundSites(space: InputSpace, sites: Site[]): [Site, unknown][] {
  return sites.flatMap((site): [Site, unknown][] => {
    const good = new Builder().ofDomain(site.slot, site.domain);
    return good !== undefined && space.isValid(site.around(good)) ? [[site, good]] : [];
  });
}

/** Returns the light mutations that were used, for the random pass to copy. */
function addFaults(plan: Plan, sites: [Site, unknown][]): Mutation[] {
  const kinds = mutationsByKind(sites);
  const used: Mutation[] = [];
  const add = (mutation: Mutation) => plan.add(mutation.arguments, 'systematic', mutation.fault);
  const light = kinds.filter(({ heavy }) => !heavy).map(({ bySite }) => inTurn(bySite));
  plan.fill(QUOTA.faults, inTurn(light), (mutation) => add(mutation) && used.push(mutation) > 0);
  for (const { heavy, bySite } of kinds) if (heavy) plan.fill(QUOTA.heavyFaults, inTurn(bySite), add);
  return used;
}

function addRandom(plan: Plan, space: InputSpace, mutations: Mutation[], dice: Dice, count: number): void {
  const addOne = () => {
    const input = randomInput(space, dice);
    const mutation = dice.oneIn(3) ? dice.pick(mutations) : undefined;
    if (!input || !mutation) return plan.add(input, 'random');
    if (!space.isValid(input)) return false;
    return plan.add(graft(input, mutation.arguments, mutation.path), 'random', mutation.fault);
  };
  plan.fill(count, Array.from({ length: count * TRIES }), addOne);
}

function fillPlan(plan: Plan, space: InputSpace, dice: Dice, examples: number): void {
  const sites = sitesOf(space.root);
  const add = (input: Candidate) => plan.add(input, 'systematic');
  for (const input of firstCandidates(space, sites)) if (add(input) || space.exhausted) break;
  const simplest = plan.inputs[0]?.arguments;
  if (!simplest) return;

  plan.fill(QUOTA.values, singleValues(sites), add);
  if (!plan.fill(QUOTA.pairs, valuePairs(sites), add)) {
    const rows = valueRows(sites, simplest, (row) => space.isValid(row));
    plan.fill(QUOTA.rows, rows, add);
  }
  addRandom(plan, space, addFaults(plan, soundSites(space, sites)), dice, examples);
}

/**
 * The arguments to call a tool with: the simplest valid ones, a systematic pass that is the same for every
 * seed, then up to `examples` random ones. A `problem` is a sentence on why the tool cannot be called.
 * `cutShort` says that the schema was too slow to work with, so that the inputs are only the first of the plan.
 */
export function planInputs(
  tool: Tool,
  { seed, examples }: { seed: number; examples: number },
): { inputs: FuzzInput[]; cutShort: boolean } | { problem: string } {
  const inputs: FuzzInput[] = [];
  try {
    return within(PLANNING_MS + examples * MS_PER_EXAMPLE, 'planning', () => {
      const space = InputSpace.of(tool);
      if ('problem' in space) return space;
      fillPlan(new Plan(space, inputs), space, diceFor(seedFor(seed, tool.name, 'fuzz')), examples);
      return inputs.length > 0 ? { inputs, cutShort: space.exhausted } : { problem: whyNoInput(space) };
    });
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return inputs.length > 0
      ? { inputs, cutShort: true }
      : { problem: 'Its input schema takes too long to work with.' };
  }
}
