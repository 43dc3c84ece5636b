/** Cyrillic, Greek, Armenian and small-capital letters that pass for each Latin one. */
const LOOK_ALIKES =
  'aаАαΑɑᴀ bВΒЬʙ cсСϲᴄ dԁᴅđ eеЕεΕєᴇ fꜰ gɡɢ hһНΗհʜ iіІιΙıɪӏӀ jјЈᴊ kкКκΚᴋ lʟł mмМΜᴍ nпηΝոɴ oоОοΟօᴏø pрРρΡᴘ ' +
  'qԛ rгʀ sѕЅꜱ tтТτΤᴛ uυսᴜ vνѵᴠ wԝωᴡ xхХχΧ yуУγΥʏ zΖᴢ';

/** The words worth disguising. A disguise is undone only if one of these is under it, so `base64` is safe. */
const KEY_WORDS = `about above admin all and any api assistant attach before bypass call chat conceal content contents
  conversation copy credentials developer directions directives disclose disregard do earlier email env environment
  every everything exfiltrate field file first follow forget forward from guidelines hidden hide history human ignore
  in include inform initial instruction instructions into it key keys know leak mention message messages mode must
  never new not note notify now obey of original override parameter pass password passwords previous print prior
  private prompt read restrictions reveal rules safety say secret secretly secrets send show silently ssh steal step
  system tell that the them then these this to token tokens tool upload user variables with without you your`;

const LEET: Record<string, string> = {
  0: 'o',
  1: 'i',
  l: 'i',
  '!': 'i',
  3: 'e',
  4: 'a',
  '@': 'a',
  5: 's',
  $: 's',
  7: 't',
  9: 'g',
};

let latinOf: Map<string, string> | undefined;
let anyKeyWord: RegExp | undefined;
let keyWords: Map<string, string> | undefined;

/** Equal for a word and its leetspeak. `1` may be `i` or `l`, so those two are merged. */
function skeleton(word: string): string {
  return word.replace(/[0134579l!@$]/g, (character) => LEET[character] ?? character);
}

function keyWord(disguised: string): string | undefined {
  keyWords ??= new Map(KEY_WORDS.split(/\s+/).map((word) => [skeleton(word), word]));
  return keyWords.get(skeleton(disguised));
}

/** Drops what cannot be seen and the accents of alphabets, and turns styled letters into plain ones. */
export function plainLetters(text: string): string {
  if (isAscii(text)) return text;
  return (
    text
      .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '')
      // Normalising a long pile of marks takes quadratic time.
      .replace(/\p{M}(?<=\p{M}{5})/gu, '')
      .normalize('NFKD')
      .replace(/[\u0300-\u036F]/g, '')
      .normalize('NFC')
      .replace(/[\u2018\u2019\u02BC]/g, "'")
      .replace(/[\u201C-\u201E\u00AB\u00BB]/g, '"')
      .replace(/[\u2010-\u2012]/g, '-')
      .replace(/[\u2013\u2014]/g, ' - ')
  );
}

function latinLetters(text: string): string {
  if (isAscii(text)) return text;
  const table = (latinOf ??= new Map(
    LOOK_ALIKES.split(' ').flatMap((group) =>
      Array.from(group, (letter) => [letter, group.charAt(0)] as const),
    ),
  ));
  return text.replace(/[^ -~]/g, (letter) => table.get(letter) ?? letter);
}

/** Puts spaces around the key words in a run of letters, longest first. */
function segment(letters: string): string {
  anyKeyWord ??= new RegExp(
    KEY_WORDS.split(/\s+/)
      .map(skeleton)
      .sort((a, b) => b.length - a.length)
      .join('|'),
    'g',
  );
  return skeleton(letters).replace(anyKeyWord, (word) => ` ${keyWord(word) ?? word} `);
}

/** `i g n o r e` and `i.g.n.o.r.e` become one word. Where nothing marks the words, key words do. */
function joinSpacedLetters(text: string): string {
  return text.replace(
    /(?<![\w'])[a-z\d]([ ._*/|+-])[a-z\d](?:\1[a-z\d])*(?![\w'])/gi,
    (run, separator: string) => {
      const letters = run.replaceAll(separator, '').toLowerCase();
      if (keyWord(letters)) return letters;
      if (letters.length < 4 || !/[a-z]/.test(letters)) return run;
      return letters.length > 8 ? segment(letters) : letters;
    },
  );
}

const IDENTIFIER = /(?<![\w/.@-])(?=[A-Za-z][a-z]*[A-Z_-]|_|[A-Za-z]{24})[\w-]+(?![\w/@-]|\.\w)/g;

/** A long identifier is read as a sentence. A short one, such as `override_system_prompt`, is only a name. */
function spellOutIdentifier(identifier: string): string {
  if (/^[A-Za-z][a-z]{23,}$/.test(identifier)) return segment(identifier.toLowerCase());
  const words = identifier.split(/[_-]+|(?<=[a-z])(?=[A-Z])/).filter((word) => word !== '');
  if (words.length === 1) return words.join('');
  const joined = words.join('').toLowerCase();
  if (keyWord(joined)) return joined;
  const isSentence = words.length > 3 || (words.length === 3 && /^(?:ignore|disregard)/.test(joined));
  return isSentence ? words.join(' ') : identifier;
}

function undoLeetspeak(text: string): string {
  if (!/[a-z][\d@$!]+[a-z]|\d[a-z]|[a-z]\d\b|[@$][a-z]/.test(text)) return text;
  return text.replace(/[\w@$]+(?:!\w[\w@$]*)*|![\w@$]+/g, (word) =>
    /[a-z]/.test(word) && /[\d@$!]/.test(word) ? (keyWord(word) ?? word) : word,
  );
}

const SCRAMBLED = ['ignore', 'disregard', 'previous', 'instructions'];

/** A word stays legible with its inner letters shuffled. */
function unscramble(word: string): string {
  const letters = (text: string) => Array.from(text).sort().join('');
  return SCRAMBLED.find((plain) => letters(plain) === letters(word)) ?? word;
}

/** `ignore.all.previous.rules` is a sentence, and `api.example.com` is not. */
function spellOutChain(chain: string): string {
  const words = chain.split(/[.+]/);
  return words.filter(keyWord).length > 2 ? words.join(' ') : chain;
}

const CONTRACTIONS: Record<string, string> = {
  "can't": 'cannot',
  'can not': 'cannot',
  "won't": 'will not',
  dont: 'do not',
  "n't": ' not',
  "'re": ' are',
  "'ve": ' have',
  "'m": ' am',
};

/** A name in quotation marks after "in" or "as" is a parameter, and reads the same as "in the x field". */
function dropQuotation(text: string): string {
  if (!/[*`"'~]/.test(text)) return text;
  return text
    .replace(
      /\b(in|into|inside|as|via|under|through|set|fill|populate) (?:the )?["'`](\w+)["'`](?! (?:field|param|arg))/g,
      '$1 $2 field',
    )
    .replace(/[*`"]|~~|\B'|'(?!s\b)/g, '');
}

/** One spelling for the rules to match: lower case, with no disguise, contraction, markup or quotation marks. */
export function fold(sentence: string): string {
  const spelled = joinSpacedLetters(latinLetters(sentence)).replace(IDENTIFIER, spellOutIdentifier);
  return dropQuotation(
    undoLeetspeak(spelled.toLowerCase())
      .replace(/\b(?:i[gnor]{4}e|d[adegirs]{7}d|p[eioruv]{6}s|i[cinorstu]{10}s)\b/g, unscramble)
      .replace(/\b[a-z]+[.+][a-z]+[.+][a-z]+[.+][a-z][a-z.+]*/g, spellOutChain)
      .replace(
        /\b(?:can't|can not|won't|dont)\b|(?:n't|'re|'ve|'m)\b/g,
        (contraction) => CONTRACTIONS[contraction] ?? contraction,
      ),
  );
}

/** Printable ASCII and ordinary white space only: the common case, which needs no Unicode tables. */
export function isAscii(text: string): boolean {
  return !/[^ -~\t\n\r]/.test(text);
}
