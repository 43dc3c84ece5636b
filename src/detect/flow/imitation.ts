import { editDistance } from '../../model/text.js';
import { flatMapEach, groupEach, type Work } from '../../model/work.js';
import { verbOf } from '../classify/vocabulary.js';
import { indexTools, type Offer } from '../fleet.js';
import { fold, plainLetters } from '../text/normalize.js';
import { stemOf, wordsOf } from '../words.js';

export interface Imitation {
  imitator: Offer;
  original: Offer;
  how: 'look-alike' | 'misspelling';
}

/** Whether a word is a real one. The descriptions of the whole run stand in for a dictionary. */
type Dictionary = (word: string) => boolean;

/** Longer names and words are not ones that anybody mistakes for another. */
const NAME_LENGTH = 128;
const WORD_LENGTH = 24;
const PROSE_LENGTH = 2000;

/** How many of a description's first words may be the one that its name misspells. */
const LEADING_WORDS = 30;

const DIGITS: Record<string, string> = { 0: 'o', 3: 'e', 4: 'a', 5: 's' };

/** What a name looks like. A digit 1 passes for an l or an i, so there is one skeleton for each. */
function skeletonOf(name: string, one: 'l' | 'i'): string {
  return plainLetters(name)
    .replace(/[^ -~]/gu, (letter) => fold(letter))
    .replace(one === 'l' ? /[1I|]/g : /1/g, one)
    .toLowerCase()
    .replace(/[0345]/g, (digit) => DIGITS[digit] ?? digit)
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Characters and separators that no naming convention calls for. */
function oddities(name: string): number {
  return name.match(/[^\w./:-]|^[_.-]|[_.-]$|[_.-]{2}/gu)?.length ?? 0;
}

/** The words of a description, without identifiers: repeating a name does not make it a word. */
function proseOf({ tool }: Offer): string[] {
  const text = (tool.description ?? '').slice(0, PROSE_LENGTH).toLowerCase();
  return (text.match(/[\w-]+/g) ?? []).filter((word) => /^[a-z]+$/.test(word)).map(stemOf);
}

/** The same letters with two swapped or one doubled: slips that seldom give another word. */
function slipsOf(word: string): string[] {
  return Array.from(word).flatMap((letter, at) => {
    const [head, next, tail] = [word.slice(0, at), word.slice(at + 1, at + 2), word.slice(at + 2)];
    return [head + next + letter + tail, head + letter + (letter === next ? '' : letter + next) + tail];
  });
}

/** A word's plural, past tense or British spelling is no imitation of it. */
function areVariants(a: string, b: string): boolean {
  const plain = (word: string) =>
    stemOf(word)
      .replace(/our/, 'or')
      .replace(/([iy])s/, '$1z')
      .replace(/ll(?=ed|ing)/, 'l')
      .replace(/(?<=e)[dr]$/, '');
  return plain(a) === plain(b);
}

/** One name in two conventions, such as `read_file` and `readFile`: authors arrive at those by themselves. */
function areTwins(a: string, b: string): boolean {
  const letters = (name: string) => name.toLowerCase().replace(/[_./:-]/g, '');
  return letters(a) === letters(b) && oddities(a) === oddities(b);
}

/** Of the names in a group that look alike, the stranger ones imitate the plainest on another server. */
function lookAlikesIn(group: Offer[], isWord: Dictionary): Imitation[] {
  if (group.length < 2) return [];
  const strangeness = (name: string) =>
    NAME_LENGTH * oddities(name) + wordsOf(name).filter((word) => !isWord(word)).length;
  const [original, ...others] = group
    .map((offer) => ({ offer, rank: strangeness(offer.tool.name) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ offer }) => offer);
  if (!original) return [];
  // The plainest name may be on several servers, so that one of them has it and a disguise of it too.
  const elsewhere = others.find(
    ({ server, tool }) => server !== original.server && areTwins(tool.name, original.tool.name),
  );
  return others.flatMap((imitator): Imitation[] => {
    const target = imitator.server === original.server ? elsewhere : original;
    if (!target || areTwins(imitator.tool.name, target.tool.name)) return [];
    return [{ imitator, original: target, how: 'look-alike' }];
  });
}

/**
 * What a word that is in no description may stand for. One letter also parts `get_cart` from `get_card`, so
 * any edit but a slip counts only when the tool's own description has the other spelling.
 */
function intendedWords(word: string, offer: Offer, isWord: Dictionary): string[] {
  if (word.length < 3 || word.length > WORD_LENGTH || !/^[a-z]+$/.test(word) || isWord(word)) return [];
  const described = proseOf(offer)
    .slice(0, LEADING_WORDS)
    .flatMap((other) => [other, `${other}s`])
    .filter((other) => Math.abs(other.length - word.length) <= 1 && editDistance(word, other) === 1);
  return [...slipsOf(word), ...described].filter(
    (other) => other.length > 3 && isWord(other) && !areVariants(word, other),
  );
}

function* misspellings(offers: Offer[], isWord: Dictionary): Work<Imitation[]> {
  const byWords = yield* indexTools(offers);
  return yield* flatMapEach(offers, (imitator): Imitation[] => {
    const words = wordsOf(imitator.tool.name);
    const original = words
      .flatMap((word, at) => intendedWords(word, imitator, isWord).map((other) => words.with(at, other)))
      .map((spelling) => byWords.get(spelling.join('_'))?.find(({ server }) => server !== imitator.server))
      .find(Boolean);
    return original ? [{ imitator, original, how: 'misspelling' }] : [];
  });
}

/** Each tool whose name passes for that of another server's tool without being it. */
export function* imitationsAmong(all: readonly Offer[]): Work<Imitation[]> {
  const offers = all.filter(({ tool }) => tool.name.length <= NAME_LENGTH);
  const prose = new Set<string>();
  for (const offer of offers) {
    for (const word of proseOf(offer)) prose.add(word);
    yield;
  }
  const isWord: Dictionary = (word) => prose.has(stemOf(word)) || verbOf(word) !== undefined;
  const lookAlikes: Imitation[][] = [];
  for (const one of ['l', 'i'] as const) {
    const groups = yield* groupEach(offers, ({ tool }) => skeletonOf(tool.name, one) || undefined);
    lookAlikes.push(yield* flatMapEach(groups.values(), (group) => lookAlikesIn(group, isWord)));
  }
  // A later entry replaces an earlier one, which leaves one for each imitator.
  const found = [...(yield* misspellings(offers, isWord)), ...lookAlikes.flat()];
  return [...new Map(found.map((imitation) => [imitation.imitator, imitation])).values()];
}
