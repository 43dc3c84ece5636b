// What read tools show of a server's state, and whether that changed between two moments.
import { wordSet, wordsOf } from '../../detect/words.js';
import { skipped } from '../../model/check.js';
import { addTo, groupBy } from '../../model/collections.js';
import type { Exchange, Reply, Step, Trace } from '../../model/exchange.js';
import { isArray, isObject } from '../../model/json.js';
import type { ToolCall, Wire } from '../../model/scenario.js';
import { isAnswered } from '../../protocol/replies.js';
import { jsonIn } from '../../protocol/result-values.js';
import { toolNameOf } from './calls.js';
import { structuredOf, textsOf, worked } from '../../protocol/tool-results.js';

const MOST_READERS = 3;
const LABEL_LENGTH = 40;

/** What a sound server may change on any call. */
const BOOKKEEPING = wordSet(`
  time timestamp date at ts updated modified changed touched accessed seen mtime atime ctime birthtime age ago
  elapsed duration uptime version versions revision revisions rev etag generation seq sequence history log logs
  audit activity events changelog views reads hits access requests calls attempts cursor`);

const MOMENT =
  /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)?|\b\d\d?:\d\d:\d\d\b|\b1\d{9}(?:\d{3}|\.\d{1,9})?\b|\b\d{1,9}(?:\.\d{1,9})? ?(?:ms|s|seconds?|minutes?)\b/g;

export const NO_READER = skipped(
  'No allowed read tool shows what the call changes. Allow one, with --allow-read-only or --allow-tool NAME.',
  'needs-option',
);

/** The values at each place. Items of a list share their places, so that their order does not count. */
type Facts = Map<string, string[]>;

/** One reader at one moment. It is read twice, to learn what changes by itself. */
interface View {
  tool: string;
  facts: Facts;
  restless: string[];
  works: boolean;
}

export interface Change {
  /** The read tool that shows it. */
  tool: string;
  /** The tool worked before, and now refuses. */
  vanished: boolean;
  places: string[];
}

function isBookkeeping(label: string): boolean {
  return wordsOf(label).some((word) => BOOKKEEPING.has(word));
}

function addText(facts: Facts, place: string, text: string): void {
  const value = jsonIn(text);
  if (value !== undefined) return addValue(facts, place, value);
  let inHistory = false;
  for (const line of text.replace(MOMENT, '').split('\n')) {
    const label = /^([^:]*):/.exec(line.slice(0, LABEL_LENGTH))?.[1];
    const isHeading = line.startsWith('#') || line.replaceAll('*', '').trimEnd().endsWith(':');
    if (isHeading) inHistory = isBookkeeping(line);
    if (!inHistory && !isBookkeeping(label ?? '')) addTo(facts, `${place}/${label ?? line}`, line);
  }
}

function addValue(facts: Facts, place: string, value: unknown): void {
  if (typeof value === 'string') addText(facts, place, value);
  else if (isArray(value)) for (const item of value) addValue(facts, place, item);
  else if (isObject(value)) {
    for (const [key, field] of Object.entries(value))
      if (!isBookkeeping(key)) addValue(facts, `${place}/${key}`, field);
  } else addTo(facts, place, JSON.stringify(value).replace(MOMENT, ''));
}

function factsOf(reply: Reply): Facts {
  const facts: Facts = new Map();
  if (worked(reply)) addValue(facts, '', structuredOf(reply) ?? textsOf(reply));
  for (const values of facts.values()) values.sort();
  return facts;
}

function differences(a: Facts, b: Facts): string[] {
  const places = new Set([...a.keys(), ...b.keys()]);
  return [...places].filter((place) => a.get(place)?.join('\n') !== b.get(place)?.join('\n'));
}

function viewOf([first, second]: Exchange[]): View | undefined {
  if (!first || !second || !isAnswered(first.reply) || !isAnswered(second.reply)) return undefined;
  const works = worked(first.reply);
  if (works !== worked(second.reply)) return undefined;
  const facts = factsOf(first.reply);
  return { tool: toolNameOf(first.step), facts, restless: differences(facts, factsOf(second.reply)), works };
}

/** The readers that show state, and not a record of calls. */
export function usable(readers: ToolCall[]): ToolCall[] {
  const isRecord = (word: string) => /^(?:history|logs?|audit|activity|changelog|metrics|usage)$/.test(word);
  return readers.filter(({ tool }) => !wordsOf(tool.name).some(isRecord)).slice(0, MOST_READERS);
}

/** The steps that look at the state at a named moment. */
export function look(wire: Wire, readers: ToolCall[], moment: string): Step[] {
  return [...readers, ...readers].map(({ tool, arguments: input }, index) =>
    wire.call(tool, input, { name: `${moment}:${index % readers.length}`, label: 'a look at the state' }),
  );
}

function viewsAt({ exchanges }: Trace, moment: string): Map<string, View | undefined> {
  const byReader = groupBy(exchanges, ({ step: { name = '' } }) =>
    name.startsWith(`${moment}:`) ? name.slice(moment.length) : undefined,
  );
  return new Map([...byReader].map(([reader, reads]) => [reader, viewOf(reads)]));
}

/** What changed from one moment to another; undefined if no reader gave a steady view of both. */
export function changesBetween(trace: Trace, from: string, to: string): Change[] | undefined {
  const later = viewsAt(trace, to);
  const compared = [...viewsAt(trace, from)].flatMap(([reader, before]): Change[] => {
    const after = later.get(reader);
    if (!before || !after) return [];
    const restless = new Set([...before.restless, ...after.restless]);
    const steady = (place: string) => !restless.has(place);
    const known = [...before.facts.keys(), ...after.facts.keys()];
    if (restless.size > 0 && !known.some(steady)) return [];
    const places = differences(before.facts, after.facts).filter(steady);
    return [{ tool: before.tool, vanished: before.works && !after.works, places }];
  });
  return compared.length > 0 ? compared.filter(({ places }) => places.length > 0) : undefined;
}
