import { wordsOf } from '../detect/words.js';
import { asArray, asString, type JsonObject } from '../model/json.js';

export type RoleKind = 'url' | 'host' | 'address' | 'email' | 'path' | 'process' | 'command' | 'text';

/** What a server is likely to do with a parameter. In doubt it is a location, which costs only a few test values. */
export interface Role {
  kind: RoleKind;
  /** False when it is only mentioned in passing, as in "the id from the page's URL". */
  certain: boolean;
}

interface Clues {
  name: string;
  owner: string;
  schemas: JsonObject[];
  /** The role of the array or map that holds it. */
  inherited?: Role;
}

type Vocabulary = [RoleKind, RegExp][];

const FORMATS: Vocabulary = [
  ['url', /^(url|[ui]ri)(-reference|-template)?$/],
  ['host', /^(idn-)?hostname$/],
  ['address', /^(ip|cidr)/],
  ['email', /^(idn-)?email$/],
  ['path', /path$/],
];
/** Words that mean a location wherever they stand. */
const PLAIN_WORDS: Vocabulary = [
  ['url', /^(\w*url|uri|href|endpoint|webhook|website)s?$/],
  ['host', /^(host|hostname|domain|fqdn|nameserver)s?$/],
  ['address', /^(ip|ipv|ipaddress|cidr)s?$/],
  ['email', /^emails?$/],
  [
    'path',
    /^((file|dir|sub|base)?path|(sub|work|out|tmp|temp|root|base)?dir|folder|(file|dir|path)name|cwd)s?$/,
  ],
  ['path', /^(sub)?director(y|ies)$/],
];
/** And those that do when they are the head of a name. */
const HEAD_WORDS: Vocabulary = [
  ...PLAIN_WORDS,
  ['url', /^(link|site|proxy|origin|callback|dsn|remote)s?$/],
  ['host', /^(server|addr|address|addresses|broker|gateway)s?$/],
  ['email', /^(mail|recipient|cc|bcc)s?$/],
  ['path', /^((in|out|log|config|docker|make)?file|dest|destination|dst|src|root|workspace|glob|socket)s?$/],
  ['path', /^(repo|repository|repositories|location|mount|volume)s?$/],
  ['process', /^(pid|ppid|pgid)s?$/],
  ['command', /^(command|cmd|script|shell|exec|executable|program|binary|argv|arg|argument)s?$/],
  ['command', /^(sql|statement|query|queries|code|expression)s?$/],
];
/** Of those, the ones with no everyday second meaning, as "destination" and "origin" have. */
const SURE_HEAD = /^(files?|links?|dest|pids?)$/;
const SAMPLES: Vocabulary = [
  ['url', /^[a-z][a-z\d+.-]*:\/\//i],
  ['path', /^(\.{1,2}$|\.{0,2}[/\\]|~|[a-z]:[/\\])/i],
  ['email', /^[^\s@]+@[^\s@]+$/],
  ['host', /^(localhost|\d+\.\d+\.\d+\.\d+)\b/],
];
/** Last words that leave the meaning to the word before: `file_name`, `url_list`. */
const TRANSPARENT = /^(names?|list|array|string|str|value|prefix|override|\d+)$/;
/** Names that leave it to the owner: the `target` of `delete_folder`. */
const VAGUE = /^(name|target|source|input|output|value|from|to|old|new|item|entry|entries)s?$/;
/** Last words that make it something about a location, or plain text: `file_id`, `page_content`. */
const NOT_A_LOCATION = /^(id|type|kind|mode|format|content|text|body|message|title|description|comment)s?$/;
const PREPOSITION = /^(of|to|for|in|from|with|by|on|at|that|which|where|when|whether|if)$/;

function firstKind(vocabulary: Vocabulary, words: (string | undefined)[]): RoleKind | undefined {
  return vocabulary.find(([, test]) => words.some((word) => word !== undefined && test.test(word)))?.[0];
}

/** "Absolute path of the repository" is about a path, and "Name of the file to read" about a file. */
function subjectOf(description: string): string | undefined {
  const words = wordsOf(description.split(/[.,;:(\n]/, 1)[0] ?? '');
  const end = words.findIndex(
    (word, index) => PREPOSITION.test(word) && !(word === 'of' && TRANSPARENT.test(words[index - 1] ?? '')),
  );
  return headOf(end === -1 ? words : words.slice(0, end));
}

function headOf(words: string[]): string | undefined {
  return words.findLast((word) => !TRANSPARENT.test(word));
}

export function roleOf({ name, owner, schemas, inherited }: Clues): Role {
  const texts = (values: unknown[]) => values.flatMap((value) => asString(value)?.slice(0, 500) ?? []);
  const words = wordsOf(name);
  const last = words.at(-1) ?? '';
  const descriptions = texts(schemas.flatMap((schema) => [schema.description, schema.title])).slice(0, 10);
  const samples = texts(schemas.flatMap((schema) => [schema.default, ...asArray(schema.examples)].flat()));
  const textual = NOT_A_LOCATION.test(last);
  const subjects = textual ? [] : descriptions.map(subjectOf);

  const certain =
    firstKind(FORMATS, texts(schemas.map((schema) => schema.format))) ??
    firstKind(PLAIN_WORDS, words.slice(-2).includes('ip') && !textual ? ['ip'] : [headOf(words)]) ??
    firstKind(PLAIN_WORDS, subjects) ??
    (words.slice(-2).join(' ') === 'process id' ? 'process' : undefined);
  if (certain) return { kind: certain, certain: true };
  if (inherited && inherited.kind !== 'text') return inherited;

  const shown = firstKind(SAMPLES, samples);
  if (shown) return { kind: shown, certain: true };
  const mentions = textual ? [] : [...words, ...descriptions.flatMap(wordsOf)];
  const likely =
    firstKind(HEAD_WORDS, [headOf(words)]) ??
    firstKind(HEAD_WORDS, subjects) ??
    firstKind(PLAIN_WORDS, mentions) ??
    firstKind(HEAD_WORDS, VAGUE.test(last) ? wordsOf(owner) : []);
  return {
    kind: likely ?? 'text',
    certain: [headOf(words), ...subjects].some((word) => SURE_HEAD.test(word ?? '')),
  };
}
