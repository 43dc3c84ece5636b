import type { HttpReply, Reply, WireTransport } from '../model/exchange.js';
import type { Delivery, Failure } from './channel.js';
import { LONG_GRACE_MS } from './pace.js';
import type { Pending } from './pending.js';

/** For a message whose response interests nobody. */
export const IGNORED: Delivery = {
  head: () => undefined,
  frame: () => undefined,
  end: () => undefined,
  postponed: () => undefined,
  waiting: () => false,
};

/** What an HTTP response that is over amounts to, if it held no JSON-RPC response. */
function replyAtEnd({ head, step }: Pending, transport: WireTransport, failure?: Failure): Reply | undefined {
  if (head && head.status >= 300) return { kind: 'status', http: head };
  if (!head || failure) return { kind: 'closed', detail: 'the connection closed', ...failure };
  // On HTTP+SSE a successful POST only means "received": the reply comes on the stream.
  if (transport === 'sse' && step.http?.method === undefined) return undefined;
  return head.body === '' || step.http?.path !== undefined
    ? { kind: 'status', http: head }
    : { kind: 'garbage', text: head.body };
}

/** Turns the fate of a step's own HTTP request into its reply. */
export function deliveryFor(
  pending: Pending,
  transport: WireTransport,
  { frame, postponed }: Pick<Delivery, 'frame' | 'postponed'>,
): Delivery {
  const { expect, ids } = pending.step;
  return {
    head(http: HttpReply) {
      pending.head = http;
      if (ids.length > 0) return;
      if (expect === 'stream' && http.status === 200) pending.settle({ kind: 'status', http });
      // The status is all that a notification is owed, so a body that is left open is not waited out.
      else if (expect === 'maybe' && transport === 'http')
        pending.giveUpIn(LONG_GRACE_MS, { kind: 'status', http });
    },
    frame,
    waiting: () => !pending.settled,
    postponed,
    end(failure) {
      const reply = replyAtEnd(pending, transport, failure);
      if (reply) pending.settle(pending.soFar(reply));
    },
  };
}
