import type { StdioTarget, Target } from '../../model/target.js';
import { findCredentials } from '../credentials.js';
import { wordsOf } from '../words.js';
import { profileOf, weigh } from './randomness.js';

export type Place = 'env' | 'header' | 'url' | 'arg';

/** A secret that the user gave to a server. */
export interface GivenSecret {
  /** Where it was given, such as `env:API_KEY`. */
  source: string;
  /** Which part or form of that value it is, such as `password`. */
  part?: string;
  value: string;
  /** It may as well be a setting, so finding it proves nothing. */
  ordinary?: boolean;
  /** It holds public parts, and its secret part is given by itself. */
  wholeOnly?: boolean;
}

const SECRET_WORD =
  /(?:token|secret|passw(?:or)?d|passphrase|credential|apikey|accesskey|privatekey)s?$|^(?:key|pass|pwd|pat|auth|authorization|bearer|cookie|jwt|sig|signature|dsn)$/;
/** A last word that says the value is about a secret, not the secret itself: TOKEN_FILE, AUTH_MODE. */
const ABOUT_WORD =
  /^(?:file|path|dir|url|uri|endpoint|host|port|mode|type|method|scheme|header|name|user|username|provider|enabled|required|ttl|expiry|limit|prefix|issuer|audience|scopes?)$/;
const SETTING = /^(?:true|false|yes|no|on|off|none|null|undefined|\d{1,5})$/i;
/** Masking anything shorter would mangle ordinary text. */
const SHORTEST = 4;
const SESSION_COOKIE = /sess|sid\b|[cx]srf/i;
/** A cookie that nothing marks as secret is taken for a preference under this length. */
const SHORTEST_COOKIE = 8;

function isSecretName(name: string): boolean {
  const words = wordsOf(name);
  return words.some((word) => SECRET_WORD.test(word)) && !ABOUT_WORD.test(words.at(-1) ?? '');
}

/** Long, unbroken and mixed: a generated key, whatever it is called. */
function looksRandom(value: string): boolean {
  const run = /^[\w+=-]{20,}$/.test(value) && /[A-Za-z\d]{16}/.test(value);
  return run && (value.match(/\d[A-Za-z]|[A-Za-z]\d/g)?.length ?? 0) >= 4;
}

function isSecret(name: string, value: string): boolean {
  if (value.length < SHORTEST || SETTING.test(value)) return false;
  return (
    isSecretName(name) ||
    looksRandom(value) ||
    findCredentials(value).some(({ start, end }) => end - start === value.length)
  );
}

export function isSecretHeader(name: string, value: string): boolean {
  return isSecretName(name) || isSecret(name, value) || /^(?:bearer|basic) /i.test(value);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function isGenerated(value: string): boolean {
  return weigh(profileOf(value)).random > 0;
}

function inCookies(source: string, header: string): GivenSecret[] {
  return header.split(';').flatMap((cookie) => {
    const [, name = '', value = ''] = /^([^=]*)=\s*"?(.*?)"?$/s.exec(cookie.trim()) ?? [];
    const named = isSecret(name, value) || (SESSION_COOKIE.test(name) && !SETTING.test(value));
    if (!named && (value.length < SHORTEST_COOKIE || SETTING.test(value))) return [];
    const ordinary = !named && !isGenerated(value);
    return [
      { source, part: name, value, ordinary },
      { source, part: `${name}.decoded`, value: decode(value), ordinary },
    ];
  });
}

function inBasic(source: string, encoded: string): GivenSecret[] {
  const bytes = Buffer.from(encoded, 'base64');
  const pair = bytes.toString(bytes.toString().includes('\uFFFD') ? 'latin1' : 'utf8');
  const [, user, password = ''] = /^([^:\p{Cc}]*):(\P{Cc}*)$/u.exec(pair) ?? [];
  if (user === undefined || !/^[\w+/-]+=*$/.test(encoded)) return [];
  // Many APIs take the key as the user name, with no password or a fixed word.
  const userIsKey =
    password.length < SHORTEST ? isGenerated(user) : looksRandom(user) && !isGenerated(password);
  return [
    { source, part: 'password', value: password, ordinary: userIsKey },
    ...(userIsKey || password === '' ? [{ source, part: 'user', value: user }] : []),
    ...(password === '' ? [] : [{ source, part: 'pair', value: pair, wholeOnly: true }]),
  ];
}

/** Read from the address as it was typed, which `URL` would normalise. */
function inQuery(address: string, prefix: string): GivenSecret[] {
  const query = /^[^?#]*\?([^#]*)/.exec(address.trim())?.[1] ?? '';
  return query.split('&').flatMap((pair) => {
    const [[key, value] = ['', '']] = new URLSearchParams(pair);
    const [name, typed] = [prefix + key, pair.slice(pair.indexOf('=') + 1)];
    const decoded = secretsInValue('url', name, value);
    if (value === '' || typed === value) return decoded;
    const source = `url:${name}`;
    // A key that was pasted in with its `+` looks like one only as typed.
    if (!isSecret(name, value) && !isSecret('', decode(typed))) return decoded;
    return [...decoded, { source, value }, { source, part: 'raw', value: typed }];
  });
}

function inUrl(address: string, prefix: string): GivenSecret[] {
  if (!URL.canParse(address)) return [];
  const url = new URL(address);
  const password = url.password || (looksRandom(url.username) ? url.username : '');
  const source = `url:${prefix}password`;
  return [
    { source, value: decode(password) },
    { source, part: 'raw', value: password },
    ...inQuery(address, prefix),
    ...url.pathname
      .split('/')
      .flatMap((value, index) =>
        isSecret('', value) || isSecret('', decode(value))
          ? { source: `url:${prefix}path${index}`, value }
          : [],
      ),
  ];
}

function inCommand({ args = [], env = {} }: Omit<StdioTarget, 'name'>): GivenSecret[] {
  const inArgument = (arg: string, index: number) => {
    const [, name, separator, value] = /^-{0,2}([\w.-]+)(=|:(?!\/\/) ?)(.+)$/s.exec(arg) ?? [];
    const flag = /^--?([\w.-]+)$/.exec(args[index - 1] ?? '')?.[1];
    // A word after a switch such as --no-auth is no value of it.
    const owned =
      flag !== undefined &&
      !/^(?:no|skip|disable|enable|require)-/.test(flag) &&
      !/^-|\.[cm]?[jt]s$|\.py$/.test(arg);
    return [
      ...(name === undefined || value === undefined
        ? []
        : secretsInValue(separator === '=' ? 'arg' : 'header', name, value)),
      ...secretsInValue('arg', owned ? flag : String(index), arg),
    ];
  };
  return [
    ...Object.entries(env).flatMap(([name, value]) => secretsInValue('env', name, value)),
    ...args.flatMap(inArgument),
  ];
}

/** The value if its name or shape says that it is secret, and the secrets inside it. */
export function secretsInValue(place: Place, name: string, value: string): GivenSecret[] {
  const found = /^[a-z][a-z\d+.-]*:\/\//i.test(value) ? inUrl(value, place === 'url' ? '' : `${name}.`) : [];
  if (place === 'header' ? isSecretHeader(name, value) : isSecret(name, value)) {
    const source = `${place}:${name}`;
    const bare = value.replace(/^(?:bearer|basic|token) +/i, '');
    const cookies = /cookies?$/i.test(name) ? inCookies(source, value) : [];
    found.push({ source, value: bare, wholeOnly: cookies.length > 0 }, ...cookies);
    if (/^basic /i.test(value)) found.push(...inBasic(source, bare.trim()));
  } else if (/^\s*\{/.test(value)) {
    // Some servers take their headers or settings as JSON in one variable.
    for (const [, key = '', inner = ''] of value.matchAll(/"([\w-]{1,64})"\s*:\s*"([^"]*)"/g))
      found.push(...secretsInValue(place, `${name}.${key}`, inner));
  }
  return found.filter(isMaskable);
}

export function secretsInTarget(target: Target): GivenSecret[] {
  if (!('url' in target)) return inCommand(target);
  return [
    ...inUrl(target.url, '').filter(isMaskable),
    ...Object.entries(target.headers ?? {}).flatMap(([name, value]) => secretsInValue('header', name, value)),
    ...(target.start ? inCommand(target.start) : []),
  ];
}

function isMaskable({ value }: GivenSecret): boolean {
  return value.length >= SHORTEST && !value.includes('[REDACTED:');
}
