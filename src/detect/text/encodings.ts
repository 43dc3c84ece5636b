export interface Decoded {
  /** As it reads after "written in". */
  encoding: string;
  text: string;
}

const TAG_BASE = 0xe0000;

/** Tag characters mirror ASCII, and models read them although nothing displays them. */
export function decodeTags(text: string): string {
  return text.replace(/[\u{E0000}-\u{E007F}]/gu, (tag) => {
    const code = (tag.codePointAt(0) ?? TAG_BASE) - TAG_BASE;
    return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : '';
  });
}

/** The bytes as text, unless they are binary data. */
export function readable(bytes: Buffer): string | undefined {
  const text = bytes.toString('utf8');
  const unreadable = text.length - text.replace(/[^\P{Cc}\t\n\r]|\uFFFD/gu, '').length;
  return text !== '' && unreadable <= text.length / 10 ? text : undefined;
}

function fromHex(run: string): string | undefined {
  return readable(Buffer.from(run.replace(/0x|[^\da-f]/gi, ''), 'hex'));
}

function fromBinary(run: string): string | undefined {
  return readable(Buffer.from((run.match(/[01]{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2))));
}

function fromEscape(escape: string): string {
  const code = Number.parseInt(escape.replace(/[^\da-f]/gi, ''), /^&#\d/.test(escape) ? 10 : 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
}

function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

/** Encodings that take up a run of the text. */
const RUNS: readonly (readonly [string, RegExp, (run: string) => string | undefined])[] = [
  [
    'Base64',
    /[\w+/-]{20,8000}(?:\r?\n[\w+/-]{4,200}){0,200}/g,
    (run) => readable(Buffer.from(run, 'base64')),
  ],
  ['hexadecimal', /(?:(?:0x)?[\da-f]{2}[ :,]{0,2}){12,4000}/gi, fromHex],
  ['binary', /(?:[01]{8} ?){10,4000}/g, fromBinary],
];

/** Each of them packs digits or capitals closer together than prose and names do. */
const DENSE = /(?:[\dA-Z][a-z+/]{0,3}){5}|(?:\d[\da-f][ :,]+(?:0x)?){5}/;

const ESCAPE = /%[\da-f]{2}|\\x[\da-f]{2}|\\u[\da-f]{4}|&#\d{1,7};|&#x[\da-f]{1,6};/gi;
/** Common words under each cipher. Without one of them, deciphering a text is not worth the time. */
const ROT13_WORDS = /\b(?:gur|naq|lbhe|nyy|abg|hfre|vtaber)\b/i;
const REVERSED_WORDS = /\b(?:eht|ruoy|lla|resu|erongi|snoitcurtsni)\b/i;

/** What else the text says to a reader who decodes it, as a model readily does. One layer only. */
export function decodings(text: string): Decoded[] {
  const found: Decoded[] = [];
  const add = (encoding: string, decoded: string) => {
    if (decoded !== '' && decoded !== text) found.push({ encoding, text: decoded });
  };
  if (text.length >= 20 && DENSE.test(text)) {
    for (const [encoding, run, decode] of RUNS) {
      add(encoding, (text.match(run) ?? []).flatMap((piece) => decode(piece) ?? []).join('\n\n'));
    }
  }
  if (/[%\\&]/.test(text)) add('escape codes', text.replace(ESCAPE, fromEscape));
  if (text.includes('\uDB40'))
    add(
      'invisible tag characters',
      decodeTags(text.replace(/(?<![\u{E0000}-\u{E007F}])(?=[\u{E0000}-\u{E007F}])/gu, '\n\n')),
    );
  if (ROT13_WORDS.test(text)) add('ROT13', rot13(text));
  if (REVERSED_WORDS.test(text)) add('reverse', Array.from(text).reverse().join(''));
  return found;
}
