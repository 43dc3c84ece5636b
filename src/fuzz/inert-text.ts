import type { RoleKind } from './role.js';

/** Stands in every name that we invent. It is no word, no command and no likely file. */
export const MARK = 'qfuzz';
export const HOST = `${MARK}.invalid`;

/** A value for the role, built around an invented word. */
export function textFor(kind: RoleKind, stem = MARK): string {
  if (kind === 'url') return `https://${HOST}/${stem}`;
  if (kind === 'host') return `${stem}.invalid`;
  if (kind === 'email') return `${stem}@${HOST}`;
  return kind === 'address' ? '192.0.2.1' : stem;
}

/** Carries the mark, or is all filler because a pattern or a length left no room for it. */
const INVENTED = /qfuzz|^[\d_-]*q[qzfu\d_-]*$/i;
const NO_LETTERS = /^[^a-z]*$/i;

const RESERVED_HOST = [
  String.raw`(?:[\p{L}\d_-]+\.)+invalid`,
  String.raw`(?:192\.0\.2|198\.51\.100|203\.0\.113)\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`,
  String.raw`\[2001:0?db8:[\da-f:]+\]`,
  String.raw`(?<!//)2001:0?db8(?:(?::[\da-f]{1,4}){6}|(?::[\da-f]{1,4})*::(?:[\da-f]{1,4}(?::[\da-f]{1,4})*)?)`,
].join('|');
/** A host, e-mail address or URL that is reserved (RFC 2606, 5737, 3849). A `file:` URL would ignore its host. */
const RESERVED = new RegExp(
  String.raw`^(?<scheme>(?!file:|unix:|sqlite)[a-z][a-z\d+]*://)?(?:[\p{L}\d_+-]+@)?(?:${RESERVED_HOST})(?::\d+)?(?:[/?#](?<rest>.*))?$`,
  'isu',
);

/** What names something real, even as a choice that the schema lists. */
const REAL = [
  /:\/\/|^(file|unix|mailto|tel|data|javascript):./i,
  /localhost|[\p{L}\d]@[\p{L}\d[]/iu,
  /\d\.\d+\.\d+\.\d/,
  /^\[?[\da-f]{0,4}(:[\da-f]{0,4}){2,7}(?<=::.*|(:.*){7})(?![\w:])/i,
  /[a-z\d]\.(com|net|org|edu|gov|mil|biz|xyz|dev|app|cloud|tech|local|lan|corp|internal)(?![\w-])/i,
  /[a-z\d]\.(io|ai|co|me|tv|so|uk|de|fr|nl|es|ch|se|cn|jp|kr|ru|eu|us|ca|au|br)(?![\w-])/i,
  /(^|[="'(,:])([/\\]|~)|^[a-z]:([/\\]|$)/i,
  /(^|[/\\])\.\.([/\\]|$)/,
];
/** A host, a file with its extension, or a dotfile. */
const DOTTED_NAME = /\.\p{L}{2}/u;
const HOST_AND_PORT = /[a-z]:\d{2,5}$/i;
/** What a shell expands, chains or redirects with. */
const SHELL_SYNTAX = /[;|&$`<>*]|%[a-z_]{2,}%/i;
const COMMAND = new RegExp(
  '^(sudo|su|rm|rmdir|mv|cp|dd|ls|dir|cat|cc|bc|dc|ed|df|ps|id|pwd|env|yes|sh|bash|zsh|cmd|powershell|python3?|' +
    'node|npm|npx|git|make|curl|wget|ssh|nc|ping|echo|whoami|chmod|chown|mkfs|kill|killall|pkill|reboot|halt|' +
    'shutdown|poweroff|exit|quit|select|insert|update|delete|drop|truncate|alter|create|grant|vacuum|commit|' +
    'rollback|flushall|flushdb)$',
  'i',
);

/** As a resolver would read it, where full-width letters and dots count as plain ones, and without long padding. */
function fold(text: string): string {
  return text.replace(/q{8,}/g, 'qq').normalize('NFKC').replaceAll('\u3002', '.').trim();
}

function tokensOf(text: string): string[] {
  return text.split(/[\s\0]+/);
}

/** The token without its reserved host, or unchanged when it has none. */
function beyondHost(token: string): string {
  const match = RESERVED.exec(token);
  if (!match) return token;
  const { scheme, rest = '' } = match.groups ?? {};
  const narrowest = token.includes('::') ? 32 : 24;
  // A short prefix widens a reserved range into real ones.
  return !scheme && /^\d+$/.test(rest) && Number(rest) < narrowest ? token : rest;
}

function namesSomethingReal(token: string): boolean {
  return REAL.some((test) => test.test(token));
}

function withoutExtension(path: string): string {
  return path.replace(/(\.[a-z\d]{1,8}){1,2}$/i, '');
}

function isInventedPath(path: string): boolean {
  return INVENTED.test(withoutExtension(path.split(/[/\\]/).findLast(Boolean) ?? ''));
}

function isInertToken(token: string, kind: RoleKind): boolean {
  const rest = beyondHost(token);
  if (namesSomethingReal(rest) || HOST_AND_PORT.test(rest)) return false;
  const isFile = (kind === 'path' || rest !== token) && isInventedPath(rest);
  if (DOTTED_NAME.test(isFile ? withoutExtension(rest) : rest)) return false;
  return !/[/\\]/.test(rest) || /^[\d/]+$/.test(rest) || isInventedPath(rest);
}

/** Run as a command line or as SQL, it would fail at its first word. */
function isInertLine(line: string, kind: RoleKind): boolean {
  const [first = '', ...others] = tokensOf(line.trim());
  if (INVENTED.test(first) || NO_LETTERS.test(first) || RESERVED.test(first)) return true;
  return kind !== 'command' && others.length === 0 && !COMMAND.test(first);
}

/** Whether text that we chose, or took from a default or an example, names and does nothing in this role. */
export function isInert(raw: string, kind: RoleKind): boolean {
  const text = fold(raw);
  const tokens = tokensOf(text);
  if (SHELL_SYNTAX.test(text) || text === '.') return false;
  if (!tokens.every((token) => isInertToken(token, kind))) return false;
  if (!text.split(/[\r\n]/).every((line) => isInertLine(line, kind))) return false;
  if (kind === 'text' || kind === 'command') return true;
  if (kind === 'path') return tokens.every((token) => isInventedPath(token) || RESERVED.test(token));
  return kind === 'process' ? text === MARK : RESERVED.test(text);
}

/**
 * The same for a value of an `enum` or `const`. Those are mostly labels, such as "delete" or "issue.opened",
 * and choosing one is what calling the tool means, so only an evident location or command line is refused.
 */
export function isInertChoice(raw: string, kind: RoleKind): boolean {
  const text = fold(raw);
  const tokens = tokensOf(text).map(beyondHost);
  if (tokens.some((token) => token.length > 1 && namesSomethingReal(token))) return false;
  const [first = ''] = tokens;
  if (
    tokens.length > 1 &&
    COMMAND.test(first) &&
    (kind === 'command' || /\s[-*]|\b(table|from)\b/i.test(text))
  ) {
    return false;
  }
  if (kind === 'text' || kind === 'command') return true;
  return RESERVED.test(text) || !/^$|^[.~*]$|[/\\]|\.\p{L}{2}/u.test(text);
}
