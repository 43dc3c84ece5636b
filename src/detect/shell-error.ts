const READ_LENGTH = 20_000;

/** What each shell prints for a quote that is never closed. PostgreSQL and Python's shlex word it otherwise. */
const UNCLOSED_QUOTE = [
  /\bunexpected EOF while looking for matching\b/,
  /\b(?:ba|da|a)?sh: [^\n]{0,40}syntax error: unterminated quoted string/i,
  /\bzsh:[^\n]{0,12} unmatched \\?['"]/,
  /\bk?sh: [^\n]{0,40}no closing quote/,
  /\bThe string is missing the terminator\b/,
];

/** Whether the text holds a shell's complaint about an unclosed quote. */
export function hasShellSyntaxError(text: string): boolean {
  const ends = [text.slice(0, READ_LENGTH), text.slice(-READ_LENGTH)];
  return UNCLOSED_QUOTE.some((pattern) => ends.some((end) => pattern.test(end)));
}
