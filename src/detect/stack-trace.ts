import { clip } from '../model/text.js';

export interface StackTrace {
  language: string;
  /** The line that gave it away. */
  excerpt: string;
}

/** One frame in each runtime's own layout. A bare `file:line`, as in a parser's message, is not a frame. */
const FRAMES: readonly (readonly [language: string, frame: RegExp])[] = [
  [
    'Node',
    /(?:^|\s)at (?:async |new )?[\w$.<>#]{1,200}(?: \[as [\w$]{1,80}\])? \((?:node:[\w/]{1,100}|[^\n]{1,300}?\.[cm]?[jt]sx?(?:\?[\w=&.]{1,60})?):\d+:\d+\)/,
  ],
  [
    'Node',
    /(?:^|\n|\s\s)at (?:async )?(?:node:[\w/]{1,100}|(?:file:|\/|[A-Z]:\\)[^\n]{1,300}?\.[cm]?[jt]sx?):\d+:\d+/,
  ],
  ['Python', /Traceback \(most recent call last\):|File "[^"\n]{1,300}", line \d+, in [\w<]/],
  [
    'Java',
    /(?:^|\s)at [\w$.@/<>-]{1,300}\((?:[\w$]{1,100}\.(?:java|kt|scala|groovy|clj):\d+|Native Method|Unknown Source)\)/,
  ],
  [
    'Go',
    /goroutine \d+ \[[\w ,]{1,60}\]:|\.go:\d+ \+0x[\da-f]+|\n\t\S{1,300}\.go:\d+\n\S{1,300}\n\t\S{1,300}\.go:\d+/,
  ],
  [
    '.NET',
    /(?:^|\s)at [A-Z][\w.`<>+|$[\],]{1,300}\([^()\n]{0,300}\) in [^\n]{1,300}?:line \d+|(?: {3}at [A-Z]\w{0,80}\.[\w.`<>+|$[\],]{1,300}\([^()\n]{0,300}\)\r?\n?){2}|--- End of (?:inner exception )?stack trace/,
  ],
  [
    'Rust',
    /panicked at [^\n]{0,300}?\.rs:\d+|[Ss]tack backtrace:\s{1,20}0: |\d: [\w<][^\n]{1,300}\n {1,20}at \S{1,300}\.rs:\d+/,
  ],
  ['Ruby', /\.rb:\d+:in [`'][^\n']{1,200}'/],
  ['PHP', /#\d{1,4} [^\n]{1,300}?\.php\(\d+\): |Stack trace:\s{1,20}#0 /],
];

/** A trace inside serialised JSON has its line breaks and quotation marks escaped, perhaps more than once. */
function unescapeJson(text: string): string {
  const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '/': '/' };
  return text.replace(/\\{1,4}([nrt"/])/g, (whole, letter: string) => escapes[letter] ?? whole);
}

function lineAt(text: string, index: number): string {
  const start = Math.max(text.lastIndexOf('\n', index) + 1, index - 80);
  const end = text.indexOf('\n', index);
  return clip(text.slice(start, end === -1 ? undefined : end).trim(), 200);
}

function firstFrame(text: string): StackTrace | undefined {
  for (const [language, frame] of FRAMES) {
    const match = frame.exec(text);
    if (match) return { language, excerpt: lineAt(text, match.index + match[0].search(/\S/)) };
  }
  return undefined;
}

/** Finds a stack trace of Node, Python, Java, Go, .NET, Rust, Ruby or PHP, also inside serialised JSON. */
export function findStackTrace(text: string): StackTrace | undefined {
  // Unescaping would spoil a Windows path such as C:\new, so such a text is also read as it stands.
  const unescaped = unescapeJson(text);
  return firstFrame(unescaped) ?? (unescaped === text ? undefined : firstFrame(text));
}
