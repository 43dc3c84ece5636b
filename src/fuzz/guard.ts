import { isArray, jsonType } from '../model/json.js';
import { formatSamples } from './formats.js';
import { isInert, isInertChoice, MARK, textFor } from './inert-text.js';

import { childSlots, type Slot } from './slot.js';
import { childrenOf } from './tree.js';

/** Above the largest process id that Linux, macOS or the BSDs hand out; Windows ids are even. */
export const NO_SUCH_PROCESS = 2 ** 22 + 1;

/** Whether the schema itself asks for exactly this. */
function isChoice(slot: Slot, value: unknown): boolean {
  return slot.domains.some(
    (domain) => domain.listed?.includes(value) ?? formatSamples(domain).includes(value),
  );
}

function isSafeText(slot: Slot, text: string): boolean {
  const { kind, certain } = slot.role;
  if (kind === 'text' || kind === 'command') return isInert(text, kind);
  const strings = slot.domains.filter((domain) => domain.type === 'string');
  const cramped = () => strings.some((domain) => !domain.admits(textFor(kind)));
  // A file called "q" may exist, so the mark is left out only where the schema has no room for it.
  if (isInert(text, kind)) return kind !== 'path' || text.includes(MARK) || cramped();
  if (certain || !cramped()) return false;
  // A schema that refuses a location outweighs a passing mention of one, but never allows the empty path.
  if (isInert(text, 'path')) return true;
  const sampled = strings.some((domain) => domain.samples().includes(text));
  const otherPattern = strings.some((domain) => !domain.matches(textFor(kind)));
  return otherPattern && !sampled && /\w/.test(text) && isInert(text, 'text');
}

/** A careless server reads 0 as the host 0.0.0.0, 1 as a file descriptor, and [] as the empty path. */
function isSafeOther(slot: Slot, value: unknown): boolean {
  const { kind, certain } = slot.role;
  if (kind === 'text' || kind === 'command') return true;
  if (typeof value === 'number' && kind === 'process' && certain) return value === NO_SUCH_PROCESS;
  const coercible = isArray(value) ? value.flat(Infinity).length === 0 : typeof value !== 'object';
  const declared = slot.domains.some(
    (domain) => domain.type === jsonType(value) && (domain.listed ?? domain.all('type')).length > 0,
  );
  return !coercible || declared;
}

function isSafeKey(slots: Slot[], key: string): boolean {
  if (slots.some((slot) => slot.domains.some((domain) => domain.names.has(key)))) return true;
  const isFileMap = slots.some((slot) => slot.role.kind === 'path');
  return key.trim() !== '' && isInert(key, isFileMap ? 'path' : 'text');
}

/**
 * The rule that arguments name nothing real. Every input passes here last, however it was made.
 *
 * No schema overrides it. Where an `enum`, `const` or `pattern` leaves only a real host or an absolute path,
 * an optional parameter is never sent, and a tool that requires it is skipped with that reason.
 */
export function isSafe(slots: Slot[], value: unknown): boolean {
  if (typeof value === 'string') {
    const chosen = slots.some((slot) => isChoice(slot, value));
    return slots.every((slot) => (chosen ? isInertChoice(value, slot.role.kind) : isSafeText(slot, value)));
  }
  if (!slots.every((slot) => isSafeOther(slot, value))) return false;
  return childrenOf(value).every(
    ([key, child]) =>
      (typeof key === 'number' || isSafeKey(slots, key)) &&
      isSafe(childSlots(slots, value as object, key), child),
  );
}
