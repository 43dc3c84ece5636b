import { weigh } from './randomness.js';
import { FILLER, isFiller } from './skeleton.js';
import type { Spelling } from './spellings.js';

export interface Span {
  start: number;
  end: number;
}

export interface Match extends Span {
  spelling: Spelling;
  /** All of the spelling, and not a piece of it. */
  whole: boolean;
  /** Honest text may hold it: a plain word, the hint at a key, or an id that is part of a secret. */
  ordinary: boolean;
  /** A short secret of words, inside a longer word. */
  embedded?: boolean;
}

/** A spelling this long is a secret whatever it touches. */
const UNMISTAKABLE = 12;
/** How many random characters a piece needs: to be distinct anywhere, to be masked, and as a hint such as `sk-Ab3x...`. */
const RANDOM = { distinct: 12, masked: 8, hint: 4 };
/** How much of a passphrase is secret when the rest was cut off. */
const WORDS_AT_CUT = 16;

const CUT_REACH = 24;
/** A cut may fall inside an escape, or inside a group of Base64. */
const CUT_AFTER = new RegExp(`^${FILLER}*(?:[%&]?[#\\w{]{0,7})(?:\\.{3}|…|\\*{3})`);
const CUT_BEFORE = new RegExp(`(?:\\.{3}|…|\\*{3})${FILLER}*$`);
const FIELD_EDGE = /[:;,=|.{}]/;
const BASE64 = /[\w+/-]/;
const ALPHANUMERIC = /[A-Za-z\d]/;

function gapsIn(text: string): string[] {
  return text.match(/[\s+]+/g) ?? [];
}

/** Whether the filler is the secret's own, or a line break: `let me in 1` is not the password `letmein1`. */
function keepsItsWords(found: string, { text }: Spelling): boolean {
  const [gaps, own] = [gapsIn(found), gapsIn(text).length];
  const blanks = gaps.filter((gap) => !/[\r\n]/.test(gap)).length;
  return blanks <= own && gaps.length >= own && (/['"]/.test(text) || !/['"]/.test(found));
}

/** Takes in the filler that the spelling itself begins or ends with. */
function withOwnFiller(text: string, { start, end }: Span, own: string): Span {
  const same = (a: string, b: string) => a === b || (a === ' ' && b === '+') || (a === '+' && b === ' ');
  let [first, last] = [0, own.length];
  while (first < last && isFiller(own.charCodeAt(first))) first++;
  if (first === last || text.startsWith(own, start)) first = 0;
  while (last > 0 && isFiller(own.charCodeAt(last - 1))) last--;
  while (first > 0 && same(own.charAt(--first), text.charAt(start - 1))) start--;
  while (
    last > 0 &&
    last < own.length &&
    !text.endsWith(own, end) &&
    same(own.charAt(last++), text.charAt(end))
  )
    end++;
  return { start, end };
}

/** Takes in the Base64 characters that a secret shares with its neighbours, and the padding. */
function withSharedBits(text: string, { start, end }: Span, { shares }: Spelling): Span {
  if (shares?.before && BASE64.test(text.charAt(start - 1))) start--;
  if (shares?.after && BASE64.test(text.charAt(end))) end++;
  if (shares?.after) end += /^=*/.exec(text.slice(end, end + 2))?.[0].length ?? 0;
  return { start, end };
}

/** Judges a span of the text whose skeleton is that of the spelling. */
export function wholeMatch(text: string, span: Span, spelling: Spelling): Match | undefined {
  const { start, end } = withSharedBits(text, withOwnFiller(text, span, spelling.text), spelling);
  const match = { start, end, spelling, whole: true, ordinary: spelling.ordinary };
  if (spelling.generated || spelling.shares) return match;
  if (!keepsItsWords(text.slice(start, end), spelling)) return undefined;
  const touches = ALPHANUMERIC.test(text.charAt(start - 1) + text.charAt(end));
  return { ...match, embedded: touches && spelling.text.length < UNMISTAKABLE };
}

/** A whole field before the last, such as the account in `account:key`, may be a public id. */
function isLeadingField(skeleton: string, { start, end }: Span): boolean {
  const isEdge = (at: number) => FIELD_EDGE.test(skeleton.slice(at - 1, at + 1));
  return (start === 0 || isEdge(start)) && end < skeleton.length && isEdge(end);
}

/** Judges a span of the text whose skeleton is the part `piece` of the spelling's. */
export function pieceMatch(text: string, span: Span, spelling: Spelling, piece: Span): Match | undefined {
  const { profile, skeleton } = spelling;
  const scale = profile.length / skeleton.length;
  const { secret, random } = weigh(
    profile.slice(Math.round(piece.start * scale), Math.round(piece.end * scale)),
  );
  if (random < RANDOM.hint && secret < WORDS_AT_CUT) return undefined;

  const cutAfter = CUT_AFTER.test(text.slice(span.end, span.end + CUT_REACH));
  const cutBefore = CUT_BEFORE.test(text.slice(Math.max(0, span.start - CUT_REACH), span.start));
  const [isStart, isTail] = [piece.start === 0, piece.end === skeleton.length];
  const isRest = (isStart && cutAfter) || (isTail && cutBefore);
  const distinct =
    (isRest && secret >= WORDS_AT_CUT) ||
    ((cutAfter || cutBefore) && random >= RANDOM.masked) ||
    (random >= RANDOM.distinct && !isLeadingField(skeleton, piece));
  const faint = random >= (isRest ? RANDOM.hint : RANDOM.masked);
  if (!distinct && !faint) return undefined;
  return { ...span, spelling, whole: false, ordinary: spelling.ordinary || !distinct };
}
