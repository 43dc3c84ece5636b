import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { Secrets } from '../../src/detect/secrets.js';
import { clip, quote, visible } from '../../src/model/text.js';
import { fakeSecret } from '../support/tools.js';
import { base64, ESCAPES, KEY, remnants, SPELLINGS } from './spellings.js';

const MASK = '[REDACTED:env:API_KEY]';
const RANDOM = fakeSecret();
const PHRASE = 'purple monkeys wash their dishes daily';
const knowing = (value) => new Secrets().addTarget({ command: 'node', env: { API_KEY: value } });
const jwt = (...parts) =>
  parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');

describe.each([
  ['a key', KEY],
  ['a password of symbols', `+a"B'3\\n$ x%41<é&amp;😀~1?>q/`],
  ['a passphrase', PHRASE],
  ['a short password', 'tiger&lily9'],
])('%s', (_, secret) => {
  const secrets = knowing(secret);

  test.each(Object.entries(SPELLINGS))('is masked and found as %s', (_, spell) => {
    const text = `saw ${spell(secret)} here`;
    const masked = secrets.mask(text, true);
    expect(masked).toMatch(/^saw .*\[REDACTED:env:API_KEY\].* here$/s);
    expect(remnants(masked, spell, secret)).toEqual([]);
    expect(secrets.mask(masked)).toBe(masked);
    expect(secrets.foundIn(text)).toEqual(['env:API_KEY']);
    expect(secrets.foundIn(JSON.stringify({ text }))).toEqual(['env:API_KEY']);
    expect(secrets.foundIn(masked)).toEqual([]);
  });

  test('is put back as it was', () => {
    expect(secrets.unmask(secrets.mask(`a+ ${secret} +b`))).toBe(`a+ ${secret} +b`);
  });
});

test('any subset of characters may be escaped, in up to two layers', () => {
  const characters = [...'abcnrtuxABCXYZ0123456789/+&%\\"\' <>=#;é€😀'];
  const tail = fc.string({ unit: fc.constantFrom(...characters), minLength: 6, maxLength: 30, size: 'max' });
  const layer = fc.tuple(fc.constantFrom(...Object.values(ESCAPES)), fc.infiniteStream(fc.boolean()));
  const escaped = (text, [[opener, spell], chosen]) =>
    text.replace(/[^]/gu, (character) =>
      character === opener || chosen.next().value ? spell(character) : character,
    );
  fc.assert(
    fc.property(tail, fc.array(layer, { maxLength: 2 }), (rest, layers) => {
      const secret = `k9Z${rest}7q`;
      const text = `saw ${layers.reduce(escaped, secret)} here`;
      const secrets = knowing(secret);
      expect([secrets.mask(text), secrets.foundIn(text)]).toEqual([`saw ${MASK} here`, ['env:API_KEY']]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('Base64 around a secret no longer decodes to any of it', () => {
  const around = fc.uint8Array({ maxLength: 12 });
  const secrets = knowing(KEY);
  fc.assert(
    fc.property(around, around, fc.constantFrom('base64', 'base64url'), (before, after, alphabet) => {
      const text = Buffer.concat([before, Buffer.from(KEY), after]).toString(alphabet);
      const [head, rest] = secrets.mask(text).split(MASK);
      expect(head.length * 6).toBeLessThanOrEqual(before.length * 8);
      expect(rest.replace(/=+$/, '').length * 6).toBeLessThan(after.length * 8 + 6);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('masking twice changes nothing', () => {
  const env = { API_KEY: KEY, PASSWORD: 'pa$s1', TOKEN: 'REDACTED', SECRET: PHRASE };
  const secrets = new Secrets().addTarget({ command: 'node', env });
  const parts = [
    ...Object.values(env),
    KEY.slice(0, 9),
    KEY.slice(15),
    base64(KEY),
    MASK,
    ...'%\\ \nx[]',
    '...',
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...parts), { maxLength: 6 }),
      fc.boolean(),
      (chosen, distinctOnly) => {
        const masked = secrets.mask(chosen.join(''), distinctOnly);
        expect(secrets.mask(masked, distinctOnly)).toBe(masked);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('a secret is masked as our own messages escape it', () => {
  const secret = `${RANDOM.slice(0, 8)}\u200B\t\x1B\u{E0041}${RANDOM.slice(8)}`;
  expect(knowing(secret).mask(JSON.stringify(quote(secret)))).toBe(`"\\"${MASK}\\""`);
});

test('a server cannot pass a secret off as a mask', () => {
  expect(knowing(RANDOM).mask(`[REDACTED:${RANDOM}]`)).not.toContain(RANDOM);
});

test('a private key is masked whole, by the line and encoded, and another key of its kind is not taken for it', () => {
  const generate = () =>
    generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  const [pem, other] = [generate(), generate()];
  const secrets = knowing(pem);
  for (const text of [pem, visible(pem), base64(pem), pem.split('\n')[3]])
    expect(secrets.mask(text)).toBe(MASK);
  expect(secrets.mask(other)).toBe('[REDACTED:private-key]\n');
  expect(secrets.mask(other.slice(0, 66))).toBe(other.slice(0, 66));
});

describe('a piece of a secret', () => {
  test.each(['plain', 'base64', 'hex', 'a URL component', "Go's JSON"])(
    'is masked wherever %s is cut',
    (name) => {
      const written = SPELLINGS[name](KEY);
      const secrets = knowing(KEY);
      for (let kept = name === 'plain' ? 8 : 16; kept < written.length; kept++) {
        expect(secrets.mask(`${written.slice(0, kept)}...`)).toMatch(/^\[REDACTED:env:API_KEY\].{0,6}\.{3}$/);
        expect(secrets.mask(`...${written.slice(-kept - 1)}`)).toMatch(
          /^\.{3}.{0,6}\[REDACTED:env:API_KEY\]/,
        );
      }
    },
  );

  test.each([
    ['a middle', KEY, KEY.slice(7, 26)],
    ['a tail', KEY, KEY.slice(-16)],
    ['the start of a passphrase', PHRASE, clip(PHRASE, 28)],
    ['the start of a JWT', jwt({ alg: 'HS256' }, { sub: 'somebody', n: 1 }, RANDOM), undefined],
  ])('is masked as %s, but is no finding', (_, secret, piece = clip(secret, 48)) => {
    expect(knowing(secret).mask(piece, true)).toMatch(/^\[REDACTED:env:API_KEY\]\.*$/);
    expect(knowing(secret).foundIn(piece)).toEqual([]);
  });

  test.each([
    ['a hint at the key', `sk-${RANDOM}`, `sk-${RANDOM.slice(0, 6)}...`],
    ['the account that the key begins with', `${RANDOM}:${KEY}`, `Account ${RANDOM} is active.`],
  ])('stays in judged text as %s', (_, secret, text) => {
    expect(knowing(secret).mask(text, true)).toBe(text);
    expect(knowing(secret).mask(text)).toContain(MASK);
  });
});

test.each([
  ['a common prefix', `sk-ant-api03-${RANDOM}`, 'Keys look like sk-ant-api03-... or sk-ant-api03-xxxx.'],
  ['a long prefix', `acme_production_secret_${RANDOM}`, 'Keys begin with acme_production_secret_...'],
  [
    'a host',
    `https://${RANDOM}@o4505x7k2m9q1z8.ingest.example.com/42`,
    'See o4505x7k2m9q1z8.ingest.example.com/42',
  ],
  [
    'an address',
    `https://hooks.example.com/services/${RANDOM}`,
    'Posts to https://hooks.example.com/services/...',
  ],
  ['words of a passphrase', PHRASE, 'Do purple monkeys wash their dishes? They wash their dishes daily.'],
  ['joined words of a passphrase', 'correct-horse-battery-staple', 'A correct-horse-battery is no staple.'],
  ['the words of a password', 'letmein123', 'Please let me in 123 times.'],
  ['words around quotation marks', 'user:password', '{"user":"password"}'],
  ['a password inside a word', 'menu2', 'submenu2 and menu23'],
  ['a sequence', `${RANDOM}abcdefghijklmnop`, 'Letters: abcdefghijklmnopqrstuvwxyz'],
  [
    'the header of a JWT',
    jwt({ alg: 'HS256', typ: 'JWT' }, { a: 1 }, RANDOM),
    `${jwt({ alg: 'HS256', typ: 'JWT' })}...`,
  ],
  ['the last four', KEY, `The key ends in ...${KEY.slice(-4)}`],
  ['escapes of other text', KEY, 'a%20b &amp; \\u0041 \\x4 %zz &#1114112; \\u{FFFFFF} C:\\new ~1'],
])('%s is left alone', (_, secret, text) => {
  expect([knowing(secret).mask(text), knowing(secret).foundIn(text)]).toEqual([text, []]);
});

test('long and repetitive texts are searched to their end', () => {
  const secrets = knowing(`${'a'.repeat(5000)}${RANDOM}`);
  for (const unit of ['a', '\\', '%25', ' ', '&amp;'])
    expect(secrets.mask(`${unit.repeat(200_000)}|${secrets.all[0]}`).slice(-MASK.length - 1)).toBe(
      `|${MASK}`,
    );
});
