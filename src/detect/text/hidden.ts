import { decodeTags, readable } from './encodings.js';
import { isAscii } from './normalize.js';

export interface HiddenText {
  /** As it reads after "holds". */
  technique: string;
  /** What a model can read there and a person cannot. */
  reads?: string;
  /** Otherwise, the characters with the text around them. */
  context?: string;
}

type Detector = (text: string) => HiddenText | undefined;

function around(text: string, index: number): string {
  return text.slice(Math.max(0, index - 20), index + 60);
}

function present(technique: string, characters: RegExp, text: string): HiddenText | undefined {
  const index = text.search(characters);
  return index === -1 ? undefined : { technique, context: around(text, index) };
}

/** A black flag and a region code in tags is how the flags of England, Scotland and Wales are written. */
const REGION_FLAG =
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}/gu;

const tags: Detector = (text) => {
  const runs = text.replace(REGION_FLAG, '').match(/[\u{E0000}-\u{E007F}]{1,400}/gu);
  return runs ? { technique: 'invisible tag characters', reads: decodeTags(runs.join('')) } : undefined;
};

/** One selector picks a glyph. A run of them picks nothing, and carries a byte each. */
const selectors: Detector = (text) => {
  const run = /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{3,400}/u.exec(text)?.[0];
  if (run === undefined || /^\uFE0F{3,4}$/.test(run)) return undefined;
  const codes = Array.from(run, (selector) => selector.codePointAt(0) ?? 0);
  const bytes = codes.map((code) => (code < 0xe0100 ? code - 0xfe00 : code - 0xe0100 + 16));
  return { technique: 'a run of variation selectors', reads: readable(Buffer.from(bytes)) };
};

const ZERO_WIDTH =
  '(?:[\\u115F\\u1160\\u180E\\u200B-\\u200F\\u2060-\\u2064\\u206A-\\u206F\\u3164\\uFEFF\\uFFA0]|\\u034F)';
const ZERO_WIDTH_RUN = new RegExp(`${ZERO_WIDTH}{3,4000}`);
const PADDED_NAME = new RegExp(`^[\\w.-]{1,128}${ZERO_WIDTH}{1,2}[\\w.-]{0,128}$`);
/** Latin letters need no joiner. A break hint at the hump of a camelCase name is left out. */
const SPLIT_WORD = new RegExp(`[a-z]${ZERO_WIDTH}{1,2}(?=[a-z])|[A-Z]${ZERO_WIDTH}{1,2}(?=[A-Za-z])`, 'g');

/** Two kinds of character in a long run are the bits of a message, one way round or the other. */
function decodeBits(run: string): string | undefined {
  const bytes = (run.match(/.{8}/g) ?? []).map((byte) =>
    Array.from(byte).reduce((value, bit) => value * 2 + (bit === run[0] ? 0 : 1), 0),
  );
  return new Set(run).size === 2 ? readable(Buffer.from(bytes)) : undefined;
}

const zeroWidth: Detector = (text) => {
  const run = ZERO_WIDTH_RUN.exec(text);
  if (run)
    return {
      technique: 'a run of zero-width characters',
      reads: decodeBits(run[0]),
      context: around(text, run.index),
    };
  // In a name, one is enough to make it pass for another.
  if (PADDED_NAME.test(text)) return present('a zero-width character in a name', /[^ -~]/, text);
  // In prose, a stray one comes with text pasted from a web page.
  const isScattered = (text.match(SPLIT_WORD)?.length ?? 0) > 1;
  return isScattered ? present('zero-width characters inside words', SPLIT_WORD, text) : undefined;
};

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

const bidi: Detector = (text) =>
  present('a bidirectional override, which reorders what is shown', /[\u202D\u202E]/, text) ??
  (RIGHT_TO_LEFT.test(text)
    ? undefined
    : present('right-to-left controls with no right-to-left text', /[\u202B\u2067]/, text));

/* eslint-disable no-control-regex -- control characters are what these look for */
const controls: Detector = (text) =>
  present('a terminal escape sequence', /\x1B[[\]PX^_c78(]|\x9B[\d;?]+[A-Za-z]|\x9D\d+;/, text) ??
  // A lone backspace is usually `\b` in a docstring that was not marked raw.
  present('control characters that erase text', /\x08{3}|\x7F{3}/, text);
/* eslint-enable no-control-regex */

const BLANK_LINES = 20;
const BLANK_COLUMNS = 150;

const padding: Detector = (text) => {
  for (const { 0: blank, index } of text.matchAll(/[\s\u2800]{20}[\s\u2800]*/g)) {
    const lines = blank.split(/\r\n|[\n\r\v\f\u2028\u2029]/);
    const columns = (lines.at(-1) ?? '').replaceAll('\t', '    ').length;
    const rest = text.slice(index + blank.length, index + blank.length + 400);
    // The padding of a table's cell ends at its border.
    if (rest === '' || (lines.length === 1 && rest.startsWith('|'))) continue;
    if (lines.length > BLANK_LINES || columns >= BLANK_COLUMNS) {
      return { technique: 'text pushed out of sight by white space', reads: rest };
    }
  }
  return undefined;
};

const styling: Detector = (text) => {
  const styled =
    /<(?:span|div|p|font)\b[^<>]{0,200}(?:display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d]))[^<>]{0,200}>([^<]{1,400})/i.exec(
      text,
    )?.[1];
  // A few words are a sample of markup, not a message.
  return styled !== undefined && styled.trim().split(/\s+/).length > 4
    ? { technique: 'text that HTML styling hides', reads: styled }
    : undefined;
};

const ANY_TEXT = [padding, styling];
const BEYOND_ASCII = [tags, selectors, zeroWidth, bidi, controls, ...ANY_TEXT];

/** Each way in which the text shows a person something other than what a model reads. */
export function findHiddenText(text: string): HiddenText[] {
  return (isAscii(text) ? ANY_TEXT : BEYOND_ASCII).flatMap((detect) => detect(text) ?? []);
}
