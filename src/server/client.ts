import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange, Step } from '../model/exchange.js';
import { stateToReturn } from '../protocol/inconclusive.js';
import { withId, withParams } from '../protocol/programs.js';
import { hasCode, isAnswered, resultOf, statusOf } from '../protocol/replies.js';
import { CODES, LATEST_LEGACY_VERSION } from '../protocol/versions.js';
import type { Connection, ExchangeOptions } from '../transport/connection.js';
import type { Backoff } from './backoff.js';

const MOST_RENEWALS = 3;
const MOST_INPUT_ROUNDS = 6;
/** The second retry for input waits this long, and each later one twice as long as the one before. */
const INPUT_PAUSE_MS = 25;

/** 404 is what the specification asks for, and 400 what many servers send. */
function mayMeanLostSession({ reply }: Exchange): boolean {
  return [400, 404].includes(statusOf(reply)) && !hasCode(reply, CODES.methodNotFound);
}

/** An id that a scenario chose for its oddness is part of the test. */
function hasOrdinaryId({ ids: [id] }: Step): boolean {
  return typeof id === 'number' && id > 0 && id < 2 ** 31;
}

/** A connection that copes as a good client does, so that a reply is the server's answer to the step itself. */
export class Client {
  /** Whether a lost session is replaced. A scenario that is about its session is run again instead. */
  renewsSession = false;
  /** How many sessions it has replaced. */
  renewals = 0;
  /** Whether it has ended its own session. */
  endedSession = false;
  private renewal?: Promise<boolean>;

  constructor(
    readonly connection: Connection,
    private readonly backoff: Backoff,
  ) {}

  /** Sends the step until its reply is neither throttling, nor a lost session, nor a request to come again. */
  async send(step: Step, options: ExchangeOptions = {}): Promise<Exchange> {
    const waitOut = this.backoff.forStep();
    const earlier: Exchange[] = [];
    let [next, renewals, rounds] = [step, 0, 0];
    for (;;) {
      if (this.renewal) await this.renewal;
      const session = this.connection.sessionId;
      let exchange = await this.connection.exchange(next, options);
      const state = stateToReturn(exchange.reply);
      let again = await waitOut(exchange);
      if (!again && (await this.lostSession(exchange, session))) {
        exchange = { ...exchange, sessionLost: true };
        again = this.renewsSession && renewals++ < MOST_RENEWALS && (await this.renew(session));
      } else if (!again && state !== undefined && next.expect === 'answer' && rounds < MOST_INPUT_ROUNDS) {
        if (rounds++ > 0) await sleep(INPUT_PAUSE_MS * 2 ** (rounds - 2));
        [next, again] = [withParams(next, (params) => (params.requestState = state)), true];
      }
      this.endedSession ||= step.http?.method === 'DELETE' && statusOf(exchange.reply) < 300;
      if (!again) return earlier.length > 0 ? { ...exchange, earlier } : exchange;
      earlier.push(exchange);
      next = this.forRetry(next, exchange);
    }
  }

  /** Like `send`, but it only waits out throttling. */
  async sendPatiently(step: Step, options?: ExchangeOptions): Promise<Exchange> {
    const waitOut = this.backoff.forStep();
    let exchange = await this.connection.exchange(step, options);
    while (await waitOut(exchange))
      exchange = await this.connection.exchange(this.forRetry(exchange.step, exchange), options);
    return exchange;
  }

  /** No id may be used twice, once the server has read it. */
  private forRetry(step: Step, { reply }: Exchange): Step {
    return isAnswered(reply) && hasOrdinaryId(step) ? withId(step, this.connection.wire.nextId()) : step;
  }

  /** The same status can refuse the step itself. The session is gone if everyday requests now get it too. */
  private async lostSession(exchange: Exchange, session: string | undefined): Promise<boolean> {
    const { connection } = this;
    const { path, headers = {} } = exchange.step.http ?? {};
    const inSession = session !== undefined || connection.transport === 'sse';
    const elsewhere = path !== undefined || 'Mcp-Session-Id' in headers;
    if (!inSession || elsewhere || this.endedSession || !mayMeanLostSession(exchange)) return false;
    for (const method of ['ping', 'tools/list']) {
      if (this.hasLeft(session)) return true;
      const check = await this.sendPatiently(connection.wire.request(method), { quiet: true });
      if (this.hasLeft(session)) return true;
      if (!mayMeanLostSession(check)) return false;
    }
    return true;
  }

  private hasLeft(session: string | undefined): boolean {
    return this.renewal !== undefined || this.connection.sessionId !== session;
  }

  /** Overlapping requests lose their session together, and share one new handshake. */
  private async renew(lost: string | undefined): Promise<boolean> {
    if (lost === undefined) return false;
    if (!this.renewal && this.connection.sessionId !== lost) return true;
    this.renewal ??= this.initializeAgain().finally(() => (this.renewal = undefined));
    return this.renewal;
  }

  private async initializeAgain(): Promise<boolean> {
    const { connection } = this;
    const { wire } = connection;
    const restore = connection.forgetSession();
    const { reply } = await this.sendPatiently(wire.initialize(LATEST_LEGACY_VERSION), { quiet: true });
    if (!resultOf(reply)) {
      // Later steps must go on failing as a lost session, not as requests that lack one.
      restore();
      return false;
    }
    this.renewals++;
    await this.sendPatiently(wire.notification('notifications/initialized'), { quiet: true });
    return true;
  }
}
