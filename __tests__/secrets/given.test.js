import { Secrets } from '../../src/detect/secrets.js';
import { fakeSecret } from '../support/tools.js';
import { base64 } from './spellings.js';

const RANDOM = fakeSecret();
const ADDRESS = 'http://x.invalid/mcp';
const withHeader = (name, value) => new Secrets().addTarget({ url: ADDRESS, headers: { [name]: value } });

test.each([
  ['api_key', `${RANDOM.slice(0, 4)}+${RANDOM.slice(4, 11)}`],
  ['api_key', `${RANDOM.slice(0, 4)}%2b${RANDOM.slice(4, 8)}+%2F%3D`],
  ['api%5Fkey', `+${RANDOM.slice(0, 8)}'%ZZ+`],
  ['k', `${RANDOM}+a1`],
])('the query value %s=%s is masked as typed and as decoded, and each is put back', (name, typed) => {
  const url = `${ADDRESS}?page=2&${name}=${typed}&lang=en`;
  const [, decoded] = new URL(url).searchParams.values();
  const secrets = new Secrets().addTarget({ url });
  expect(secrets.all).toEqual([decoded, typed]);
  for (const text of [url, new URL(url).href])
    expect(secrets.mask(text)).toMatch(/\?page=2&[\w%]+=\[REDACTED:url:[\w.]+\]&lang=en$/);
  for (const text of [url, `got ${decoded}.`]) expect(secrets.unmask(secrets.mask(text))).toBe(text);
  expect(secrets.foundIn(url)).toEqual([`url:${decodeURIComponent(name)}`]);
});

test('a query of settings holds no secret', () => {
  expect(new Secrets().addTarget({ url: `${ADDRESS}?q=weekly+menu%21&token&key=&&=` }).all).toEqual([]);
});

describe('a Cookie header', () => {
  const header = `theme=dark; sid=ab12cd; zone=Europe/Berlin; _x="${RANDOM}"; cart=s%3A${RANDOM.slice(9)}z`;
  const secrets = withHeader('Cookie', header);

  test.each([
    ['ab12cd', 'sid'],
    [RANDOM, '_x'],
    [`s:${RANDOM.slice(9)}z`, 'cart.decoded'],
    [`s%3A${RANDOM.slice(9)}z`, 'cart'],
  ])('has its cookie %s masked alone', (value, part) => {
    const masked = secrets.mask(`bad ${value}.`, true);
    expect(masked).toBe(`bad [REDACTED:header:Cookie.${part}].`);
    expect(secrets.unmask(masked)).toBe(`bad ${value}.`);
    expect(secrets.all).toContain(value);
  });

  test('is put back whole', () => {
    expect(secrets.mask(header)).toBe('[REDACTED:header:Cookie]');
    expect(secrets.unmask('[REDACTED:header:Cookie]')).toBe(header);
  });

  test('leaves its preferences in judged text', () => {
    const text = 'With theme=dark; the time is that of Europe/Berlin.';
    expect([secrets.mask(text, true), secrets.foundIn(text)]).toEqual([text, []]);
  });
});

describe('a Basic header', () => {
  test.each([
    [`alice:${RANDOM}`, RANDOM, 'Signed in as alice.'],
    [`${RANDOM}:`, RANDOM, 'No password.'],
    [`${RANDOM}:api_token`, RANDOM, 'Pass api_token as the password.'],
    [`AC${RANDOM}:pw-${RANDOM.toLowerCase()}`, `pw-${RANDOM.toLowerCase()}`, `Account AC${RANDOM}`],
  ])('of %s is masked in its parts', (pair, secret, innocent) => {
    const header = `Basic ${base64(pair)}`;
    const secrets = withHeader('Authorization', header);
    expect(secrets.mask(header)).toBe('Basic [REDACTED:header:Authorization]');
    for (const text of [header, pair, secret]) {
      expect(secrets.mask(text)).toMatch(/^(Basic )?\[REDACTED:[\w.:]+\]:?$/);
      expect(secrets.unmask(secrets.mask(text))).toBe(text);
      expect(secrets.foundIn(text)).toEqual(['header:Authorization']);
    }
    expect(secrets.mask(innocent, true)).toBe(innocent);
  });
});

test('two servers may have different secrets under one name', () => {
  const values = [RANDOM, RANDOM.toUpperCase()];
  const secrets = new Secrets();
  for (const value of values) secrets.addTarget({ command: 'node', env: { API_KEY: value } });
  expect(secrets.all).toEqual(values);
});

test('a stored target keeps a word that it shares with a secret', () => {
  const token = ['fake', 'circleci', 'token', '0'.repeat(15)].join('');
  const target = {
    command: 'node',
    args: ['circleci/server.js', `--key=${token}`],
    env: { CI_TOKEN: token },
  };
  expect(new Secrets().addTarget(target).maskTarget(target)).toEqual({
    command: 'node',
    args: ['circleci/server.js', '--key=[REDACTED:env:CI_TOKEN]'],
    env: { CI_TOKEN: '[REDACTED:env:CI_TOKEN]' },
  });
});
