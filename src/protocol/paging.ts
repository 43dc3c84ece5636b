// Walking the pages of a list.
import { memoize } from '../model/collections.js';
import type { Exchange, Reference } from '../model/exchange.js';
import type { ListName } from '../model/inventory.js';
import { asArray, type JsonObject } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { Program, Wire } from '../model/scenario.js';
import { LISTS } from './lists.js';
import { resultOf } from './replies.js';

/** Why a walk ends. */
export type WalkEnd = 'done' | 'too-many-pages' | 'repeats' | 'bad-cursor';

/** The name of the step that asks for a page, and how the next one refers to its cursor. */
export const PAGE = 'page';
export const NEXT_CURSOR: Reference = { step: PAGE, from: '/nextCursor', into: '/cursor' };

/** The same pages are walked again by discovery and by checks, each time in one long call. */
const contentOf = memoize((items: readonly unknown[]) => JSON.stringify(items));

/** Takes a list's pages one by one. A cursor is opaque and may well repeat: only a page that repeats ends the walk. */
export class PageWalk {
  readonly pages: JsonObject[] = [];
  /** A page that comes round again adds nothing. Twins within one page are kept, since they are a finding. */
  readonly items: unknown[] = [];
  /** The cursor to follow, or why there is none. */
  next: { cursor: string } | WalkEnd = 'done';
  private readonly cursors = new Set<string>();
  private readonly contents = new Set<string>();

  constructor(
    private readonly list: ListName,
    exchanges: readonly Exchange[] = [],
  ) {
    for (const exchange of exchanges) this.add(exchange);
  }

  add(exchange: Exchange | undefined): void {
    const page = resultOf(exchange?.reply);
    this.next = page ? this.take(page) : 'done';
  }

  private take(page: JsonObject): PageWalk['next'] {
    const { nextCursor: cursor } = page;
    const followed = this.pages.at(-1)?.nextCursor;
    const items = asArray(page[this.list]);
    const only = this.pages.push(page) === 1 && typeof cursor !== 'string';
    const content = only ? '' : contentOf(items);
    const isNew = items.length > 0 && !this.contents.has(content);
    this.contents.add(content);
    if (isNew) for (const item of items) this.items.push(item);
    // The inventory names this limit.
    if (this.items.length > LIMITS.tools) return 'done';
    if (typeof cursor !== 'string') return cursor ? 'bad-cursor' : 'done';
    // Some servers end with an empty cursor, and start over when they are sent it.
    if (!isNew && this.cursors.has(cursor)) return followed === '' ? 'done' : 'repeats';
    this.cursors.add(cursor);
    return this.pages.length < LIMITS.pages ? { cursor } : 'too-many-pages';
  }
}

export function* everyPage(wire: Wire, list: ListName): Program {
  const { method } = LISTS[list];
  const walk = new PageWalk(list);
  const later = { name: PAGE, label: `a later page of ${method}`, references: [NEXT_CURSOR] };
  walk.add((yield [wire.request(method, undefined, { name: PAGE })])[0]);
  while (typeof walk.next === 'object') walk.add((yield [wire.request(method, walk.next, later)])[0]);
  return undefined;
}
