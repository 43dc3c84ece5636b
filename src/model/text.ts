/** Controls, format characters, line separators, lone surrogates and fillers: whatever a reader cannot see. */
const INVISIBLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function escapeCharacter(character: string): string {
  return SHORT_ESCAPES[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16).toUpperCase()}}`;
}

/** One line in which every invisible character is spelled out, so that it can neither hide nor act. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escapeCharacter);
}

/** Cuts to at most `length` code units, never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 3).replace(/[\uD800-\uDBFF]$/, '')}...`;
}

/** A server's words inside one of our messages: short, visible and in quotation marks. */
export function quote(text: string, length = 120): string {
  return `"${visible(clip(text, length))}"`;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : many}`;
}

/** 20000 as 20,000, without loading locale data. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b and c", or "a, b and 5 more" past `most` items. */
export function listOf(items: readonly string[], most = 5, conjunction = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1) ?? ''}`;
}

export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** ` Did you mean "x"?` for the nearest candidate, or nothing when none is near. */
export function suggestion(typed: string, candidates: Iterable<string>): string {
  const fold = (text: string) => text.slice(0, 100).toLowerCase().replace(/[-_]/g, '');
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(fold(typed).length / 3)) + 1;
  for (const candidate of candidates) {
    const distance = editDistance(fold(typed), fold(candidate));
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best === undefined ? '' : ` Did you mean ${quote(best)}?`;
}

/** `*` matches anything, and so does a pattern that is left out. */
export function matchesWildcard(pattern: string | undefined, name: string): boolean {
  if (pattern === undefined) return true;
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return name === first;
  let from = first.length;
  for (const part of parts)
    from = name.includes(part, from) ? name.indexOf(part, from) + part.length : Infinity;
  return name.startsWith(first) && name.endsWith(last) && from <= name.length - last.length;
}
