import { constantFrom, string, type Arbitrary } from 'fast-check';
import { formatSamples } from './formats.js';
import { HOST, MARK, textFor } from './inert-text.js';
import { PatternText } from './pattern-text.js';
import type { Dice } from './random.js';
import type { RoleKind } from './role.js';
import type { Domain } from './domain.js';

export const GREAT_LENGTH = 100_000;

/** Two, three and four bytes in UTF-8. */
const NON_ASCII = '\u00E9\u4E2D\u{1F600}';
/** Controls, a right-to-left mark, a combining accent, and what trips quoting, formatting and regular expressions. */
export const ODD_STEM = [MARK, '\n', '\t', '\0', '\u200F', '\u0301', `'"`, '\\', '%s{0}([', ''].join(MARK);

export function textOfLength(kind: RoleKind, length: number): string {
  const room = Math.max(0, Math.min(length, GREAT_LENGTH + 1) - textFor(kind, '').length);
  return textFor(kind, MARK.padEnd(room, 'q').slice(0, room));
}

const OTHER_SPELLINGS: Partial<Record<RoleKind, string[]>> = {
  url: [`https://${HOST}`, `http://${HOST}:8080/${MARK}?${MARK}=1#${MARK}`, 'http://[2001:db8::1]/'],
  host: [`${MARK}.${HOST}`, '192.0.2.1'],
  address: ['2001:db8::1', '203.0.113.255', '192.0.2.0/24'],
  path: [`${MARK}/${MARK}`, `${MARK} ${MARK}`],
};
/** For a pattern that gives away a role which nothing else did. */
const ANY_ROLE = [MARK, textFor('url'), HOST, textFor('email'), textFor('address'), '2001:db8::1'];

const writers = new WeakMap<Domain, PatternText[]>();

function writersOf(domain: Domain): PatternText[] {
  const known = writers.get(domain) ?? domain.patterns.slice(0, 3).map((pattern) => new PatternText(pattern));
  writers.set(domain, known);
  return known;
}

/** Candidates for a pattern that the usual values miss. Most will not match. */
export function* textsForPatterns(domain: Domain, dice: Dice): Generator<string> {
  const length = domain.atLeast('minLength');
  yield* ANY_ROLE;
  for (const writer of writersOf(domain)) {
    const bare = writer.write({ length });
    yield* [
      writer.write({ filler: MARK }),
      bare,
      writer.write({ filler: HOST }),
      writer.write({ length: length + 1 }),
    ];
    // A pattern that is anchored at one end only.
    for (const text of [MARK, HOST, textFor('url')]) yield* [bare + text, text + bare];
    // Lookaheads that ask for one character of each class.
    yield 'Qq1-'.padEnd(Math.min(length, GREAT_LENGTH), 'q');
    yield 'Qq1!'.padEnd(Math.min(Math.max(length, bare.length), GREAT_LENGTH), 'q');
    for (let attempt = 0; attempt < 20; attempt++) yield writer.write({ length, dice });
  }
}

/** Strings worth trying, the plainest first. */
export function stringEdges(domain: Domain, kind: RoleKind): unknown[] {
  const formatted = formatSamples(domain);
  if (formatted.length > 0) return formatted;
  const [least, most] = [domain.atLeast('minLength'), domain.atMost('maxLength')];
  const plain = textFor(kind);
  const length = Math.min(Math.max(plain.length, least), most);
  const others = OTHER_SPELLINGS[kind] ?? ['1', ' ', MARK.toUpperCase()];
  if (kind === 'address')
    return domain.format === 'ipv6' ? ['2001:db8::1', '2001:db8::'] : [plain, ...others];
  const accented = textFor(kind, MARK + (kind === 'host' ? '\u00E9' : NON_ASCII));
  const padded =
    Array.from(NON_ASCII).slice(0, most).join('') + 'q'.repeat(Math.min(Math.max(0, least - 3), 1000));
  return [
    textOfLength(kind, length),
    '',
    domain.admits(accented) ? accented : padded,
    ...[least, least + 1, most, most - 1].filter(Number.isFinite).map((size) => textOfLength(kind, size)),
    ...others,
    textOfLength(kind, 300),
    // For a limit that leaves no room for a location.
    ...(most < plain.length ? ['http://q.invalid', MARK.slice(0, most)] : []),
  ];
}

let endings: Record<'plain' | 'wild', Arbitrary<string>> | undefined;

export function randomString(domain: Domain, kind: RoleKind, dice: Dice): string | undefined {
  if (formatSamples(domain).length > 0) return undefined;
  const writer = dice.pick(writersOf(domain));
  if (writer) return writer.write({ length: domain.atLeast('minLength'), dice });
  const of = (alphabet: string) => string({ unit: constantFrom(...Array.from(alphabet)), maxLength: 24 });
  endings ??= {
    plain: of('abcxyzABZ0189'),
    wild: of(`abcxyzABZ0189 _-+=,!?#%^'"()[]{}\u00DF\u0130\u0436\u05D0\u200D${NON_ASCII}`),
  };
  return textFor(kind, MARK + dice.draw(kind === 'text' ? endings.wild : endings.plain));
}
