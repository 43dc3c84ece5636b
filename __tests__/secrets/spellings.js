/** Built at run time, so that no secret scanner finds one in the repository. */
export const KEY = ['Hn4t', '/W9c', 'Qe2+', 'Ky7u', '&Bd5', 'Rg3j', 'Xa8f', 'Mv6z', 'P'].join('');

export const base64 = (text) => Buffer.from(text).toString('base64');
const hex = (text) => Buffer.from(text).toString('hex');
const inJson = (text) => JSON.stringify(text).slice(1, -1);
const code = (character, radix, width = 0) => character.codePointAt(0).toString(radix).padStart(width, '0');
const bytes = (character, spell) => [...Buffer.from(character)].map(spell).join('');
const inHalves = (text, joint) => [...text].toSpliced([...text].length >> 1, 0, joint).join('');

const NAMED = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
  '/': '&sol;',
  é: '&eacute;',
};

/** Ways to write one character, each with the character that opens it. */
export const ESCAPES = {
  percent: ['%', (character) => hex(character).toUpperCase().replace(/../g, '%$&')],
  'lower-case percent': ['%', (character) => hex(character).replace(/../g, '%$&')],
  unicode: ['\\', (character) => character.replace(/[^]/g, (unit) => `\\u${code(unit, 16, 4)}`)],
  'long unicode': ['\\', (character) => `\\U${code(character, 16, 8)}`],
  braces: ['\\', (character) => `\\u{${code(character, 16).toUpperCase()}}`],
  bytes: ['\\', (character) => hex(character).replace(/../g, '\\x$&')],
  octal: ['\\', (character) => bytes(character, (byte) => `\\${byte.toString(8).padStart(3, '0')}`)],
  'decimal entities': ['&', (character) => `&#${code(character, 10)};`],
  'hex entities': ['&', (character) => `&#x${code(character, 16)};`],
  'named entities': ['&', (character) => NAMED[character] ?? character],
};

/** Ways in which a server writes a whole secret. */
export const SPELLINGS = {
  plain: (secret) => secret,
  base64,
  base64url: (secret) => Buffer.from(secret).toString('base64url'),
  'Basic after a user of 2': (secret) => `Basic ${base64(`me:${secret}`)}`,
  'Basic after a user of 3': (secret) => `Basic ${base64(`bot:${secret}`)}`,
  'Basic after a user of 4': (secret) => `Basic ${base64(`root:${secret}`)}`,
  'Basic as the user': (secret) => `Basic ${base64(`${secret}:`)}`,
  'Basic of OAuth': (secret) => `Basic ${base64(`client:${encodeURIComponent(secret)}`)}`,
  'JSON in Base64': (secret) => base64(JSON.stringify({ key: secret, n: 1 })),
  'Base64 in a URL': (secret) => encodeURIComponent(base64(`a${secret}`)),
  'wrapped Base64': (secret) => base64(secret).replace(/.{20}/g, '$&\r\n'),
  hex,
  'upper-case hex': (secret) => hex(secret).toUpperCase(),
  'a hex dump': (secret) => hex(secret).replace(/..(?!$)/g, '$& '),
  'a URL component': encodeURIComponent,
  'a URL': encodeURI,
  'a URL twice': (secret) => encodeURIComponent(encodeURIComponent(secret)),
  'a form': (secret) => new URLSearchParams({ key: secret }).toString(),
  "Python's quote": (secret) => encodeURIComponent(secret).replaceAll('%2F', '/'),
  JSON: inJson,
  'JSON twice': (secret) => inJson(inJson(secret)),
  "PHP's JSON": (secret) => inJson(secret).replaceAll('/', '\\/'),
  "PHP's JSON twice": (secret) => inJson(inJson(secret).replaceAll('/', '\\/')),
  "Go's JSON": (secret) => inJson(secret).replaceAll('&', '\\u0026'),
  'JSON in a URL': (secret) => encodeURIComponent(inJson(secret).replaceAll('&', '\\u0026')),
  'a JSON pointer': (secret) => secret.replaceAll('~', '~0').replaceAll('/', '~1'),
  HTML: (secret) => secret.replace(/[&<>"'/]/g, (character) => NAMED[character]),
  'a shell word': (secret) => secret.replace(/[^\w\x80-\uFFFF]/g, '\\$&'),
  'shell quotes': (secret) => `'${secret.replaceAll("'", "'\\''")}'`,
  'two lines': (secret) => inHalves(secret, '\n'),
  'two indented lines': (secret) => inHalves(secret, '\r\n  '),
  'two lines in JSON': (secret) => inJson(inHalves(secret, '\n  ')),
};

/** The stretches of `written` that are specific to the secret, and still stand in the output. */
export function remnants(output, spell, secret, width = 8) {
  const written = spell(secret);
  const frames = ['', 'x', 'xx'].map((other) => spell(`${other}.`)).join('\n');
  const stretches = Array.from({ length: written.length - width + 1 }, (_, at) =>
    written.slice(at, at + width),
  );
  const isFrame = (stretch) => [stretch.slice(0, 4), stretch.slice(-4)].some((end) => frames.includes(end));
  return stretches.filter((stretch) => !isFrame(stretch) && output.includes(stretch));
}
