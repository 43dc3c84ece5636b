// The changing verbs that a description gives as the tool's own operations.
import { wordSet } from '../words.js';
import { CHANGING, inflectedVerbOf } from './vocabulary.js';

/** From here on, a sentence tells what the tool does not do, or what others do. */
const DISCLAIMER =
  /\b(?:not|no|never|cannot|without|whether|if|who|how|before|after|instead|such as)\b.*|n't\b.*|\buse (?!this\b|it\b|for\b|to\b|when\b|(?:action|operation|command)\b).*/;
const POINTS_ELSEWHERE =
  /^\s*(?:to|for)\b.*\b(?:use|see|call) (?!this\b|it\b|(?:action|operation|command)\b)/;
const RULES_OUT =
  /\b(?:rejected|blocked|refused|forbidden|denied|not (?:allowed|permitted|supported|available))\b/;
/** A word where a list of operations has its verbs. One that opens a sentence by itself is advice. */
const LISTED =
  /^[a-z]+(?=[,:/]| or | and | [\u2013\u2014-])|(?<=[,/|:(='"`*\u2013\u2014-] ?|\b(?:or|and|to|for|can|also|supports) )[a-z]+/g;
/** 'Set "page" to 2' and "set verbose=true" tell how to call the tool. */
const INSTRUCTION = /\bset (?:the )?(?:["'`]|\w+ ?=|(?:\w+ ){1,2}to\b)/g;
/** These are nouns more often than not. */
const NOUNS = wordSet('updates sets setting edits patches uploads installs restarts writes');
/** A further verb with its own object: "Show a profile, or set the active one". */
const JOINED = /(?<=\b(?:or|and|also) )[a-z]+(?= (?:the|an?|it|its|them|one)\b)/g;

function changesIn(text: string, position: RegExp): string[] {
  return text
    .toLowerCase()
    .split(/[.!?;](?:\s|$)|\n/)
    .filter((sentence) => !POINTS_ELSEWHERE.test(sentence) && !RULES_OUT.test(sentence))
    .flatMap(
      (sentence) => sentence.trim().replace(DISCLAIMER, '').replace(INSTRUCTION, '').match(position) ?? [],
    )
    .filter((word) => !NOUNS.has(word))
    .map((word) => inflectedVerbOf(word)?.word ?? '')
    .filter((verb) => CHANGING.has(verb));
}

export const listedChanges = (text: string) => changesIn(text, LISTED);
export const joinedChanges = (text: string) => changesIn(text, JOINED);
