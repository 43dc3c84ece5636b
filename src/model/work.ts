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
