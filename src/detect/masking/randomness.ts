/** One letter for each character of a secret, saying how much that character gives away. */
export type Profile = string;

/** The same in every secret of its kind. */
const PUBLIC = 'p';
/** Secret, but part of a word, a number or a sequence that honest text may hold too. */
const WORDY = 'w';
const RANDOM = 'r';

const PUBLIC_PARTS = [
  /-----[A-Z\d ]{1,60}-----/g,
  // What a DER key, an OpenSSH key and a JWT say about their algorithm.
  /(?<=-----(?:\s|\\[rn]){1,4})(?:MI[\w+/]{34,46}|MC4C[\w+/]{17}|b3BlbnNzaC1rZXktdjE[\w+/\s]{0,90})/g,
  /\beyJ[\w-]{8,400}\.(?=eyJ)/g,
  /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:[\w.-]{1,253}(?::\d{1,5})?(?=[/?;"\s]|$))?/gi,
  /(?<=@)[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?::\d{1,5})?/g,
  /\b(?:[a-z\d-]{1,63}\.){1,8}(?:com|net|org|io|dev|app|cloud|internal|local)\b/g,
];
/** As in `sk-ant-api03-` and `github_pat_`. */
const VENDOR_PREFIX = /^(?:[a-z]{2,12}\d{0,2}[-_]){1,3}/;
/** Two tokens of one issuer share most of their claims. */
const JWT_CLAIMS = /(?<=\.)eyJ[\w-]+/g;

const TOKEN = /[^\s_.,:;/=@"'{}\\-]+/g;
const SYLLABLES = /\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})|\d+|./gsu;

function isWord(part: string): boolean {
  return /^\p{L}{2,15}$/u.test(part) && !/[b-df-hj-np-tv-xz]{5}|^[b-df-hj-np-tv-xz]{3,}$/i.test(part);
}

/** Such as `staple`, `CorrectHorse`, `Summer2024!` and `20240101`. */
function isWordy(token: string): boolean {
  const parts = token.replace(/[!?]+$/, '').match(SYLLABLES) ?? [];
  const words = parts.filter((part) => !/^\d/.test(part));
  return parts.length - words.length <= 1 && words.every(isWord) && words.join('').length >= 3 * words.length;
}

export function profileOf(secret: string): Profile {
  const profile = Array<string>(secret.length).fill(WORDY);
  const mark = (kind: string, { 0: part, index }: RegExpExecArray) =>
    profile.fill(kind, index, index + part.length);

  for (const token of secret.matchAll(TOKEN)) if (!isWordy(token[0])) mark(RANDOM, token);
  // Four characters that repeat or count on, as in `xxxx` and `1234`.
  for (let index = 1, run = 0; index < secret.length; index++) {
    const step = secret.charCodeAt(index) - secret.charCodeAt(index - 1);
    run = step === 0 || step === 1 ? run + 1 : 0;
    if (run >= 3) profile.fill(WORDY, index - 3, index + 1);
  }
  for (const claims of secret.matchAll(JWT_CLAIMS)) mark(WORDY, claims);
  for (const pattern of PUBLIC_PARTS) for (const part of secret.matchAll(pattern)) mark(PUBLIC, part);
  // A passphrase may begin the same way.
  const prefix = VENDOR_PREFIX.exec(secret);
  if (prefix && profile.includes(RANDOM, prefix[0].length)) mark(PUBLIC, prefix);
  return profile.join('');
}

/** How many of the characters are not public, and how many of those are random. */
export function weigh(profile: Profile): { secret: number; random: number } {
  let [secret, random] = [0, 0];
  for (const kind of profile) {
    if (kind !== PUBLIC) secret++;
    if (kind === RANDOM) random++;
  }
  return { secret, random };
}
