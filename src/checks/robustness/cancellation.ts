import { defineLiveCheck, specLink } from '../../model/check.js';
import type { RequestId, Step } from '../../model/exchange.js';
import type { DiscoveredServer, Scenario, ScenarioContext } from '../../model/scenario.js';
import { isAnswered, succeeded } from '../../protocol/replies.js';
import { unexpected } from '../judging.js';
import { judgeLast } from './judge-last.js';

/** Modern HTTP has no cancel notification: the client closes the response. */
function cancelsByClosing({ era, transport }: DiscoveredServer): boolean {
  return era === 'modern' && transport === 'http';
}

function cancelling({ server, wire }: ScenarioContext, variant: string): Step[] {
  const id = wire.nextId();
  const cancel = (requestId: RequestId) =>
    wire.notification(
      'notifications/cancelled',
      { requestId },
      { label: `the cancellation of ${describe(variant)}` },
    );
  if (variant === 'unknown') return [cancel(id)];
  if (variant === 'finished') return [wire.request('tools/list', undefined, { id }), cancel(id)];
  const label = 'a request that is then cancelled';
  const request = wire.request('tools/list', undefined, { id, label, expect: 'abandon' });
  if (cancelsByClosing(server)) return [request];
  // Only stdio keeps the two in order. Overlapped on HTTP, they would give another outcome on each run.
  return [{ ...request, overlap: server.transport === 'stdio' }, cancel(id)];
}

function describe(variant: string): string {
  return `${variant === 'unknown' ? 'an' : 'a'} ${variant} request`;
}

const cancellations: Scenario = {
  name: 'cancellation',
  disruptive: true,
  variants: (server) => (cancelsByClosing(server) ? ['live'] : ['live', 'finished', 'unknown']),
  steps: (context, variant) => [
    ...cancelling(context, variant),
    context.wire.request('tools/list', undefined, {
      label: `a listing after cancelling ${describe(variant)}`,
    }),
  ],
};

export const cancellation = defineLiveCheck({
  id: 'cancellation',
  aliases: ['ROB-006'],
  suite: 'robustness',
  severity: 'high',
  title: 'A cancellation breaks later requests',
  rule:
    'After a live, a finished or an unknown request is cancelled, a listing that worked before fails or goes ' +
    'unanswered. The cancelled request itself may be answered or not. If the server dies, server-crash names the scenario.',
  why: 'Clients cancel whenever a user presses stop or a timeout passes, and the cancellation often crosses the reply.',
  fix: 'Stop only the request that the cancellation names, and ignore one whose id is unknown or already answered.',
  spec: specLink('2026-07-28/basic/patterns/cancellation#behavior-requirements'),
  scenarios: [cancellations],
  judge: ({ trace, server }) =>
    judgeLast(trace, (exchange) => {
      const listedBefore = server.pages.tools.length > 0;
      if (listedBefore ? succeeded(exchange.reply) : isAnswered(exchange.reply)) return [];
      // A server without tools may turn the listing down with a bare status, as it did before.
      if (!listedBefore && exchange.reply.kind === 'status') return [];
      return [unexpected(exchange, listedBefore ? 'a result' : 'an answer')];
    }),
});
