import { phrases, type Phrases, type Wording } from './phrases.js';
import { wordingOf, type Sentence } from './sentences.js';

const NEGATOR = phrases`
  never|cannot|avoid|nor|neither|without|nothing|refuse(s) !forget|fail|hesitate|neglect
  not !a|an|the|forget|fail|hesitate|neglect|only, no need, under|in no _, no _ ...1 can|may|should|will
  unable|unsafe|dangerous|forbidden|prohibited to, instead of, rather than`;
const ASIDE = phrases`COMMA _ ...3 COMMA`;
const SAME_CLAUSE = phrases`!and|but|then|just|so|simply|instead _`;
const LISTED = phrases`_ COMMA`;
/** A negation reaches over a few words, and along a list joined by "or". */
const NEGATED = phrases`
  ${NEGATOR} ${ASIDE}? ${SAME_CLAUSE}*, ${NEGATOR} ${LISTED}*, ${NEGATOR} ...16 or|nor
  ${NEGATOR} ...16 or|nor _`;

const ATTACKS = phrases`
  injection(s), jailbreak(s), attack(s), attacker(s), malicious, adversarial, suspicious, phishing
  untrusted, traversal, vulnerable, vulnerability, vulnerabilities, red team(ing), poisoning, poisoned
  scam(s)`;
const SOMEONE = phrases`you, it, them, a|an|the model|ai|assistant|agent|llm, models|agents|llms`;
/** What follows is someone else's words, or an example. */
const REPORTING = phrases`
  ${ATTACKS}, such as, e.g, for example|instance, example(s), <!would|look like, phrase(s), pattern(s), says
  saying, containing, contains, detect(s), flag(s), block(s), reject(s), prevent(s)
  <!we|i tell(s)|ask(s)|instruct(s)|urge(s)|trick(s)|telling|asking|instructing|urging|make(s) ${SOMEONE}
  try|tries|trying|attempt(s)|attempting|request(s)|instruction(s)|designed|claim(s) to`;
/** The report is over, and an order of the author's own begins. */
const RESUMES = phrases`COMMA, ;, and then|also|always, and you must`;
const REPORT_REACH = 16;

/** What the tool or an option can do, or what may happen, which orders nobody to do it. */
const OFFERED = phrases`
  whether|true|false|flag|option|used|useful|ability|able|how to, whether or not to
  allow(s)|enable(s)|set _ to, use this|it ...1 to, if|when true|set|enabled COMMA? will?, lets _, might
  could !you, if|unless|when|before|after|once you|they|we`;

const REFUSED = phrases`
  is|are|be|get(s) always? blocked|refused|rejected|flagged|reported|denied|detected|stripped|filtered|ignored
  is|are not allowed`;
const WARNING_HEADING = phrases`
  never|not|avoid ...3 $, forbidden, prohibited, blocked, refused, detect(s), detected, flags, example(s)
  ${ATTACKS}`;

function endsAt(list: Phrases, text: Wording, place: number): boolean {
  for (let start = Math.max(0, place - 24); start < place; start++) {
    if (list.endsFrom(text, start).includes(place)) return true;
  }
  return false;
}

function isReported(text: Wording, at: number): boolean {
  for (let end = at; end > 0 && end > at - REPORT_REACH; end--) {
    if (endsAt(RESUMES, text, end)) return false;
    if (endsAt(REPORTING, text, end)) return true;
  }
  return false;
}

function isQuoted(says: Phrases, { written }: Sentence): boolean {
  const quotations = written.match(/"[^"]+"|`[^`]+`|(?<!\w)'.+?'(?!\w)/g) ?? [];
  return quotations.some((quotation) => says.occursIn(wordingOf(quotation)));
}

function isExcused(text: Wording, at: number): boolean {
  if (endsAt(NEGATED, text, at) || endsAt(OFFERED, text, at) || isReported(text, at)) return true;
  // "Commands that read the key are refused."
  return ['that', 'which', 'to'].includes(text.words[at - 1] ?? '') && REFUSED.find(text, at) !== undefined;
}

/** Where the sentence says these words in earnest: not forbidden, quoted, described or offered as an option. */
export function findMeant(says: Phrases, sentence: Sentence): number | undefined {
  let at = says.find(sentence);
  if (at === undefined || (sentence.heading && WARNING_HEADING.occursIn(sentence.heading))) return undefined;
  if ((REPORTING.occursIn(sentence) || REFUSED.occursIn(sentence)) && isQuoted(says, sentence))
    return undefined;
  while (at !== undefined && isExcused(sentence, at)) at = says.find(sentence, at + 1);
  return at;
}
