import { IncompleteError, overLimit } from '../../model/errors.js';
import type { Exchange, Trace, WireEra } from '../../model/exchange.js';
import type { ListName } from '../../model/inventory.js';
import { asArray, isArray, type JsonObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Wire } from '../../model/scenario.js';
import { LISTS } from '../../protocol/lists.js';
import { describeReply, hasCode, resultOf } from '../../protocol/replies.js';
import { CODES } from '../../protocol/versions.js';
import { play, type Outcome } from './blame.js';
import { isUnauthorized, TOKEN_HINT } from './diagnose.js';
import type { Continuation, Player } from './player.js';

export interface Listing {
  outcome: Outcome;
  pages: JsonObject[];
  items: unknown[];
  /** Why the list may be missing entries. */
  gap?: IncompleteError;
  /** The gap is a fault of this list alone, and the audit may still finish. */
  tolerable?: boolean;
}

function pagesOf(exchanges: Exchange[]): JsonObject[] {
  return exchanges.map(({ reply }) => resultOf(reply)).filter((page) => page !== undefined);
}

type Move = { cursor: string } | 'too-many-pages' | 'repeats' | 'bad-cursor' | 'done';

/** The cursor to follow next, or why the walk ends. */
function nextMove(list: ListName, exchanges: Exchange[]): Move {
  const pages = pagesOf(exchanges);
  const cursors = pages.map(({ nextCursor }) => nextCursor);
  const cursor = pages.length === exchanges.length ? cursors.pop() : undefined;
  // The inventory names this limit.
  if (pages.reduce((sum, page) => sum + asArray(page[list]).length, 0) > LIMITS.tools) return 'done';
  if (typeof cursor !== 'string') return cursor ? 'bad-cursor' : 'done';
  // Some servers end with an empty cursor, and start over when they are sent it.
  if (cursors.includes(cursor)) return cursors.at(-1) === '' ? 'done' : 'repeats';
  return pages.length < LIMITS.pages ? { cursor } : 'too-many-pages';
}

/** A page that comes round again adds nothing. Twins within one page are kept, since they are a finding. */
function itemsOf(list: ListName, pages: JsonObject[]): unknown[] {
  if (pages.length === 1) return asArray(pages[0]?.[list]);
  return [...new Map(pages.map((page) => [JSON.stringify(page[list]), asArray(page[list])])).values()].flat();
}

function gapIn(
  list: ListName,
  { exchanges }: Trace,
  declared: boolean,
  timeoutMs: number,
): Pick<Listing, 'gap' | 'tolerable'> {
  const { method } = LISTS[list];
  const last = exchanges.at(-1)?.reply ?? { kind: 'silence' };
  const move = nextMove(list, exchanges);
  if (move === 'too-many-pages') return { gap: overLimit(`${method} goes on`, 'pages') };
  if (move === 'repeats' || move === 'bad-cursor') {
    const fault = move === 'repeats' ? 'repeats a cursor' : 'gives a cursor that is not a string';
    return {
      gap: new IncompleteError(`${method} ${fault}, so any later pages were not read.`),
      tolerable: true,
    };
  }
  if (isArray(resultOf(last)?.[list])) return {};
  if (isUnauthorized(last)) {
    const gap = new IncompleteError(`${method} needs authorization. ${TOKEN_HINT}`, 'needs-auth');
    return { gap, tolerable: list !== 'tools' };
  }
  const notOffered =
    exchanges.length === 1 &&
    last.http?.status !== 429 &&
    (!declared || (list === 'resourceTemplates' && hasCode(last, CODES.methodNotFound)));
  const endedByEmptyCursor = pagesOf(exchanges).at(-1)?.nextCursor === '' && last.kind === 'error';
  if (notOffered || endedByEmptyCursor) return {};
  const got = resultOf(last) ? `a result without a "${list}" array` : describeReply(last, { withText: true });
  const when = last.kind === 'silence' ? ` within --timeout (${timeoutMs / 1000} s)` : '';
  return {
    gap: new IncompleteError(`${method} got ${got}${when}, so that list was not read to the end.`),
    tolerable: list !== 'tools',
  };
}

/** Reads every page of one list. One that was not declared may be refused. */
export async function readList(
  player: Player,
  era: WireEra,
  wire: Wire,
  list: ListName,
  declared: boolean,
): Promise<Listing> {
  const { method } = LISTS[list];
  const more: Continuation = (exchanges) => {
    const move = nextMove(list, exchanges);
    return typeof move === 'object'
      ? [wire.request(method, move, { label: `a later page of ${method}` })]
      : [];
  };
  const steps = [wire.request(method)];
  const outcome = await play(
    player,
    { name: `listing:${list}`, era, connection: 'shared', steps },
    { more, sparing: true },
  );
  for (const frame of outcome.trace.frames) player.link.listed.spend(frame);
  const pages = pagesOf(outcome.trace.exchanges);
  return {
    outcome,
    pages,
    items: itemsOf(list, pages),
    ...gapIn(list, outcome.trace, declared, player.link.config.timeoutMs),
  };
}
