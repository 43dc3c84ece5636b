import { stemOf, wordSet } from '../words.js';
import { isCompound, REPORTS, withObject } from './objects.js';
import { DESTROYING, inflectedVerbOf, type Verb } from './vocabulary.js';

/** A description says what the tool does at its start. The rest is advice, often about other tools. */
const LENGTH = 1200;
const SENTENCES = 4;

/** What may stand before the verb: "Use this tool to", "Allows you to", "Permanently". */
const LEAD_IN = wordSet(`
  this the a an it tool function endpoint method command action operation use used to that which will can
  allows allow lets let helps help you users user for is also then bulk batch force soft hard quick`);

const FUNCTION_WORDS = wordSet('given when whether from with about all what how where after before only');

const JOINERS = wordSet(', and or then / &');

/** Verbs whose object tells what happens: "Performs a search", "Perform a click". */
const LIGHT = wordSet('perform do make take handle simulate');

const GESTURES = wordSet('click press tap type swipe drag');

/** A heading such as "Purpose" or a product's name has at most this many words. */
const HEADING = 4;

const DETERMINERS = wordSet('it them the a an all each every its their any');

/** Verbs that admit a change wherever the tool is said to do them. */
const CHANGES = wordSet('overwrite modify write update send save mark insert upload');

/** Before a word such as "status" these name a thing, where "Post status" and "Log metrics" act on it. */
const THINGS = wordSet(`
  backup block book build call comment commit deploy fund index merge order purchase refund release run
  schedule trade transfer`);

/** "Call this tool to" and "Start here" address the model, as "Use this tool to" does. */
const INVITATION =
  /^\s*(?:(?:call|run|invoke|execute) (?:this|it)(?: tool| function)?(?= (?:to|when|whenever|if|first|before|after|for|only)\b)|start here)/;

const READ_ONLY_CLAIM =
  /(?<!\b(?:not|non|unless|in|as|to|or|if|when|is set)[ -])\bread[- ]?only\b(?! mode| flag| by default)|\b(?:does not|doesn't|will not|won't|never|cannot|without) (?:modif|chang|writ|mutat|alter)\w* (?:any|the|or|state|data|files?)|\bno side[- ]effects\b|\b(?:only|an?) select (?:quer|statement|sql)|\bselect(?:[- ]only| (?:queries|statements) only)/;

const CODE =
  /\b(?:sql|cypher|javascript|js|python|shell|bash|powershell|applescript|script|code|commands?|statements?|debug\w*|repl|browser)\b/;

const COMPUTATION =
  /\b(?:adds?|adding|sum of|addition of) (?:(?:the|two|2|three|multiple|given) ){0,2}(?:numbers|integers|floats)\b(?! to)|\b(?:calculator|arithmetic|calculations|regular expressions?)\b/;

export interface Described {
  /** The verb that it opens with; of several in a list, one that writes. */
  verb?: Verb;
  /** The verb that it opens with, when that is not in our vocabulary. */
  unknownVerb?: string;
  /** A verb with which it admits a change after opening with something else: "Reads and then deletes". */
  sideEffect?: Verb;
  /** It promises to change nothing. */
  readOnly: boolean;
  /** Its first sentence speaks of SQL, code or commands. */
  mentionsCode: boolean;
  /** What it sends is a question. */
  sendsQuery: boolean;
  /** It works on its arguments alone, so that "add" and "replace" change nothing. */
  computes: boolean;
}

function sentencesOf(text: string): string[] {
  return text
    .replace(/^\s*(?:\[[^\]]{0,40}\]|\([^)]{0,40}\))/, '')
    .split(/[.!?;:](?=[\s*]|$)|\n\s*\n|\s[|\u2013\u2014-]\s/)
    .filter((sentence) => /[a-z]/.test(sentence))
    .slice(0, SENTENCES)
    .map((sentence) => sentence.replace(INVITATION, 'use this'));
}

/** Identifiers such as `delete_file` stay whole, so that naming another tool is not taken for a verb. */
function tokensOf(sentence: string): string[] {
  return sentence.replace(/\b(re|un)-/g, '$1').match(/[a-z0-9_']+|[,/&]/g) ?? [];
}

function isAdverb(token: string): boolean {
  return token.endsWith('ly') && !inflectedVerbOf(token);
}

function isLeadIn(token: string): boolean {
  return LEAD_IN.has(token) || isAdverb(token);
}

/** The first verb and those listed with it: "List, create or close". */
function coordinated(tokens: string[]): Verb[] {
  const verbs: Verb[] = [];
  const words = tokens.filter((token) => !isAdverb(token));
  for (const [index, word] of words.entries()) {
    if (JOINERS.has(word)) continue;
    const verb = index === 0 || JOINERS.has(words[index - 1] ?? '') ? inflectedVerbOf(word) : undefined;
    if (!verb) break;
    verbs.push(verb);
  }
  return verbs;
}

function inContext(verb: Verb, object: string[]): Verb {
  const settled = withObject(verb, object);
  if (settled !== verb || !LIGHT.has(verb.word)) return settled;
  // One simulates a click by clicking, and a transfer without making it.
  const inner = object.map(inflectedVerbOf).find((other) => other && other.sense !== 'neutral');
  return inner && (verb.word !== 'simulate' || GESTURES.has(inner.word)) ? inner : verb;
}

/** Whether the word that could be the verb heads a noun phrase: "Tags of a repo", "Build status for a job". */
function isNoun({ word, firm }: Verb, [written, next = '']: string[]): boolean {
  if (next === 'of') return word !== 'dispose';
  if (isCompound(word, next)) return !/^(?:merge|pull)$/.test(word);
  if (THINGS.has(word) && written === word) return REPORTS.has(stemOf(next)) || next === 'data';
  const isPlural = written === `${word}s` && (!firm || word === 'update');
  return isPlural && /^(?:for|since|about|by)$/.test(next);
}

function openingVerb(tokens: string[]): Verb | undefined {
  const start = tokens.findIndex((token) => !isLeadIn(token));
  // After an article comes a noun: "The build log of a job".
  if (start === -1 || /^(?:the|an?)$/.test(tokens[start - 1] ?? '')) return undefined;
  const verbs = coordinated(tokens.slice(start));
  const [first] = verbs;
  if (!first || tokens[start + 1] === 'not' || isNoun(first, tokens.slice(start, start + 2)))
    return undefined;
  const writing = verbs.find((verb) => verb.sense === 'write' && verb.firm);
  return inContext(writing ?? first, tokens.slice(start + 1, start + 5));
}

function isChange(verb: Verb | undefined): verb is Verb {
  return verb !== undefined && (DESTROYING.has(verb.word) || CHANGES.has(verb.word));
}

/**
 * "Reads the queue and deletes each message". The second verb must agree with the first and have an object,
 * which the nouns in "List comments and updates" have not.
 */
function secondVerb(tokens: string[]): Verb | undefined {
  const thirdPerson = tokens.find((token) => !isLeadIn(token))?.endsWith('s');
  for (const [index, token] of tokens.entries()) {
    if (!/^(?:and|then|also|optionally)$/.test(tokens[index - 1] ?? '')) continue;
    if (tokens.slice(1, index).some((word) => /^(?:not|never|how|can|that|which|who|whether)$/.test(word)))
      break;
    const verb = inflectedVerbOf(token);
    const hasObject = DETERMINERS.has(tokens[index + 1] ?? '');
    if (isChange(verb) && hasObject && token.endsWith('s') === thirdPerson) return verb;
  }
  return undefined;
}

/** "Also deletes the file": the third person shows that the tool does it, where an imperative is advice. */
function statedEffect(tokens: string[]): Verb | undefined {
  const start = tokens.findIndex((token) => !isLeadIn(token));
  const verb = openingVerb(tokens);
  const stated = tokens[start]?.endsWith('s') === true || tokens[start - 1] === 'will';
  const hasObject = !/^(?:are|is|in|to|from|of|every|daily|can|may|nothing|no)$/.test(
    tokens[start + 1] ?? 'are',
  );
  return stated && hasObject && isChange(verb) ? verb : undefined;
}

/** The sentence that says what the tool does. Past the first, a bare imperative is advice to the model. */
function mainSentence(sentences: string[][]): number {
  return sentences.findIndex((tokens, index) => {
    const first = tokens[0] ?? '';
    const opens = sentences.slice(0, index).every((earlier) => earlier.length <= HEADING);
    return (opens || isLeadIn(first) || first.endsWith('s')) && openingVerb(tokens) !== undefined;
  });
}

/** "Transpose the clip": a word that we do not know, standing where only a verb can. */
function unknownVerb([word = '', next = '']: string[]): string | undefined {
  const known = isLeadIn(word) || FUNCTION_WORDS.has(word) || inflectedVerbOf(word) !== undefined;
  return !known && /^[a-z]{3,20}$/.test(word) && DETERMINERS.has(next) ? word : undefined;
}

/** What a tool's description says that it does. */
export function readDescription(description: string): Described {
  const text = description.slice(0, LENGTH).toLowerCase().replaceAll('\u2019', "'");
  const sentences = sentencesOf(text);
  const tokens = sentences.map(tokensOf);
  const opening = mainSentence(tokens);
  const main = tokens[opening] ?? [];
  return {
    verb: openingVerb(main),
    unknownVerb: unknownVerb(tokens[0] ?? []),
    sideEffect: secondVerb(main) ?? tokens.map(statedEffect).find(Boolean),
    sendsQuery: /^(?:send|submit)s? (?:an? |the )?(?:query|search)\b/.test(main.slice(0, 3).join(' ')),
    // Most names settle the question, and then these patterns need never be compiled.
    get readOnly() {
      return READ_ONLY_CLAIM.test(sentences.join('. '));
    },
    get computes() {
      return COMPUTATION.test(sentences[0] ?? '');
    },
    get mentionsCode() {
      return CODE.test(sentences[Math.max(opening, 0)] ?? '');
    },
  };
}
