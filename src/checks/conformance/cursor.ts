import { notApplicable, type Judgement, type Observation } from '../../model/check.js';
import type { Exchange } from '../../model/exchange.js';
import { LIST_NAMES } from '../../model/inventory.js';
import { asString } from '../../model/json.js';
import type { DiscoveredServer, Scenario } from '../../model/scenario.js';
import { LISTS } from '../../protocol/lists.js';
import { NEXT_CURSOR, PAGE, PageWalk } from '../../protocol/paging.js';
import { resultOf, succeeded } from '../../protocol/replies.js';
import { CODES } from '../../protocol/versions.js';
import { unexpected } from '../judging.js';
import { stock } from '../stock.js';
import { listAskedFor } from './lists.js';
import { defineConformanceCheck, judgeReplies, unlessError } from './rule.js';

const paginatedList = (server: DiscoveredServer) =>
  LIST_NAMES.find((name) => Boolean(asString(server.pages[name][0]?.nextCursor)));

const inventedCursor: Scenario = {
  name: 'invented-cursor',
  steps({ server, wire }) {
    const list = paginatedList(server) ?? LIST_NAMES.find((name) => server.pages[name].length > 0);
    if (!list) return notApplicable('The server has no list.');
    const { method } = LISTS[list];
    return [
      wire.request(
        method,
        { cursor: 'mcp-probe-no-such-cursor' },
        { label: `${method} with an invented cursor` },
      ),
    ];
  },
};

const reusedCursor: Scenario = {
  name: 'reused-cursor',
  *steps({ server, wire }) {
    const list = paginatedList(server);
    if (!list) return notApplicable('No list has a second page.');
    const { method } = LISTS[list];
    const [first] = yield [wire.request(method, undefined, { name: PAGE })];
    const cursor = asString(resultOf(first?.reply)?.nextCursor);
    if (cursor === undefined) return undefined;
    yield ['its own cursor', 'a cursor that was used before'].map((what) =>
      wire.request(method, { cursor }, { label: `${method} with ${what}`, references: [NEXT_CURSOR] }),
    );
    return undefined;
  },
};

function inventedCursorFault(exchange: Exchange, server: DiscoveredServer): Observation | undefined {
  const fault = unlessError(exchange, CODES.invalidParams);
  // The SDKs do not paginate, and ignore the cursor. Whoever issues cursors has written the code that reads them.
  const ignored = succeeded(exchange.reply) && !paginatedList(server);
  return fault && stock({ ...fault, severity: 'low' }, ignored && 'all');
}

/** A walk of the pages ends at its first fault, so only the last one can have any. */
function walkFaults(pages: Exchange[]): Judgement {
  const list = listAskedFor(pages[0]);
  const followed = resultOf(pages.at(-2)?.reply)?.nextCursor;
  // Servers whose language has no null end a list with an empty cursor.
  if (!list || followed === undefined || followed === '') return notApplicable('No list has a second page.');
  return judgeReplies(pages.slice(-1), (last) => {
    const loops = new PageWalk(list, pages).next === 'repeats';
    if (succeeded(last.reply) && !loops) return undefined;
    const fault = unexpected(
      last,
      'the next page',
      loops ? 'a page and a cursor that it had sent before' : undefined,
    );
    return { ...fault, pointer: '/nextCursor', severity: 'medium' };
  });
}

export const cursor = defineConformanceCheck({
  id: 'cursor',
  severity: 'medium',
  title: 'Pagination cursors are mishandled',
  rule: 'Following the cursors of a list leads to an error or back to a page that came before. Low: a cursor works only once, or an invented one gets anything but error -32602. A server without pages that ignores the cursor is info.',
  why: 'A client with a stale cursor takes the wrong page for the right one, and a client that retries a page loses the rest of the list.',
  fix: 'Let a cursor name a position that can be asked for again, and answer any other with -32602.',
  spec: '2026-07-28/server/utilities/pagination#error-handling',
  scenarios: ['listing', inventedCursor, reusedCursor],
  judge({ trace, server }) {
    if (trace.name.startsWith('listing:')) return walkFaults(trace.exchanges);
    if (trace.name === inventedCursor.name) {
      return judgeReplies(trace.exchanges, (exchange) => inventedCursorFault(exchange, server));
    }
    return judgeReplies(trace.exchanges.slice(1), (exchange) =>
      succeeded(exchange.reply)
        ? undefined
        : { ...unexpected(exchange, 'the next page'), pointer: '/nextCursor', severity: 'low' },
    );
  },
});
