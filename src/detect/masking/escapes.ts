/** A text with some layers of escapes undone. */
export interface Reading {
  text: string;
  /** Where an offset into this reading lies in the text as it was written. */
  origin: (offset: number) => number;
}

const MOST_LAYERS = 6;

const HEX = '[\\dA-Fa-f]';
/** Each escaped byte becomes one character, and the next round joins those that spell a character in UTF-8. */
const UTF8 = '[\\xC2-\\xDF][\\x80-\\xBF]|[\\xE0-\\xEF][\\x80-\\xBF]{2}|[\\xF0-\\xF4][\\x80-\\xBF]{3}';
const OPENER = /[%\\&~\xC2-\xF4]/;

const ESCAPE = new RegExp(
  [
    UTF8,
    `%${HEX}{2}|\\\\x${HEX}{2}|\\\\[0-3][0-7]{2}`,
    `[%\\\\]u${HEX}{4}|\\\\U${HEX}{8}|\\\\[ux]\\{${HEX}{1,6}\\}`,
    // Not before `%`, `&` or `~`, which may open an escape of an outer layer.
    '\\\\(?![%&])[abefnrtv!-/:-@[-`{-}]',
    `&(?:#[Xx]${HEX}{1,8}|#\\d{1,8}|[A-Za-z]{2,8});`,
    '~[01]',
  ].join('|'),
  'g',
);

function table(pairs: string): Map<string, string> {
  return new Map(pairs.split(/ +/).map((pair) => [pair.slice(0, -1), pair.slice(-1)]));
}

const CONTROLS = table('a\x07 b\b e\x1B f\f n\n r\r t\t v\v');
const ENTITIES = table(
  'amp& lt< gt> quot" apos\' AMP& LT< GT> QUOT" sol/ bsol\\ plus+ equals= num# percnt% dollar$ excl! quest? ' +
    'commat@ colon: semi; comma, period. ast* lowbar_ grave` Hat^ verbar| vert| lpar( rpar) lsqb[ rsqb] ' +
    'lbrack[ rbrack] lcub{ rcub} lbrace{ rbrace} Tab\t NewLine\n nbsp\xA0 szligß euro€ pound£ sect§ hellip…',
);
const ACCENTS = table('grave\u0300 acute\u0301 circ\u0302 tilde\u0303 uml\u0308 ring\u030A cedil\u0327');

function fromCode(digits: string, radix: number): string | undefined {
  const code = Number.parseInt(digits, radix);
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

function fromEntity(name: string): string | undefined {
  if (/^#x/i.test(name)) return fromCode(name.slice(2), 16);
  if (name.startsWith('#')) return fromCode(name.slice(1), 10);
  const accent = ACCENTS.get(name.slice(1));
  return accent === undefined ? ENTITIES.get(name) : (name.charAt(0) + accent).normalize();
}

function meaningOf(escape: string): string | undefined {
  const [opener, kind = ''] = [escape[0], escape[1]];
  if (opener === '~') return kind === '0' ? '~' : '/';
  if (opener === '&') return fromEntity(escape.slice(1, -1));
  if (opener !== '%' && opener !== '\\') return Buffer.from(escape, 'latin1').toString();
  if (escape.length === 2) return CONTROLS.get(kind) ?? kind;
  if (escape.endsWith('}')) return fromCode(escape.slice(3, -1), 16);
  if ('uUx'.includes(kind)) return fromCode(escape.slice(2), 16);
  return fromCode(escape.slice(1), opener === '%' ? 16 : 8);
}

function unescape(escape: string): string {
  return meaningOf(escape) ?? escape;
}

/** Maps an offset into the unescaped text back into `escaped`. */
function offsetsInto(escaped: string): (offset: number) => number {
  const ends = [0];
  const shifts = [0];
  let shift = 0;
  for (const { 0: escape, index } of escaped.matchAll(ESCAPE)) {
    shift += escape.length - unescape(escape).length;
    ends.push(index + escape.length - shift);
    shifts.push(shift);
  }
  return (offset) => {
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((ends[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return offset + (shifts[low] ?? 0);
  };
}

function unescaped(outer: Reading): Reading | undefined {
  const text = outer.text.replace(ESCAPE, unescape);
  if (text.length === outer.text.length) return undefined;
  // Most readings hold no secret, and are never asked for an offset.
  let toOuter: Reading['origin'] | undefined;
  return { text, origin: (offset) => outer.origin((toOuter ??= offsetsInto(outer.text))(offset)) };
}

/**
 * The text as it stands, and after each round of undoing the escapes of URLs, JSON and its pointers, HTML,
 * programming languages and shells. Every round counts, since what looks like an escape may be part of a secret.
 */
export function readingsOf(text: string): Reading[] {
  let last: Reading | undefined = { text, origin: (offset) => offset };
  const readings = [last];
  if (!OPENER.test(text)) return readings;
  while (readings.length <= MOST_LAYERS && (last = unescaped(last))) readings.push(last);
  return readings;
}
