/** The offset after the string that opens at `start`. */
function pastString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** The offset after the comment that opens at `start`; undefined if none does, or it is never closed. */
function pastComment(text: string, start: number): number | undefined {
  if (text.startsWith('//', start)) {
    const end = text.indexOf('\n', start);
    return end === -1 ? text.length : end;
  }
  const end = text.startsWith('/*', start) ? text.indexOf('*/', start + 2) : -1;
  return end === -1 ? undefined : end + 2;
}

/** The text with its comments and trailing commas blanked. Any other fault stays, for `JSON.parse` to refuse. */
export function strictJson(text: string): string {
  const units = Buffer.from(text, 'utf16le');
  const blank = (from: number, to: number) => units.fill(' ', 2 * from, 2 * to, 'utf16le');
  let previous = '';
  /** The offset of a comma that only blanks and comments have followed. */
  let comma: number | undefined;
  for (let at = 0; at < text.length;) {
    const character = text.charAt(at);
    if (character === '/') {
      const end = pastComment(text, at);
      if (end === undefined) break;
      blank(at, end);
      at = end;
    } else if (' \t\r\n'.includes(character)) {
      at++;
    } else {
      if (comma !== undefined && ']}'.includes(character)) blank(comma, comma + 1);
      comma = character === ',' && previous !== '[' && previous !== '{' ? at : undefined;
      previous = character;
      at = character === '"' ? pastString(text, at) : at + 1;
    }
  }
  return units.toString('utf16le');
}
