/** How many of the ascending offsets lie before `offset`. */
function countBefore(offsets: number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsets[middle] ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turns offsets into the text into line numbers, from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const ends: number[] = [];
  for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) ends.push(end);
  return (offset) => countBefore(ends, offset) + 1;
}

/** The offsets of an opening bracket and of the one that closes it. */
export interface Brackets {
  start: number;
  end: number;
}

/** Finds the innermost brackets around an offset, in code whose strings and comments are blanked. */
export function bracketFinder(code: string): (offset: number) => Brackets | undefined {
  const offsets: number[] = [];
  const openAfter: (Brackets | undefined)[] = [];
  const open: Brackets[] = [];
  for (const bracket = /[()[\]{}]/g; bracket.test(code);) {
    const offset = bracket.lastIndex - 1;
    if ('([{'.includes(code.charAt(offset))) open.push({ start: offset, end: code.length });
    else Object.assign(open.pop() ?? {}, { end: offset });
    offsets.push(offset);
    openAfter.push(open.at(-1));
  }
  return (offset) => openAfter[countBefore(offsets, offset) - 1];
}
