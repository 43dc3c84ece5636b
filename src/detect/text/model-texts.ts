import type { Subject } from '../../model/finding.js';
import { LIST_NAMES, type Inventory, type ListName } from '../../model/inventory.js';
import { isArray, isObject, pointerTo } from '../../model/json.js';
import { memoizeWork, type Work } from '../../model/work.js';

/** A place where a server wrote something. */
interface Place {
  subject: Subject;
  pointer: string;
}

export interface TextMatch<Found> extends Place {
  text: string;
  /** The text is a key, such as a parameter's name, and the pointer leads to its value. */
  isKey: boolean;
  /** Never empty. */
  found: Found[];
}

export const SUBJECT_KINDS: Record<ListName, Subject['kind']> = {
  tools: 'tool',
  prompts: 'prompt',
  resources: 'resource',
  resourceTemplates: 'resource-template',
};

function roots(server: Inventory): (Place & { value: unknown })[] {
  const own: Subject = { kind: 'server', name: '' };
  return [
    { subject: { kind: 'instructions', name: '' }, pointer: '', value: server.instructions },
    { subject: own, pointer: '/identity', value: server.identity },
    ...LIST_NAMES.flatMap((list) =>
      server[list].map(({ name, definition }) => ({
        subject: { kind: SUBJECT_KINDS[list], name },
        pointer: '',
        value: definition,
      })),
    ),
    ...server.nameless.map(({ list, value }) => ({ subject: own, pointer: `/${list}`, value })),
  ];
}

/** Calls `read` for every string and key in the value, with the way to it. */
function eachText(value: unknown, path: string[], read: (text: string, isKey: boolean) => void): void {
  if (typeof value === 'string') return read(value, false);
  if (!isArray(value) && !isObject(value)) return;
  for (const key of Object.keys(value)) {
    path.push(key);
    if (!isArray(value)) read(key, true);
    eachText((value as Record<string, unknown>)[key], path, read);
    path.pop();
  }
}

/** Schemas repeat themselves, and several checks read them, so the distinct texts are gathered once. */
const distinctTexts = memoizeWork(function* (server: Inventory) {
  const texts = new Set<string>();
  for (const { value } of roots(server)) {
    eachText(value, [], (text) => texts.add(text));
    yield;
  }
  return texts;
});

/**
 * Runs a detector over everything a model may read: the instructions, and every string and key of every
 * entry. No field is trusted, since clients hand schemas to the model whole, unknown keywords included.
 */
export function* searchTexts<Found>(
  server: Inventory,
  detect: (text: string) => Found[],
): Work<TextMatch<Found>[]> {
  const findings = new Map<string, Found[]>();
  for (const text of yield* distinctTexts(server)) {
    const found = detect(text);
    if (found.length > 0) findings.set(text, found);
    yield;
  }
  if (findings.size === 0) return [];
  const matches: TextMatch<Found>[] = [];
  for (const { subject, pointer, value } of roots(server)) {
    const path: string[] = [];
    eachText(value, path, (text, isKey) => {
      const found = findings.get(text);
      if (found) matches.push({ subject, pointer: pointerTo(pointer, ...path), text, isKey, found });
    });
    yield;
  }
  return matches;
}

/** How a message begins that is about this text. */
export function nameOfText({ subject, pointer, isKey }: TextMatch<unknown>): string {
  if (subject.kind === 'instructions') return "The text of the server's instructions";
  if (isKey) return 'A property name';
  const field = /\/(name|title|description|default|enum|examples)(?:\/\d+)?$/.exec(pointer)?.[1];
  if (field === 'enum') return 'An enum value';
  if (field === 'examples') return 'An example';
  return field === undefined ? 'A value' : `The ${field}`;
}
