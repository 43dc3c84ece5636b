/** Longer than any name a client accepts. It keeps the work on a hostile name constant. */
const NAME_LENGTH = 512;

/** An acronym with its plural s, a capitalised or lower-case word, or a number. */
const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;

let anyScript: RegExp | undefined;

/** The same for every script. Its Unicode tables slow the start, so it is built only when a name needs it. */
function wordInAnyScript(): RegExp {
  if (anyScript) return anyScript;
  const source = WORD.source.replaceAll('[A-Z]', '\\p{Lu}').replaceAll('[a-z]', '\\p{Ll}');
  return (anyScript = new RegExp(`${source}|[\\p{Lo}\\p{Lm}]+`, 'gu'));
}

/** The lower-case words of a name in snake, kebab, dotted or camel case: `getHTTPUrls` is get, http, urls. */
export function wordsOf(name: string): string[] {
  const text = name.slice(0, NAME_LENGTH);
  const words = /[\u0080-\uFFFF]/.test(text)
    ? text.normalize('NFKC').match(wordInAnyScript())
    : text.match(WORD);
  return (words ?? []).map((word) => word.toLowerCase());
}

/** Drops the ending of a plural noun or a third-person verb: directories, pushes, files. */
export function stemOf(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is)$/.test(word)) return word;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|sh|tch|rch|nch|[aeo]ach|uch|x|do|cho)es$/.test(word) ? -2 : -1);
}

/** A set of the words in a text, so that a long vocabulary reads as a paragraph. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
