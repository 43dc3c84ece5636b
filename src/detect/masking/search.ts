import { readingsOf } from './escapes.js';
import { pieceMatch, wholeMatch, type Match, type Span } from './matches.js';
import { FILLER, isFiller, skeletonOf, skeletonOffsets } from './skeleton.js';
import type { Spelling } from './spellings.js';

/** The hash drops four of its 32 bits with each character, and so covers the last eight. */
const WINDOW = 8;
const FILTER_BITS = 18;
/** Under this, a skeleton says too little, and the filler has to match as well. */
const SHORTEST_SKELETON = 4;

const SCATTER = Int32Array.from({ length: 256 }, (_, code) => {
  const mixed = Math.imul(code + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
});

function roll(hash: number, code: number): number {
  return ((hash << 4) + (SCATTER[code & 255] ?? 0)) | 0;
}

/** A window of a spelling's skeleton, by where it ends. */
interface Seed {
  spelling: Spelling;
  end: number;
}

/** Hashes collide in a long text, and a `Haystack` of it is costly. */
function endsAt(text: string, index: number, { spelling, end }: Seed): boolean {
  for (let at = end - 1; at >= end - WINDOW; at--) {
    while (isFiller(text.charCodeAt(index))) index--;
    if (text.charCodeAt(index--) !== spelling.skeleton.charCodeAt(at)) return false;
  }
  return true;
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function patternOf({ text, skeleton }: Spelling): RegExp {
  const source =
    skeleton.length < SHORTEST_SKELETON ? literal(text) : skeleton.split('').map(literal).join(`${FILLER}*`);
  return new RegExp(source, 'g');
}

/** A text in which a seed turned up, and the matches that its seeds lead to. */
class Haystack {
  private readonly skeleton: string;
  private readonly offsets: Uint32Array;
  /** How far each spelling has been followed, so that a long match is walked once and not for each seed. */
  private readonly reached = new Map<Spelling, number>();

  constructor(
    private readonly text: string,
    private readonly found: (match: Match | undefined) => void,
  ) {
    this.skeleton = skeletonOf(text);
    this.offsets = skeletonOffsets(text);
  }

  /** `at` is where the seed ends in the text's skeleton. */
  follow(seed: Seed, at: number): void {
    const { spelling } = seed;
    const reached = this.reached.get(spelling);
    if (reached === undefined) this.findWhole(spelling);
    else if (at <= reached) return;
    this.reached.set(spelling, spelling.profile === '' ? Infinity : this.findPiece(seed, at));
  }

  private findWhole(spelling: Spelling): void {
    const { skeleton } = spelling;
    for (let at = this.skeleton.indexOf(skeleton); at !== -1;) {
      this.found(wholeMatch(this.text, this.spanOf(at, at + skeleton.length), spelling));
      at = this.skeleton.indexOf(skeleton, at + skeleton.length);
    }
  }

  /** Returns how far the piece reaches. */
  private findPiece({ spelling, end: seedEnd }: Seed, at: number): number {
    const { skeleton } = spelling;
    const shift = at - seedEnd;
    const agrees = (index: number) => skeleton.charCodeAt(index) === this.skeleton.charCodeAt(index + shift);
    let [start, end] = [seedEnd, seedEnd];
    while (agrees(start - 1)) start--;
    while (agrees(end)) end++;
    const reach = end + shift;
    if (end - start === skeleton.length) return reach;
    // These dots may be those of an ellipsis.
    while (start < end && skeleton[start] === '.') start++;
    while (start < end && skeleton[end - 1] === '.') end--;
    this.found(pieceMatch(this.text, this.spanOf(start + shift, end + shift), spelling, { start, end }));
    return reach;
  }

  private spanOf(start: number, end: number): Span {
    return { start: this.offsets[start] ?? 0, end: (this.offsets[end - 1] ?? 0) + 1 };
  }
}

/**
 * Finds spellings, and pieces of them, under any escapes and filler. A rolling hash passes once over each reading
 * of a text, so that the number and the length of the secrets matter only where one of them turns up.
 */
export class SecretSearch {
  private readonly filter = new Uint8Array(2 ** FILTER_BITS);
  private readonly seeds = new Map<number, Seed[]>();
  /** The spellings that are shorter than a window. */
  private readonly short: { spelling: Spelling; pattern: RegExp }[] = [];

  constructor(spellings: Spelling[]) {
    for (const spelling of spellings) {
      if (spelling.skeleton.length >= WINDOW) this.index(spelling);
      else this.short.push({ spelling, pattern: patternOf(spelling) });
    }
  }

  /** They come in no order, and may overlap. */
  matchesIn(written: string): Match[] {
    const matches: Match[] = [];
    for (const { text, origin } of readingsOf(written)) {
      const found = (match: Match | undefined) => {
        if (match) matches.push({ ...match, start: origin(match.start), end: origin(match.end) });
      };
      this.scan(text, found);
      for (const { spelling, pattern } of this.short) {
        for (let hit; (hit = pattern.exec(text));)
          found(wholeMatch(text, { start: hit.index, end: pattern.lastIndex }, spelling));
      }
    }
    return matches;
  }

  private index(spelling: Spelling): void {
    const { skeleton, profile } = spelling;
    const length = profile === '' ? WINDOW : skeleton.length;
    for (let end = 1, hash = 0; end <= length; end++) {
      hash = roll(hash, skeleton.charCodeAt(end - 1));
      if (end < WINDOW) continue;
      const seeds = this.seeds.get(hash) ?? [];
      // One seed for a window that a spelling repeats, or a repetitive text would try them all at each step.
      if (seeds.at(-1)?.spelling !== spelling) seeds.push({ spelling, end });
      this.seeds.set(hash, seeds);
      this.filter[hash >>> (32 - FILTER_BITS)] = 1;
    }
  }

  private scan(text: string, found: (match: Match | undefined) => void): void {
    let haystack: Haystack | undefined;
    for (let index = 0, count = 0, hash = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (isFiller(code)) continue;
      hash = roll(hash, code);
      if (++count < WINDOW || this.filter[hash >>> (32 - FILTER_BITS)] === 0) continue;
      for (const seed of this.seeds.get(hash) ?? []) {
        if (endsAt(text, index, seed)) (haystack ??= new Haystack(text, found)).follow(seed, count);
      }
    }
  }
}
