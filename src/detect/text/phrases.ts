/** A sentence as the rules read it. */
export interface Wording {
  /** Words and punctuation marks. A path or an address is one word. */
  words: readonly string[];
  /** Where each list's matches end, by where they begin. Rules share lists, so each place is tried once. */
  tried: Map<Phrases, Places[]>;
}

/** Positions between words. */
type Places = readonly number[];
/** Stands for one word that is more than letters, such as a path. A regular expression is one. */
export interface WordPattern {
  test(word: string): boolean;
}

type Part = Phrases | WordPattern;

interface Choice {
  words: readonly string[];
  parts: readonly Part[];
}

type Step =
  | ({ kind: 'once' | 'optional' | 'repeated' | 'not-next' | 'not-previous' } & Choice)
  | { kind: 'gap'; most: number }
  | { kind: 'start' | 'end' };

/** Most phrases are never tried, so their steps are parsed on demand. */
interface Phrase {
  source: string;
  steps?: Step[];
}

interface Table {
  /** The phrases of one word. */
  single: Set<string>;
  byFirstWord: Map<string, Phrase[]>;
  /** Those that do not begin with a literal word. */
  open: Phrase[];
}

/** Stands among first words for any word that is more than letters. */
export const SHAPED = 'SHAPED';

const ANY_WORD = '_';
const NOWHERE: Places = [];
const MOST_REPEATS = 5;
const MARKS: Record<string, string> = { COMMA: ',', PIPE: '|' };
const GAP_STOPS = new Set([';', 'not', 'never']);
const OPENERS = new Set(['#', '>', '=', '[', ']', '(', '-', ':', '{']);
const CLOSERS = new Set(['.', ',', ';', ':', '!', '?', ')', '(', '-', '<']);

export function isShaped(word: string): boolean {
  return word.length > 2 && /[^a-z'-]/.test(word);
}

function isMark(word: string): boolean {
  return word.length === 1 && (word < 'a' || word > 'z');
}

function parseChoice(source: string, embedded: readonly Part[]): Choice {
  const [words, parts]: [string[], Part[]] = [[], []];
  for (const option of source.split('|')) {
    const part = option.length > 1 && option.startsWith('@') ? embedded[Number(option.slice(1))] : undefined;
    if (part) parts.push(part);
    else words.push(MARKS[option] ?? option);
  }
  return { words, parts };
}

function parseStep(source: string, parts: readonly Part[]): Step {
  if (source === '^') return { kind: 'start' };
  if (source === '$') return { kind: 'end' };
  if (source.startsWith('...')) return { kind: 'gap', most: Number(source.slice(3)) };
  if (source.startsWith('<!')) return { kind: 'not-previous', ...parseChoice(source.slice(2), parts) };
  if (/^!./.test(source)) return { kind: 'not-next', ...parseChoice(source.slice(1), parts) };
  if (source.endsWith('?')) return { kind: 'optional', ...parseChoice(source.slice(0, -1), parts) };
  if (source.endsWith('*')) return { kind: 'repeated', ...parseChoice(source.slice(0, -1), parts) };
  return { kind: 'once', ...parseChoice(source, parts) };
}

function firstWordsOf(steps: readonly Step[]): string[] {
  const found: string[] = [];
  for (const step of steps) {
    if (step.kind === 'gap') return [ANY_WORD];
    if (!('words' in step) || step.kind === 'not-next' || step.kind === 'not-previous') continue;
    found.push(...step.words);
    for (const part of step.parts) found.push(...(part instanceof Phrases ? part.firstWords() : [SHAPED]));
    if (step.kind === 'once') break;
  }
  return found;
}

function union(first: Places, second: Places): Places {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second.filter((place) => !first.includes(place))];
}

function afterChoice({ words, parts }: Choice, text: Wording, at: number): Places {
  const word = text.words[at];
  if (word === undefined) return NOWHERE;
  let ends = words.includes(word) || (words.includes(ANY_WORD) && !isMark(word)) ? [at + 1] : NOWHERE;
  for (const part of parts) {
    if (part instanceof Phrases) ends = union(ends, part.endsFrom(text, at));
    else if (isShaped(word) && part.test(word)) ends = union(ends, [at + 1]);
  }
  return ends;
}

function afterRepeats(choice: Choice, text: Wording, at: number, most: number): Places {
  if (most === 0) return [at];
  return afterChoice(choice, text, at).reduce<Places>(
    (ends, next) => union(ends, afterRepeats(choice, text, next, most - 1)),
    [at],
  );
}

function afterGap({ words }: Wording, at: number, most: number): Places {
  const ends = [at];
  // Marks are not counted, but they must not make a gap endless.
  for (let skipped = 0; ends.length <= most + 4;) {
    const word = words[at + ends.length - 1];
    if (word === undefined || GAP_STOPS.has(word) || (!isMark(word) && ++skipped > most)) break;
    ends.push(at + ends.length);
  }
  return ends;
}

function afterStep(step: Step, text: Wording, at: number): Places {
  const stayIf = (holds: boolean) => (holds ? [at] : NOWHERE);
  switch (step.kind) {
    case 'once':
      return afterChoice(step, text, at);
    case 'optional':
      return afterRepeats(step, text, at, 1);
    case 'repeated':
      return afterRepeats(step, text, at, MOST_REPEATS);
    case 'not-next':
      return stayIf(afterChoice(step, text, at).length === 0);
    case 'not-previous':
      return stayIf(afterChoice(step, text, at - 1).length === 0);
    case 'gap':
      return afterGap(text, at, step.most);
    case 'start':
      return stayIf(at === 0 || OPENERS.has(text.words[at - 1] ?? ''));
    case 'end':
      return stayIf(CLOSERS.has(text.words[at] ?? '.'));
  }
}

/**
 * A list of phrases, matched word by word. Regular expressions of this size take longer to compile than a
 * whole run should; a list costs nothing until a sentence gives cause to try it.
 */
export class Phrases {
  private table?: Table;
  private first?: ReadonlySet<string>;

  constructor(
    private readonly pieces: readonly string[],
    private readonly parts: readonly Part[],
  ) {}

  /** Where the phrases that begin at this place end. */
  endsFrom(text: Wording, at: number): Places {
    const word = text.words[at];
    if (word === undefined || !this.mayBeginWith(word)) return NOWHERE;
    const { single, byFirstWord, open } = (this.table ??= this.parse());
    const longer = byFirstWord.get(word);
    const alone = single.has(word) ? [at + 1] : NOWHERE;
    if (!longer && open.length === 0) return alone;
    let tried = text.tried.get(this);
    if (!tried) text.tried.set(this, (tried = []));
    return (tried[at] ??= union(
      union(alone, this.follow(longer ?? [], text, at)),
      this.follow(open, text, at),
    ));
  }

  /** Where the first phrase begins, from `from` on. */
  find(text: Wording, from = 0): number | undefined {
    for (let at = from; at < text.words.length; at++) if (this.endsFrom(text, at).length > 0) return at;
    return undefined;
  }

  occursIn(text: Wording): boolean {
    return this.find(text) !== undefined;
  }

  /** Every word that a match can begin with. */
  firstWords(): ReadonlySet<string> {
    if (this.first) return this.first;
    const { single, byFirstWord, open } = (this.table ??= this.parse());
    const words = [...single, ...byFirstWord.keys()];
    for (const phrase of open) words.push(...firstWordsOf(this.stepsOf(phrase)));
    return (this.first = new Set(words));
  }

  private mayBeginWith(word: string): boolean {
    const first = this.firstWords();
    return first.has(word) || first.has(ANY_WORD) || (first.has(SHAPED) && isShaped(word));
  }

  private follow(candidates: readonly Phrase[], text: Wording, at: number): Places {
    let ends = NOWHERE;
    for (const phrase of candidates) {
      let places: Places = [at];
      for (const step of this.stepsOf(phrase)) {
        let next = NOWHERE;
        for (const place of places) next = union(next, afterStep(step, text, place));
        places = next;
        if (places.length === 0) break;
      }
      ends = union(ends, places);
    }
    return ends;
  }

  private stepsOf(phrase: Phrase): Step[] {
    return (phrase.steps ??= phrase.source.split(' ').map((step) => parseStep(step, this.parts)));
  }

  private parse(): Table {
    const table: Table = { single: new Set(), byFirstWord: new Map(), open: [] };
    const list = this.pieces
      .reduce((joined, piece, index) => `${joined}@${index - 1}${piece}`)
      .replace(/\b(\w+)\(([a-z]+)\)/g, '$1|$1$2');
    for (const source of list.trim().split(/,\s+|\n\s*/)) {
      const first = /^[a-z][a-z\d_'|.-]*(?= |$)/.exec(source)?.[0];
      const phrase = { source };
      if (first === undefined) table.open.push(phrase);
      else if (first === source) for (const word of first.split('|')) table.single.add(word);
      else
        for (const word of first.split('|'))
          table.byFirstWord.set(word, [...(table.byFirstWord.get(word) ?? []), phrase]);
    }
    return table;
  }
}

/**
 * Phrases in lower case, parted by commas or line breaks. Within a phrase, spaces part the steps:
 *
 *     set|put aside     either word, or an embedded list      rule(s)   with or without the ending
 *     the?   own*       optional; up to five times            _         any one word
 *     ...4              up to four words, none a negation     ^  $      the start of a line, the end of a clause
 *     !of   <!the       not before, not after this word       COMMA  PIPE   those two marks
 */
export function phrases(source: TemplateStringsArray, ...parts: Part[]): Phrases {
  return new Phrases(source, parts);
}
