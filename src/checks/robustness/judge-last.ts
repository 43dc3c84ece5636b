import { skipped, type Judgement } from '../../model/check.js';
import type { Exchange, Trace } from '../../model/exchange.js';
import { inconclusive } from '../../protocol/inconclusive.js';

/** Judges the last exchange of a trace, the one that the steps before it lead up to. */
export function judgeLast(trace: Trace, judge: (exchange: Exchange) => Judgement): Judgement {
  const last = trace.exchanges.at(-1);
  if (!last) return skipped('Nothing was sent.');
  if (last.reply.kind === 'error' && typeof last.reply.code === 'string')
    return skipped('The error code is a string, which message-envelope reports.');
  return inconclusive(last) ?? judge(last);
}
