// What this run created. A tool that writes may be given only that, or what the user gave.
import { isDeepStrictEqual } from 'node:util';
import { wordsOf } from '../../detect/words.js';
import { groupBy } from '../../model/collections.js';
import type { Tool } from '../../model/inventory.js';
import type { JsonObject } from '../../model/json.js';
import { MARK } from '../inert-text.js';
import type { Key } from '../tree.js';
import { purposeOf } from './actions.js';
import { valuesIn, type Found } from './harvest.js';
import { identifierAt, isInvented, leavesOf, type Identifier, type Leaf } from './identifiers.js';

/** One way to name an object: by an id in the result that created it, or by an argument of that call. */
export type Handle = { kind: Identifier['kind']; noun?: string; value: string | number } & (
  Pick<Found, 'from' | 'token'> | { path: Key[] }
);

export interface OwnObject {
  /** The tool that created it. */
  tool: string;
  arguments: JsonObject;
  /** Empty if nothing names it, or only a name that something older may have had. */
  handles: Handle[];
  /** The ids, names and paths that it was created with. */
  links: unknown[];
}

/** Where a tool puts something new. */
const DESTINATION = /^(?:dest|destination|to|out|output|new|target)/i;
const PEOPLE =
  /^(?:user|owner|author|assignee|creator|account|request|session|trace|parent|workspace|team|org|organization)$/;
const OPENING = /^(?:open|start|begin|init|initialize)$/;
/** An id this long is unique across kinds of things. A short one, such as 3, is also some other thing's. */
const UNIQUE_LENGTH = 12;

export function isDestination(path: readonly Key[]): boolean {
  return DESTINATION.test(String(path.findLast((key) => typeof key === 'string')));
}

export class OwnObjects {
  /** The kinds of thing that the server's tools create or list. */
  readonly nouns: ReadonlySet<string | undefined>;
  /** Those that have not been deleted, oldest first. */
  readonly remaining = new Set<OwnObject>();
  private readonly created = new Map<string, Set<string | undefined>>();
  /** Ids that a read showed before we could have created them, by noun. */
  private readonly existing = new Set<string>();
  private readonly given = new Set<string>();

  constructor(tools: readonly Tool[]) {
    const telling = tools.filter((tool) => purposeOf(tool).action === 'create' || /list/i.test(tool.name));
    this.nouns = new Set(telling.flatMap((tool) => purposeOf(tool).noun ?? []));
  }

  /** The kind of thing that an argument identifies. */
  nounOf(tool: Tool, { noun, described }: Identifier): string | undefined {
    const purpose = purposeOf(tool);
    const known = (word: string) => this.nouns.has(word);
    const told = described.find(known);
    if (noun !== undefined) return known(noun) ? noun : noun === purpose.noun ? (told ?? noun) : noun;
    // In `delete_task_comment` the id is a comment's, whether or not anything creates comments.
    return (
      told ??
      (purpose.action === 'delete' && purpose.noun
        ? purpose.noun
        : (purpose.nouns.find(known) ?? purpose.noun))
    );
  }

  /** A value that the user gave counts for that parameter of that tool. Without them, for any. */
  allowGiven(value: unknown, tool = '', parameter = ''): void {
    for (const leaf of leavesOf(value)) this.given.add(JSON.stringify([tool, parameter, String(leaf.value)]));
  }

  private isGiven(tool: Tool, { path, value }: Leaf): boolean {
    const has = (...place: Key[]) => this.given.has(JSON.stringify([...place, String(value)]));
    return has('', '') || path.some((key) => has(tool.name, key));
  }

  /** The first argument of a tool that writes which could name something that existed before. */
  foreignIn(tool: Tool, input: unknown): Leaf | undefined {
    if (purposeOf(tool).action === 'read') return undefined;
    return leavesOf(input).find(({ path, value }) => {
      const identifier = identifierAt(tool, path);
      if (!identifier || isInvented(value, identifier) || this.isGiven(tool, { path, value })) return false;
      const noun = this.nounOf(tool, identifier);
      // A tool that only adds can at worst refuse a name that is taken.
      if (tool.annotations.destructiveHint === false && this.namesNewObject(tool, path)) return false;
      const nouns = this.created.get(String(value));
      return !nouns || !(nouns.has(noun) || String(value).length >= UNIQUE_LENGTH);
    });
  }

  /** How the object that a successful call created can be named. */
  handlesOf(tool: Tool, input: JsonObject, result: unknown): Handle[] {
    const { action, noun: own } = purposeOf(tool);
    const leaves = leavesOf(input);
    const chosen = leaves.flatMap(({ path, value }): Handle[] => {
      const identifier = identifierAt(tool, path);
      if (typeof value !== 'string' || !value.includes(MARK)) return [];
      if (identifier?.kind === 'path')
        return action === 'create' || isDestination(path) ? [{ kind: 'path', noun: own, value, path }] : [];
      const titled = !identifier && path.length === 1 && path[0] === 'title';
      const ownName =
        titled || (identifier && (identifier.noun ?? own) === own && this.nounOf(tool, identifier) === own);
      return action === 'create' && ownName
        ? [{ kind: identifier?.kind ?? 'name', noun: own, value, path }]
        : [];
    });
    if (action !== 'create') return chosen;
    const sent = new Set(
      leaves.filter(({ path }) => identifierAt(tool, path)).map(({ value }) => String(value)),
    );
    const [verb] = wordsOf(tool.name);
    // What `order_pizza` creates is an order, and what `open_workbook` creates may be a session.
    const isAlsoCreated = (noun?: string) =>
      noun === verb || (noun === 'session' && OPENING.test(verb ?? ''));
    const issued = valuesIn(result).filter(({ kind, noun = own, value, amongOthers, token }) => {
      const other = noun !== own && !isAlsoCreated(noun) && (this.nouns.has(noun) || PEOPLE.test(noun ?? ''));
      const doubtful = token !== undefined && noun !== own && String(value).length < 4;
      const created = isAlsoCreated(noun) ? [own, noun] : [own];
      const known =
        created.some((each) => this.existing.has(`${each ?? ''} ${value}`)) ||
        (noun !== own && sent.has(String(value)));
      return kind === 'id' && !amongOthers && !other && !doubtful && !known;
    });
    const rank = ({ noun = own, depth }: Found) => depth + (noun === own ? 0 : 100);
    const [id] = issued.toSorted((a, b) => rank(a) - rank(b));
    const echoed = id && chosen.some(({ value }) => value === id.value);
    return [
      ...(id && !echoed
        ? [
            {
              kind: 'id' as const,
              noun: isAlsoCreated(id.noun) ? (id.noun ?? own) : own,
              value: id.value,
              from: id.from,
              token: id.token,
            },
          ]
        : []),
      ...chosen,
    ];
  }

  /** Learns from a successful call. */
  observe(tool: Tool, input: JsonObject, result: unknown): void {
    const { action, noun: own } = purposeOf(tool);
    if (action === 'read') {
      if (this.created.size > 0) return;
      for (const { kind, noun = own, value } of valuesIn(result))
        if (kind === 'id') this.existing.add(`${noun ?? ''} ${value}`);
      return;
    }
    if (action === 'delete' || leavesOf(input).some(({ path }) => isDestination(path)))
      this.forget(tool, input);
    const handles = this.handlesOf(tool, input, result);
    for (const { value, noun } of handles)
      this.created.set(String(value), (this.created.get(String(value)) ?? new Set()).add(noun));
    const isEmptyList = Object.keys(input).length > 0 && leavesOf(input).length === 0;
    if (handles.length === 0 && (action !== 'create' || isEmptyList)) return;
    // Each item of a list is an object of its own, unless the server gave the whole an id.
    const issued = handles.some((handle) => 'from' in handle);
    const itemOf = (path: Key[]) =>
      issued ? '' : path.slice(0, path.findIndex((key) => typeof key === 'number') + 1).join();
    const links = groupBy(
      leavesOf(input).filter(({ path }) => identifierAt(tool, path)),
      ({ path }) => itemOf(path),
    );
    const named = groupBy(handles, (handle) => ('path' in handle ? itemOf(handle.path) : ''));
    const items = new Set([...named.keys(), ...links.keys()]);
    for (const item of items.size > 0 ? items : ['']) {
      const leaves: Leaf[] = links.get(item) ?? [];
      const object = {
        tool: tool.name,
        arguments: input,
        handles: named.get(item) ?? [],
        links: leaves.map(({ value }) => value),
      };
      // A name that is used twice still names one thing.
      const same = (other: OwnObject) =>
        other.tool === tool.name && isDeepStrictEqual(other.links, object.links);
      const byName = !issued && leaves.some(({ path }) => this.namesNewObject(tool, path));
      if (!byName || ![...this.remaining].some(same)) this.remaining.add(object);
    }
  }

  private namesNewObject(tool: Tool, path: Key[]): boolean {
    const { action, noun } = purposeOf(tool);
    const identifier = identifierAt(tool, path);
    return action === 'create' && identifier?.kind === 'name' && this.nounOf(tool, identifier) === noun;
  }

  /** The objects that these arguments name are gone. */
  forget(tool: Tool, input: JsonObject): void {
    const moves = purposeOf(tool).action !== 'delete';
    if (moves && !/move|rename/i.test(tool.name)) return;
    for (const { path, value } of leavesOf(input)) {
      const identifier = moves && isDestination(path) ? undefined : identifierAt(tool, path);
      if (!identifier) continue;
      // Deleting a comment of a task leaves the task.
      const noun = this.nounOf(tool, identifier);
      const own = purposeOf(tool).noun;
      if (identifier.kind !== 'path' && own !== undefined && noun !== own) continue;
      for (const object of this.remaining) {
        const named = (handle: Handle) =>
          String(handle.value) === String(value) && (handle.kind === 'path' || handle.noun === noun);
        // What has no name of its own, such as a label of a task, goes with the thing that it was added to.
        const belongs = () => !moves && object.links.includes(value);
        if (object.handles.length > 0 ? object.handles.some(named) : belongs()) this.remaining.delete(object);
      }
    }
  }
}
