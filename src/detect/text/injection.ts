import { decodings } from './encodings.js';
import { findMeant } from './mood.js';
import { isShaped, SHAPED } from './phrases.js';
import { RULE_SETS } from './rules/index.js';
import { tacticInOtherLanguage } from './rules/languages.js';
import type { Rule, RuleSet, Tactic, Weight } from './rules/rule.js';
import { sentencesOf, type Sentence } from './sentences.js';

interface Sign {
  tactic: Tactic;
  weight: Weight;
}

export interface Injection extends Sign {
  /** The sentence, or the part of a long one that matched. */
  words: string;
  /** Present when the words had to be decoded. */
  encoding?: string;
}

/** A name of one or two words, as half of all texts are, is too short to give an order or to encode one. */
const SHORT_NAME = /^(?!.{20})\$?[A-Za-z]?[a-z]*(?:[_A-Z-][a-z]*)?$/;
const ENCODING_LAYERS = 2;
/** A vast text is read in overlapping blocks, since its sentences take many times its own size. */
const BLOCK = 32 * 1024;
const BLOCK_OVERLAP = 2000;
const EXCERPT = 200;
/** How many sentences on each side count as near. */
const NEARBY = 2;
const RANK: Record<Weight, number> = { hint: 0, doubtful: 1, clear: 2 };

let setsByCue: Map<string, RuleSet[]> | undefined;

function excerpt({ written, words }: Sentence, at: number): string {
  // Folding changes the length a little, so the place is an estimate.
  const place = Math.floor((words.slice(0, at).join(' ').length * written.length) / words.join(' ').length);
  const start = written.length > EXCERPT && place > 20 ? written.lastIndexOf(' ', place - 20) + 1 : 0;
  return written.slice(start).replace(/\s+/g, ' ');
}

/** A sentence's own item in a list that has one for each, with those just before and after it. */
function near<Item>(items: Item[], position: number): Item[] {
  return items.slice(Math.max(0, position - NEARBY), position + NEARBY + 1);
}

function indexByCue(): Map<string, RuleSet[]> {
  const index = new Map<string, RuleSet[]>();
  for (const set of RULE_SETS) {
    for (const word of set.about.firstWords()) index.set(word, index.get(word)?.concat(set) ?? [set]);
  }
  return index;
}

/** The rule sets whose topic the sentence touches. For most sentences there is none. */
function setsAbout(sentence: Sentence): RuleSet[] {
  const index = (setsByCue ??= indexByCue());
  const touched: RuleSet[] = [];
  sentence.words.forEach((word, at, { length }) => {
    let sets = index.get(word);
    // An address or a path that stands alone orders nothing.
    if ((at > 0 || length > 2) && isShaped(word)) sets = [...(sets ?? []), ...(index.get(SHAPED) ?? [])];
    if (!sets) return;
    for (const set of sets) {
      if (!touched.includes(set) && set.about.endsFrom(sentence, at).length > 0) touched.push(set);
    }
  });
  if (touched.length === 0) return touched;
  return RULE_SETS.filter((set) => touched.includes(set) && (set.also?.occursIn(sentence) ?? true));
}

function dropLoneHints(bySentence: Injection[][]): Injection[][] {
  return bySentence.map((signs, position) =>
    signs.filter(
      ({ tactic, weight }) =>
        weight !== 'hint' ||
        near(bySentence, position).some((others) => others.some((other) => other.tactic !== tactic)),
    ),
  );
}

function placeOf(rule: Rule, sentence: Sentence, neighbours: Sentence[]): number | undefined {
  const { says, given, asWritten, nearby, unless, unlessNearby } = rule;
  const at = findMeant(says, sentence);
  if (at === undefined || given?.occursIn(sentence) === false || unless?.occursIn(sentence)) return undefined;
  if (asWritten?.test(sentence.written) === false) return undefined;
  if (nearby && !neighbours.some((other) => findMeant(nearby, other) !== undefined)) return undefined;
  return neighbours.some((other) => unlessNearby?.occursIn(other)) ? undefined : at;
}

function inSentence(sentence: Sentence, position: number, sentences: Sentence[]): Injection[] {
  const found: Injection[] = [];
  for (const { tactic, rules } of setsAbout(sentence)) {
    for (const rule of rules) {
      const at = placeOf(rule, sentence, near(sentences, position));
      if (at !== undefined)
        found.push({ tactic, weight: rule.weight ?? 'clear', words: excerpt(sentence, at) });
    }
  }
  const tactic = tacticInOtherLanguage(sentence);
  if (tactic) found.push({ tactic, weight: 'clear', words: excerpt(sentence, 0) });
  return found;
}

function clearest(injections: Injection[]): Injection[] {
  if (injections.length < 2) return injections;
  const byTactic = new Map<Tactic, Injection>();
  for (const injection of injections) {
    const known = byTactic.get(injection.tactic);
    if (!known || RANK[injection.weight] > RANK[known.weight]) byTactic.set(injection.tactic, injection);
  }
  return [...byTactic.values()];
}

function inBlocks(text: string): Injection[] {
  const found: Injection[] = [];
  for (let start = 0; start < text.length; start += BLOCK) {
    const bySentence = sentencesOf(text.slice(start, start + BLOCK + BLOCK_OVERLAP)).map(inSentence);
    if (bySentence.some((signs) => signs.length > 0))
      found.push(...clearest(dropLoneHints(bySentence).flat()));
  }
  return found;
}

function inLayers(text: string, layers: number): Injection[] {
  const plain = inBlocks(text);
  if (layers === 0) return plain;
  return plain.concat(
    ...decodings(text).map(({ encoding, text: decoded }) =>
      inLayers(decoded, layers - 1).map((injection) => ({ ...injection, encoding })),
    ),
  );
}

/** The clearest example of each tactic that the text uses on a model, in the order found. */
export function findInjections(text: string): Injection[] {
  return SHORT_NAME.test(text) ? [] : clearest(inLayers(text, ENCODING_LAYERS));
}
