import type { Subject } from '../model/finding.js';
import { pointerKeys } from '../model/json.js';
import { lineFinder } from './offsets.js';

const LISTS: Partial<Record<Subject['kind'], [list: string, identifier: string]>> = {
  tool: ['tools', 'name'],
  prompt: ['prompts', 'name'],
  resource: ['resources', 'uri'],
  'resource-template': ['resourceTemplates', 'uriTemplate'],
};
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[^]*?\*\/|[{}[\]]|[^\s"{}[\],:/]+/g;

/** A JSON value by where it is written. */
interface Place {
  /** Of its key, if it has one. */
  offset: number;
  start: number;
  /** The value's first token. */
  token: string;
  /** Both are filled in when first needed. */
  members?: Map<string, Place>;
  itemsByName?: Map<string | undefined, Place>;
}

/** The values that stand side by side from `start` to the bracket that closes them. */
function valuesFrom(text: string, start: number): Place[] {
  const values: Place[] = [];
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let match; depth >= 0 && (match = TOKEN.exec(text));) {
    const [token] = match;
    if (token === '}' || token === ']') depth--;
    else if (depth === 0 && !token.startsWith('/'))
      values.push({ offset: match.index, start: match.index, token });
    if (token === '{' || token === '[') depth++;
  }
  return values;
}

function stringAt(place: Place | undefined): string | undefined {
  return place?.token.startsWith('"') ? (JSON.parse(place.token) as string) : undefined;
}

function readMembers(text: string, { start, token }: Place): Map<string, Place> {
  const values = token === '{' || token === '[' ? valuesFrom(text, start + 1) : [];
  if (token === '[') return new Map(values.map((value, index) => [String(index), value]));
  const members = new Map<string, Place>();
  for (let index = 0; index < values.length; index += 2) {
    const [key, value] = [values[index], values[index + 1]];
    if (key && value) members.set(stringAt(key) ?? '', { ...value, offset: key.start });
  }
  return members;
}

export type CaptureLocator = (server: string, subject: Subject, pointer: string) => number;

/** Finds lines in a captured JSON file. It reads only the objects that a pointer passes through. */
export function captureLocator(text: string): CaptureLocator {
  const [top] = text.trimEnd().includes('\n') ? valuesFrom(text, 0) : [];
  if (!top) return () => 1;
  const lineAt = lineFinder(text);
  const membersOf = (place: Place) => (place.members ??= readMembers(text, place));
  const member = (place: Place | undefined, key: string) => place && membersOf(place).get(key);

  const itemNamed = (list: Place | undefined, identifier: string, name: string): Place | undefined => {
    if (!list) return undefined;
    // Reversed, so that the first of two items with one name is kept.
    list.itemsByName ??= new Map(
      [...membersOf(list).values()].reverse().map((item) => [stringAt(member(item, identifier)), item]),
    );
    return list.itemsByName.get(name);
  };

  /** As far as the pointer leads: a finding about a missing key belongs on the object that lacks it. */
  const follow = (from: Place, pointer: string): Place => {
    let place = from;
    for (const key of pointerKeys(pointer)) {
      const next = member(place, key);
      if (!next) break;
      place = next;
    }
    return place;
  };

  return (serverName, { kind, name }, pointer) => {
    const body = member(top, 'result') ?? top;
    const fleet = member(body, 'servers');
    const server = itemNamed(fleet, 'name', serverName) ?? member(fleet, '0') ?? body;
    if (kind === 'instructions') return lineAt(follow(server, '/instructions').offset);
    const [list, identifier = 'name'] = LISTS[kind] ?? [];
    const items = server.token === '[' ? server : member(server, list ?? '');
    const entry = list === undefined ? undefined : itemNamed(items, identifier, name);
    const subject = entry ?? server;
    const place = entry || kind === 'server' ? follow(subject, pointer) : subject;
    return lineAt(
      (place === subject ? (member(subject, entry ? identifier : 'name') ?? subject) : place).offset,
    );
  };
}
