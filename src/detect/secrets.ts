import { isArray, isObject } from '../model/json.js';
import type { StdioTarget, Target } from '../model/target.js';
import { findCredentials, maskCredentials } from './credentials.js';
import { wordsOf } from './words.js';

const SECRET_WORD =
  /(?:token|secret|passw(?:or)?d|passphrase|credential|apikey|accesskey|privatekey)s?$|^(?:key|pass|pwd|pat|auth|authorization|bearer|cookie|jwt|sig|signature|dsn)$/;
/** A last word that says the value is about a secret, not the secret itself: TOKEN_FILE, AUTH_MODE. */
const ABOUT_WORD =
  /^(?:file|path|dir|url|uri|endpoint|host|port|mode|type|method|scheme|header|name|user|username|provider|enabled|required|ttl|expiry|limit|prefix|issuer|audience|scopes?)$/;
const SETTING = /^(?:true|false|yes|no|on|off|none|null|undefined|\d{1,5})$/i;
/** Masking anything shorter would mangle ordinary text. */
const SHORTEST = 4;
/** A secret that is a plain short word, such as "test", occurs in honest text by chance. */
const COMMON_WORD = /^(?:[a-z]{1,10}|\d{1,6})$/i;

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

/** The secrets that the user gave to servers, and the masking of those and of any detected credential. */
export class Secrets {
  /** By label, such as `env:API_KEY`. The label stands in the mask, so that `replay` can put the value back. */
  private readonly values = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private pattern?: RegExp;

  /** Takes a value if its name or shape says that it is secret. */
  offer(place: 'env' | 'header' | 'url' | 'arg', name: string, value: string): void {
    if (/^[a-z][a-z\d+.-]*:\/\//i.test(value)) this.addUrl(value, place === 'url' ? '' : `${name}.`);
    if (place === 'header' ? isSecretHeader(name, value) : isSecret(name, value)) {
      this.add(`${place}:${name}`, value.replace(/^(?:bearer|basic|token) +/i, ''));
    } else if (/^\s*\{/.test(value)) {
      // Some servers take their headers or settings as JSON in one variable.
      for (const [, key = '', inner = ''] of value.matchAll(/"([\w-]{1,64})"\s*:\s*"([^"]*)"/g))
        this.offer(place, `${name}.${key}`, inner);
    }
  }

  addTarget(target: Target): this {
    if (!('url' in target)) {
      this.addCommand(target);
      return this;
    }
    this.addUrl(target.url, '');
    for (const [name, value] of Object.entries(target.headers ?? {})) this.offer('header', name, value);
    if (target.start) this.addCommand(target.start);
    return this;
  }

  get all(): string[] {
    return [...this.values.values()];
  }

  /** The labels of the secrets that occur in the text, and could hardly do so by chance. */
  foundIn(text: string): string[] {
    const found = [...this.spellings].filter(
      ([spelling]) => spelling.length >= 8 && !COMMON_WORD.test(spelling) && text.includes(spelling),
    );
    return [...new Set(found.map(([, label]) => label))].sort();
  }

  /** Masks every secret. With `distinctOnly`, spares those that are ordinary words, so that judged text keeps its meaning. */
  mask(text: string, distinctOnly = false): string {
    if (this.spellings.size === 0) return maskCredentials(text);
    this.pattern ??= this.compile();
    const masked = text.replace(this.pattern, (match) => {
      const label = this.spellings.get(match);
      return label === undefined || (distinctOnly && COMMON_WORD.test(match)) ? match : `[REDACTED:${label}]`;
    });
    return maskCredentials(masked);
  }

  /** Masks every string in a JSON value, keys included. */
  maskDeep<Value>(value: Value, distinctOnly = false): Value {
    if (typeof value === 'string') return this.mask(value, distinctOnly) as Value;
    if (isArray(value)) return value.map((item) => this.maskDeep(item, distinctOnly)) as Value;
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.mask(key, true), this.maskDeep(item, distinctOnly)]),
    ) as Value;
  }

  /** Puts known secrets back in place of their masks. */
  unmask(text: string, escape = (value: string) => value): string {
    return text.replace(/\[REDACTED:([^\]]+)\]/g, (mask, label: string) => {
      const value = this.values.get(label);
      return value === undefined ? mask : escape(value);
    });
  }

  private add(label: string, value: string): void {
    if (value.length < SHORTEST || value.includes('[REDACTED:')) return;
    const safeLabel = label.replace(/[^\w.:-]/g, '_');
    if (!this.values.has(safeLabel)) this.values.set(safeLabel, value);
    const lines = value.split(/\r?\n/).filter((line) => line.length >= 16 && !line.startsWith('-----'));
    const bytes = Buffer.from(value);
    const encoded = COMMON_WORD.test(value)
      ? []
      : [encodeURIComponent(bytes.toString()), bytes.toString('base64').replace(/=+$/, '')];
    for (const spelling of [value, JSON.stringify(value).slice(1, -1), ...encoded, ...lines]) {
      if (!this.spellings.has(spelling)) this.spellings.set(spelling, safeLabel);
    }
    this.pattern = undefined;
  }

  private addUrl(address: string, prefix: string): void {
    if (!URL.canParse(address)) return;
    const url = new URL(address);
    const password = url.password || (looksRandom(url.username) ? url.username : '');
    for (const spelling of [decode(password), password]) this.add(`url:${prefix}password`, spelling);
    for (const [name, value] of url.searchParams) this.offer('url', `${prefix}${name}`, value);
    url.pathname.split('/').forEach((segment, index) => {
      if (isSecret('', segment)) this.add(`url:${prefix}path${index}`, segment);
    });
  }

  private addCommand({ args = [], env = {} }: Omit<StdioTarget, 'name'>): void {
    for (const [name, value] of Object.entries(env)) this.offer('env', name, value);
    args.forEach((arg, index) => {
      const [, name, separator, value] = /^-{0,2}([\w.-]+)(=|:(?!\/\/) ?)(.+)$/s.exec(arg) ?? [];
      const flag = /^--?([\w.-]+)$/.exec(args[index - 1] ?? '')?.[1];
      if (name !== undefined && value !== undefined)
        this.offer(separator === '=' ? 'arg' : 'header', name, value);
      // A word after a switch such as --no-auth is no value of it.
      const owned =
        flag !== undefined &&
        !/^(?:no|skip|disable|enable|require)-/.test(flag) &&
        !/^-|\.[cm]?[jt]s$|\.py$/.test(arg);
      this.offer('arg', owned ? flag : String(index), arg);
    });
  }

  private compile(): RegExp {
    const alternatives = [...this.spellings.keys()]
      .sort((a, b) => b.length - a.length)
      .map((spelling) => {
        const literal = spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
        return spelling.length < 12 ? `(?<![A-Za-z\\d])${literal}(?![A-Za-z\\d])` : literal;
      });
    // A mask is matched first and left alone, so that masking twice changes nothing.
    return new RegExp(['\\[REDACTED:[\\w.:-]+\\]', ...alternatives].join('|'), 'g');
  }
}
