export interface Credential {
  /** Kebab-case, such as `github-token`. */
  kind: string;
  start: number;
  end: number;
}

interface Shape {
  kind: string;
  /** What it begins with. A string that holds no shape's prefix is not looked at again. */
  prefix: string;
  /** The random part. Every repeat is bounded, so that a scan is linear and cannot overflow the stack. */
  body: string;
  /** The prefix only says what follows, and is not itself secret. */
  labelled?: true;
  /** Tells a real body from a placeholder. Defaults to `looksRandom`. */
  isReal?: (body: string) => boolean;
}

const ALNUM = '[A-Za-z0-9]';
const URL_SAFE = '[\\w-]';
const ASSIGNED = `\\\\?["']? {0,3}(?:[:=]| is) {0,3}\\\\?["'\`]?`;

const PLACEHOLDER_WORDS = [
  'example',
  'sample',
  'placeholder',
  'redacted',
  'dummy',
  'changeme',
  'your',
  'xxxxx',
];
/** A password made of nothing but these is a placeholder. */
const PASSWORD_FILLER =
  /pass(?:word|wd)?|p[a4]ssw[o0]rd|pwd?|secret|s3cr3t|token|key|my|your|the|some|new|old|db|super|top|very|strong|secure|user|name|admin|root|guest|test|dev|demo|app|api|access|personal|here|change(?:me|it)|postgres|mysql|redis|mongo|neo4j|foo|bar|baz|abc|hunter|oauth|basic|[x\d_.!-]/gi;
/** How the claims of the token on jwt.io begin, which most documentation repeats. */
const SAMPLE_CLAIMS = '.eyJzdWIiOiIxMjM0NTY3ODkw';

/** The share of characters that repeat or count on from the one before, as in `xxxx` and `1234abcd`. */
function predictability(text: string): number {
  let predictable = 0;
  for (let index = 1; index < text.length; index++) {
    const step = text.charCodeAt(index) - text.charCodeAt(index - 1);
    if (step === 0 || step === 1) predictable++;
  }
  return predictable / text.length;
}

function looksRandom(body: string): boolean {
  // Only a word in one case counts: random text spells `yOuR` too often.
  if (PLACEHOLDER_WORDS.some((word) => body.includes(word) || body.includes(word.toUpperCase())))
    return false;
  const isPhrase =
    /[_-]/.test(body) && body.split(/[_-]/).every((part) => /^(?:[A-Z]?[a-z]*|[A-Z]*)\d{0,4}$/.test(part));
  return !isPhrase && predictability(body) < 0.6;
}

/** For shapes with no telltale prefix, where a long identifier could pass for a key. */
function looksGenerated(body: string): boolean {
  return (body.match(/\d[A-Za-z]/g)?.length ?? 0) >= 2 && looksRandom(body);
}

function isRealPassword(password: string): boolean {
  const isVariable = /^[$%:]?[A-Z_]+%?$|^[$:][a-z_]+$|^[A-Za-z_-]*[Pp]assword$/.test(password);
  return !isVariable && password.replace(PASSWORD_FILLER, '') !== '' && looksRandom(password);
}

function isRealKeyBlock(body: string): boolean {
  const line = /[A-Za-z0-9+/]{40,80}/.exec(body)?.[0];
  const isCutShort = body.length < 200 && body.includes('...');
  return line !== undefined && !isCutShort && new Set(line).size > 12;
}

/** Where two shapes match at one place, the earlier wins. */
const SHAPES: readonly Shape[] = [
  {
    kind: 'private-key',
    prefix: '-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----',
    body: '(?:(?:[^-]|-(?!----)){1,16000}-----END [A-Z0-9 ]{1,40}-----|(?:\\s|\\\\[rn]){0,20}(?:[A-Za-z0-9+/=]{40,8000}(?:\\.{3}|\\s|\\\\[rn]){0,20}){1,250})',
    isReal: isRealKeyBlock,
  },
  { kind: 'private-key', prefix: 'AGE-SECRET-KEY-1', body: '[A-Z0-9]{58}' },
  {
    kind: 'jwt',
    prefix: 'eyJ(?<![_-]eyJ)',
    body: `${URL_SAFE}{8,8000}\\.eyJ${URL_SAFE}{4,8000}\\.${URL_SAFE}{16,8000}`,
    isReal: (body) => !body.includes(SAMPLE_CLAIMS) && looksRandom(body.slice(body.lastIndexOf('.') + 1)),
  },
  { kind: 'aws-access-key', prefix: '(?:AKIA|ASIA|ABIA|ACCA)', body: `[A-Z0-9]{16}(?!${ALNUM})` },
  { kind: 'github-token', prefix: 'gh[pousr]_', body: `${ALNUM}{30,8000}` },
  { kind: 'github-token', prefix: 'github_pat_', body: '\\w{40,8000}' },
  { kind: 'gitlab-token', prefix: 'gl(?:pat|dt|rt|ptt|cbt|oas)-', body: `${URL_SAFE}{20,8000}` },
  { kind: 'anthropic-key', prefix: 'sk-ant-(?:[a-z]{3,5}\\d\\d-)?', body: `${URL_SAFE}{24,8000}` },
  { kind: 'openrouter-key', prefix: 'sk-or-v1-', body: `${ALNUM}{32,8000}` },
  { kind: 'openai-key', prefix: 'sk-(?:proj|svcacct|admin)-', body: `${URL_SAFE}{24,8000}` },
  { kind: 'openai-key', prefix: 'sk-', body: `${ALNUM}{32,8000}` },
  { kind: 'stripe-key', prefix: '[sr]k_live_', body: `${ALNUM}{20,8000}` },
  { kind: 'webhook-secret', prefix: 'whsec_', body: '[A-Za-z0-9+/]{32,8000}' },
  { kind: 'slack-token', prefix: '(?:xox[abeprs]|xapp)-', body: '\\d[A-Za-z0-9-]{20,8000}' },
  {
    kind: 'slack-webhook',
    prefix: 'hooks\\.slack\\.com/services/',
    body: `T\\w{6,14}/B\\w{6,14}/${ALNUM}{20,8000}`,
    labelled: true,
  },
  {
    kind: 'discord-webhook',
    prefix: 'discord(?:app)?\\.com/api/webhooks/\\d{15,22}/',
    body: `${URL_SAFE}{50,8000}`,
    labelled: true,
  },
  { kind: 'telegram-token', prefix: '\\d{8,10}:AA', body: `${URL_SAFE}{32,8000}` },
  { kind: 'google-api-key', prefix: 'AIza', body: `${URL_SAFE}{35,8000}` },
  { kind: 'google-oauth-secret', prefix: 'GOCSPX-', body: `${URL_SAFE}{24,8000}` },
  { kind: 'google-oauth-token', prefix: 'ya29\\.', body: `${URL_SAFE}{30,8000}` },
  {
    kind: 'azure-key',
    prefix: '(?:Account|SharedAccess)Key=',
    body: '[A-Za-z0-9+/]{40,8000}={0,2}',
    labelled: true,
    // The storage emulator's key is the same everywhere, and published.
    isReal: (body) => !body.startsWith('Eby8vdM02xNO') && looksRandom(body),
  },
  { kind: 'npm-token', prefix: 'npm_', body: `${ALNUM}{36,8000}` },
  { kind: 'pypi-token', prefix: 'pypi-AgE', body: `${URL_SAFE}{50,8000}` },
  { kind: 'docker-token', prefix: 'dckr_[po]at_', body: `${URL_SAFE}{24,8000}` },
  { kind: 'hugging-face-token', prefix: 'hf_', body: `${ALNUM}{30,8000}` },
  { kind: 'sendgrid-key', prefix: 'SG\\.', body: `${URL_SAFE}{20,24}\\.${URL_SAFE}{39,8000}` },
  { kind: 'digitalocean-token', prefix: 'do[opr]_v1_', body: '[a-f0-9]{64}' },
  { kind: 'shopify-token', prefix: 'shp(?:at|ca|pa|ss)_', body: '[a-fA-F0-9]{32}' },
  { kind: 'databricks-token', prefix: 'dapi', body: '[a-f0-9]{32}' },
  { kind: 'atlassian-token', prefix: 'ATATT3', body: '[\\w=-]{60,8000}' },
  { kind: 'notion-token', prefix: '(?:ntn|secret)_', body: `${ALNUM}{43,8000}`, isReal: looksGenerated },
  { kind: 'linear-key', prefix: 'lin_api_', body: `${ALNUM}{32,8000}` },
  { kind: 'postman-key', prefix: 'PMAK-', body: '[a-f0-9]{24}-[a-f0-9]{34}' },
  { kind: 'airtable-token', prefix: `pat${ALNUM}{14}\\.`, body: '[a-f0-9]{64}' },
  { kind: 'figma-token', prefix: 'figd_', body: `${URL_SAFE}{36,8000}` },
  { kind: 'sentry-token', prefix: 'sntry[su]_', body: '[\\w+/=]{40,8000}' },
  { kind: 'grafana-token', prefix: 'gl(?:sa|c)_', body: '[\\w+/=]{32,8000}' },
  { kind: 'supabase-key', prefix: '(?:sbp|sb_secret)_', body: `${URL_SAFE}{30,8000}` },
  { kind: 'vault-token', prefix: 'hv[sb]\\.', body: `${URL_SAFE}{24,8000}`, isReal: looksGenerated },
  {
    kind: 'api-key',
    prefix: '(?:gsk_|xai-|pplx-|r8_|tvly-(?:dev-|prod-)?|fc-|pcsk_|nvapi-)',
    body: `${ALNUM}{32}${URL_SAFE}{0,8000}`,
    isReal: looksGenerated,
  },
  {
    kind: 'aws-secret-key',
    prefix: `(?:[Ss]ecret[_ ]?[Aa]ccess[_ ]?[Kk]ey|SECRET_ACCESS_KEY)${ASSIGNED}`,
    body: '[A-Za-z0-9+/]{40,8000}',
    labelled: true,
  },
  {
    kind: 'api-key',
    prefix: `(?:(?:[Aa]pi|API|[Ss]ecret|SECRET)[_ -]?(?:[Kk]ey|KEY|[Tt]oken|TOKEN|[Ss]ecret|SECRET)|[Cc]lient[_ ]?[Ss]ecret|CLIENT_SECRET|(?:access|auth)_token|(?:ACCESS|AUTH)_TOKEN)${ASSIGNED}`,
    body: `(?!eyJ)[\\w+/-]{24,8000}={0,2}`,
    labelled: true,
    isReal: looksGenerated,
  },
  {
    kind: 'bearer-token',
    prefix: 'Bearer ',
    body: '(?!eyJ)[\\w+/~-]{24}[\\w+/~.-]{0,8000}[\\w=]',
    labelled: true,
    isReal: looksGenerated,
  },
  {
    kind: 'url-password',
    prefix: '://[^\\s:/?#@"\'<>]{0,100}:',
    body: '[^\\s/?#@"\'<>[\\]{}()*\\\\]{6,128}(?=@[\\w[])',
    labelled: true,
    isReal: isRealPassword,
  },
];

/** Not inside a word, unless that word is an escape such as `\n` or `%20`. */
const WORD_START = `(?:(?<!${ALNUM})|(?<=\\\\[nrt]|%[0-9A-F]{2}))`;

let anyPrefix: RegExp | undefined;
let patterns: { shape: Shape; pattern: RegExp }[] | undefined;

function compile(shape: Shape): { shape: Shape; pattern: RegExp } {
  const start = shape.labelled || shape.kind === 'private-key' ? '' : WORD_START;
  return { shape, pattern: new RegExp(`${start}${shape.prefix}(${shape.body})`, 'g') };
}

function candidates(text: string): Credential[] {
  const found: Credential[] = [];
  for (const { shape, pattern } of (patterns ??= SHAPES.map(compile))) {
    for (const { 0: whole, 1: body = '', index } of text.matchAll(pattern)) {
      if (!(shape.isReal ?? looksRandom)(body)) continue;
      const end = index + whole.length;
      found.push({ kind: shape.kind, start: shape.labelled ? end - body.length : index, end });
    }
  }
  return found;
}

const LONG_RUN = /[\w+/-]{20}[\w+/-]*/g;
/** The quick way to the same answer, for long padding. */
const NO_WORDS = /[\d+]|[a-z]{16}/;
const WORD_OR_JOINT = /[A-Z]?[a-z]{2,15}(?![a-z])|[_/-]/g;

/** Every shape holds a long unbroken run. Prose has none, and a long name is only words: most strings end here. */
function mayHoldCredential(text: string): boolean {
  const isOdd = (run: string) => NO_WORDS.test(run) || run.replace(WORD_OR_JOINT, '') !== '';
  const hasOddRun = text.match(LONG_RUN)?.some(isOdd) ?? false;
  return hasOddRun || (text.includes('@') && /:\/\/[^\s/@]{7,230}@/.test(text));
}

/** The credentials in a text, in order and not overlapping. Placeholders and well-known samples are left out. */
export function findCredentials(text: string): Credential[] {
  if (!mayHoldCredential(text)) return [];
  anyPrefix ??= new RegExp(SHAPES.map((shape) => shape.prefix).join('|'));
  if (!anyPrefix.test(text)) return [];
  const found: Credential[] = [];
  for (const credential of candidates(text).sort((a, b) => a.start - b.start)) {
    const last = found.at(-1);
    if (last && credential.start < last.end) last.end = Math.max(last.end, credential.end);
    else found.push(credential);
  }
  return found;
}

/** Replaces each credential with `[REDACTED:<kind>]`. */
export function maskCredentials(text: string): string {
  let masked = '';
  let from = 0;
  for (const { kind, start, end } of findCredentials(text)) {
    masked += `${text.slice(from, start)}[REDACTED:${kind}]`;
    from = end;
  }
  return masked + text.slice(from);
}

/** Whether `maskCredentials` can write this kind. */
export function isCredentialKind(kind: string): boolean {
  return SHAPES.some((shape) => shape.kind === kind);
}
