// Whether an HTTP server takes two clients at once. One that does not must not be blamed for it in every scenario.
import type { Exchange } from '../model/exchange.js';
import { inconclusive } from '../protocol/inconclusive.js';
import { describeReply, isAnswered, statusOf } from '../protocol/replies.js';
import type { Client } from './client.js';
import { agreed, openConnection } from './handshake.js';
import type { ServerInstance } from './instance.js';

export interface Crowding {
  /** It does not serve two clients at once. */
  crowded: boolean;
  /** The second client's handshake, if that was turned down and the first is still served. */
  refusal?: Exchange;
}

/** Lets a second client come and go. Undefined if the replies say nothing. */
export async function crowdingOf(instance: ServerInstance, first: Client): Promise<Crowding | undefined> {
  const second = await openConnection(instance, 'legacy', instance.config.timeoutMs, { beside: true });
  const ask = () => first.sendPatiently(first.connection.wire.request('tools/list'), { quiet: true });
  const served = ({ reply }: Exchange) => isAnswered(reply) && statusOf(reply) < 400;
  const during = await ask();
  await instance.disconnect(second.client);
  const after = served(during) ? await ask() : during;
  if (inconclusive(after) ?? inconclusive(second.opening)?.reasonCode === 'throttled') return undefined;
  if (!served(after)) return { crowded: true };
  return agreed(second) ? { crowded: false } : { crowded: true, refusal: second.opening };
}

/** The exchange, marked if it is a handshake that was turned down just as any second client's is. */
export function markCrowdedOut(exchange: Exchange, crowding: Crowding | undefined): Exchange {
  const alike =
    exchange.step.method === 'initialize' &&
    crowding?.refusal &&
    describeReply(crowding.refusal.reply) === describeReply(exchange.reply);
  return alike ? { ...exchange, crowdedOut: true } : exchange;
}
