import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../model/exchange.js';
import { isGatewayFailure } from '../protocol/inconclusive.js';
import { statusOf } from '../protocol/replies.js';
import { throttlingOf } from '../protocol/throttling.js';

const MOST_WAIT_PER_STEP_MS = 90_000;
/** The first pause, which doubles with each retry. A server that names its own wait gets at least that. */
const RETRIES = {
  told: { firstMs: 25, most: 7 },
  untold: { firstMs: 250, most: 5 },
  gateway: { firstMs: 250, most: 2 },
};

/** How long to wait before sending it again; undefined if the reply does not call for that. */
function pauseAfter(exchange: Exchange, retries: number): number | 'give-up' | undefined {
  const { step, reply } = exchange;
  const throttling = throttlingOf(exchange) ?? (statusOf(reply) === 503 ? {} : undefined);
  // A call that ended in 502 or 504 may have been carried out.
  if (!throttling && (!isGatewayFailure(reply) || step.method === 'tools/call')) return undefined;
  const { firstMs, most } =
    RETRIES[!throttling ? 'gateway' : throttling.waitMs === undefined ? 'untold' : 'told'];
  return retries < most ? Math.max(throttling?.waitMs ?? 0, firstMs * 2 ** retries) : 'give-up';
}

/** Waits out one server's throttling, within bounds, so that a server that never relents costs little. */
export class Backoff {
  /** All the time spent waiting at the server's request. It is not the server's own time. */
  waitedMs = 0;
  /** The methods for which waiting did not help, and has not since. */
  private readonly hopeless = new Set<string | undefined>();

  constructor(
    private readonly budgetMs: number,
    private readonly signal: AbortSignal,
  ) {}

  get exhausted(): boolean {
    return this.waitedMs >= this.budgetMs;
  }

  /** For one step: waits if its last reply calls for that, and returns whether to send it again. */
  forStep(): (exchange: Exchange) => Promise<boolean> {
    let [retries, spentMs] = [0, 0];
    return async (exchange) => {
      const { method } = exchange.step;
      const pause = pauseAfter(exchange, retries++);
      if (pause === undefined) this.hopeless.delete(method);
      if (pause === undefined || this.hopeless.has(method)) return false;
      const room = Math.min(MOST_WAIT_PER_STEP_MS - spentMs, this.budgetMs - this.waitedMs);
      if (pause === 'give-up' || pause > room) {
        this.hopeless.add(method);
        return false;
      }
      spentMs += pause;
      this.waitedMs += pause;
      await sleep(pause, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted());
      return true;
    };
  }
}
