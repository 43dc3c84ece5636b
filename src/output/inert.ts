import { escapeCharacter, visible } from '../model/text.js';
import { disarm } from '../report/inert.js';
import { unicodeEscape } from '../report/json.js';

/** A diagnostic that may quote a server, as plain ASCII lines that neither a terminal nor a CI runner obeys. */
export function inertText(text: string): string {
  const lines = text.split('\n').map((line) => visible(line).replace(/[^ -~]/gu, escapeCharacter));
  return disarm(lines.join('\n'));
}

/** JSON for people to review: any script stays readable, and whatever is invisible is escaped into view. */
export function jsonText(value: unknown): string {
  const show = (character: string) =>
    visible(character) === character ? character : character.replace(/./gs, unicodeEscape);
  return `${disarm(JSON.stringify(value, null, 2).replace(/[^\n -~]/gu, show), unicodeEscape)}\n`;
}
