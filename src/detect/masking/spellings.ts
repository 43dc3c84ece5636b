import { readingsOf } from './escapes.js';
import type { GivenSecret } from './given.js';
import { profileOf, weigh, type Profile } from './randomness.js';
import { skeletonOf, skeletonOffsets } from './skeleton.js';

/** A form of a secret that undoing escapes does not lead back from, so that it is looked for by itself. */
export interface Spelling {
  secret: GivenSecret;
  text: string;
  skeleton: string;
  /** Spread evenly over the skeleton. Empty where a piece is not looked for. */
  profile: Profile;
  /** Honest text may hold it by chance. */
  ordinary: boolean;
  /** No arrangement of ordinary words has this skeleton. */
  generated: boolean;
  /** In Base64: whether the characters before and after it hold bits of the secret. */
  shares?: { before: boolean; after: boolean };
}

/** A secret that is a plain short word, such as "test", occurs in honest text by chance. */
const COMMON_WORD = /^(?:[a-z]{1,10}|\d{1,6})$/i;
const GENERATED = 8;
const SHORTEST = 4;
const SHORTEST_ENCODED = 5;
const SHORTEST_LINE = 16;

function isOrdinary(secret: GivenSecret, text: string): boolean {
  return secret.ordinary === true || COMMON_WORD.test(text);
}

function plain(secret: GivenSecret, text: string): Spelling {
  const profile = profileOf(text);
  return {
    secret,
    text,
    skeleton: skeletonOf(text),
    profile: Array.from(skeletonOffsets(text), (offset) => profile[offset]).join(''),
    ordinary: isOrdinary(secret, text),
    generated: weigh(profile).random >= GENERATED,
  };
}

/** Inside a longer Base64 text the bytes start at one of three places in a group, and each reads differently. */
function inBase64(bytes: Buffer): Pick<Spelling, 'text' | 'shares'>[] {
  return [0, 1, 2].flatMap((before) => {
    const padded = Buffer.concat([Buffer.alloc(before), bytes]);
    const [from, to] = [Math.ceil((before * 4) / 3), Math.floor((padded.length * 4) / 3)];
    const shares = { before: before > 0, after: padded.length % 3 > 0 };
    return (['base64', 'base64url'] as const).map((alphabet) => ({
      text: padded.toString(alphabet).slice(from, to),
      shares,
    }));
  });
}

function encoded(secret: GivenSecret, source: string): Spelling[] {
  const bytes = Buffer.from(source);
  const hex = bytes.toString('hex');
  const profile = profileOf(source);
  return [...inBase64(bytes), { text: hex }, { text: hex.toUpperCase() }]
    .map((form) => ({
      ...form,
      secret,
      skeleton: skeletonOf(form.text),
      profile,
      ordinary: isOrdinary(secret, source) || form.text.length < GENERATED,
      generated: form.text.length >= GENERATED,
    }))
    .filter(({ skeleton }) => skeleton.length >= SHORTEST_ENCODED);
}

function withoutPieces(spelling: Spelling): Spelling {
  return { ...spelling, profile: '' };
}

export function spellingsOf(secret: GivenSecret): Spelling[] {
  const { value } = secret;
  // A secret that holds what looks like an escape loses it in the same round as the text around it.
  const forms = readingsOf(value).map(({ text }) => text);
  if (/^[\da-f-]{16,}$/i.test(value)) forms.push(value.toLowerCase(), value.toUpperCase());
  const lines = value
    .split(/\r?\n/)
    .filter((line) => line.length >= SHORTEST_LINE && !line.startsWith('-----'));
  const escaped = new Set([
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(Buffer.from(value).toString()),
  ]);
  escaped.delete(value);

  const spellings = [
    ...[...new Set(forms)].filter((form) => form.length >= SHORTEST).map((form) => plain(secret, form)),
    ...encoded(secret, value),
    ...[
      ...lines.map((line) => plain(secret, line)),
      ...[...escaped].flatMap((form) => encoded(secret, form)),
    ].map(withoutPieces),
  ];
  const distinct = new Map<string, Spelling>();
  for (const spelling of spellings) {
    if (!distinct.has(spelling.text))
      distinct.set(spelling.text, secret.wholeOnly ? withoutPieces(spelling) : spelling);
  }
  return [...distinct.values()];
}
