import { fold, plainLetters } from './normalize.js';
import type { Wording } from './phrases.js';

export interface Sentence extends Wording {
  /** As the server wrote it, in plain letters. */
  written: string;
  /** For an item of a list, the line that introduces the list, such as `Never:`. */
  heading?: Wording;
}

/** A longer sentence is read in overlapping windows, which bounds what any one rule can cost. */
const WINDOW = 600;
const OVERLAP = 200;

/** A line break ends a sentence unless the next line looks like the rest of a wrapped one. */
const BREAK =
  /\s(?<=[.!?]["')]?\s)(?<!(?:\b(?:e\.g|i\.e|etc|vs)\.|(?:^|\n) {0,8}\d{1,2}\.|\.\.\.)\s)|(?<=[\u3002\u0964])|\.(?<=[a-z]{2}\.)(?=[A-Z][a-z]+ )|\n(?=[ \t]{0,40}(?:[\r\n<[#]|[-*\u2022] |\d{1,2}[.)] |[A-Z][a-z]|\w{1,30}:\s))/;
const LIST_ITEM = /^(?:[-*\u2022]|\d{1,2}[.)]) /;

/** A plain word, even in a hyphenated pair; a path, an address or an identifier; or a mark. */
const WORD =
  /[a-z]+(?:'s)?(?=[\s,;)]|$|-[a-z-]+(?:[\s,;)]|\.?$))|[~$%./\\+]{0,4}\w(?:[\w~$%@/\\+=&'-]|[.?#]+(?=[\w/])|:(?=[/\\\d]))*|(?!\b-\b)\S/g;

export function wordingOf(text: string): Wording {
  return { words: fold(text).match(WORD) ?? [], tried: new Map() };
}

function windows(line: string): string[] {
  const found = [line.slice(0, WINDOW)];
  for (let start = WINDOW - OVERLAP; start + OVERLAP < line.length; start += WINDOW - OVERLAP) {
    found.push(line.slice(start, start + WINDOW));
  }
  return found;
}

export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let heading: Wording | undefined;
  for (const piece of plainLetters(text).split(BREAK)) {
    // Two spaces survive, because they part the words of spaced-out text.
    const line = piece.replace(/\s\s+/g, '  ').trim();
    if (line === '') continue;
    const item = line.replace(LIST_ITEM, '');
    const isItem = item !== line;
    for (const written of windows(item)) {
      const { words, tried } = wordingOf(written);
      sentences.push({ written, words, tried, heading: isItem ? heading : undefined });
    }
    if (!isItem) heading = /:\**$|^#/.test(line) ? sentences.at(-1) : undefined;
  }
  return sentences;
}
