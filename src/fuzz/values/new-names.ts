// The names of the things that a run creates. Each is new, so that none is taken by what an earlier run left.
import { MARK } from '../inert-text.js';

const DIGITS = 7;
const ANY_NEW_NAME = new RegExp(`${MARK}x[\\da-z]{${DIGITS}}`, 'g');

function nameFor(number: number): string {
  return `${MARK}x${number.toString(36).padStart(DIGITS, '0').slice(-DIGITS)}`;
}

/** Stands for a new name until a call is sent. */
export const NEW_NAME = nameFor(0);

/** Hands out names. `start` differs from run to run, on purpose. */
export function newNames(start: number): () => string {
  let next = start;
  return () => nameFor(++next);
}

/** Replaces each new name in a text, and the same one in the same way every time. */
export function renamer(newName: () => string): (text: string) => string {
  const renamed = new Map<string, string>();
  return (text) =>
    text.replace(ANY_NEW_NAME, (name) => {
      const other = renamed.get(name) ?? newName();
      renamed.set(name, other);
      return other;
    });
}

/** Numbers them from 1, so that a finding reads the same on every run. */
export function steadyNames(): (text: string) => string {
  return renamer(newNames(0));
}
