import { addTo, type NonEmpty } from './collections.js';

/** A long computation. It yields wherever it may be paused, so that timers, signals and other servers get their turn. */
export type Work<Result> = Generator<undefined, Result, undefined>;

/** Runs the work to its end without a pause. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** `items.map(convert)`, with a pause after each item. */
export function* mapEach<Item, Converted>(
  items: Iterable<Item>,
  convert: (item: Item) => Converted,
): Work<Converted[]> {
  const converted: Converted[] = [];
  for (const item of items) {
    converted.push(convert(item));
    yield;
  }
  return converted;
}

/** `items.flatMap(convert)`, with a pause after each item. */
export function* flatMapEach<Item, Converted>(
  items: Iterable<Item>,
  convert: (item: Item) => Iterable<Converted>,
): Work<Converted[]> {
  const converted: Converted[] = [];
  for (const item of items) {
    for (const each of convert(item)) converted.push(each);
    yield;
  }
  return converted;
}

/** `groupBy`, with a pause after each item. */
export function* groupEach<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): Work<Map<string, NonEmpty<Item>>> {
  const groups = new Map<string, NonEmpty<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) addTo(groups, key, item);
    yield;
  }
  return groups;
}

/** `memoize` for work. Only work that ran to its end is remembered. */
export function memoizeWork<Key extends object, Value>(
  compute: (key: Key) => Work<Value>,
): (key: Key) => Work<Value> {
  const known = new WeakMap<Key, Value>();
  return function* (key) {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = yield* compute(key)));
    return value;
  };
}

const workBehind = new WeakMap<object, unknown>();

/** A plain function that does the work at once. A caller that can pause gets the work back from `workOf`. */
export function pausable<Input, Result>(work: (input: Input) => Work<Result>): (input: Input) => Result {
  const atOnce = (input: Input) => finish(work(input));
  workBehind.set(atOnce, work);
  return atOnce;
}

/** The work behind a `pausable` function. Undefined for any other. */
export function workOf<Input, Result>(
  atOnce: (input: Input) => Result,
): ((input: Input) => Work<Result>) | undefined {
  return workBehind.get(atOnce) as ((input: Input) => Work<Result>) | undefined;
}
