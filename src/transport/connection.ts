import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange, Frame, Reply, Step, WireEra, WireTransport } from '../model/exchange.js';
import { asString, type JsonObject } from '../model/json.js';
import type { Wire } from '../model/scenario.js';
import { isAnswered, resultOf } from '../protocol/replies.js';
import { CODES } from '../protocol/versions.js';
import { createWire, idsFrom } from '../protocol/wire.js';
import type { Channel, ChannelEvents, Delivery, Failure } from './channel.js';
import { deliveryFor, IGNORED } from './delivery.js';
import { Inbox } from './inbox.js';
import { GRACE_MS, type Pace } from './pace.js';
import { Pending } from './pending.js';

const EXIT_MS = 3000;
const PING_PATIENCE_MS = 500;
const POLL_MS = 25;
/** Bounds on our answers to a server's requests: each may cost a socket, and repeats an id of its choosing. */
const MOST_ANSWERS = 100;
const LONGEST_ID = 1000;

function answerTo({ id, method }: JsonObject, session?: string): Step {
  const echoed = typeof id === 'number' || (typeof id === 'string' && id.length <= LONGEST_ID) ? id : null;
  const outcome =
    method === 'ping'
      ? { result: {} }
      : { error: { code: CODES.methodNotFound, message: 'Method not found' } };
  return {
    label: 'an answer',
    body: JSON.stringify({ jsonrpc: '2.0', id: echoed, ...outcome }),
    ids: [],
    expect: 'maybe',
    http: { headers: session === undefined ? undefined : { 'Mcp-Session-Id': session } },
  };
}

export interface ConnectionOptions {
  era: WireEra;
  timeoutMs: number;
  /** Throws if the step may not be sent. Every step passes it, whoever built the step. */
  gate(step: Step): void;
  pace: Pace;
  /** Told the method of each notification from the server. */
  onNotification(method: string): void;
  /** Told of each wait that the server asks for before it answers. */
  onWait(ms: number): void;
}

export interface ExchangeOptions {
  timeoutMs?: number;
  /** It is our own housekeeping: no evidence, and its reply is left out of the trace. */
  quiet?: boolean;
  /** Without one, silence is established by the timeout alone, and nothing but the step is sent. */
  barrier?: boolean;
}

/** Pairs steps with their replies over any channel. Only a reached limit or an abort makes it throw. */
export class Connection implements ChannelEvents {
  era: WireEra;
  /** Why the channel is closed, once it is. */
  failure?: Failure;
  private channel!: Channel;
  private error?: unknown;
  private readonly nextId = idsFrom(1);
  private readonly inbox: Inbox;
  private readonly hangUps: (() => void)[] = [];
  private answers = 0;
  /** Extra time for replies, until the process shows that it is up. */
  private startupMs = 0;
  private pingIgnored = false;

  constructor(private readonly options: ConnectionOptions) {
    this.era = options.era;
    this.inbox = new Inbox(options.pace);
  }

  attach(channel: Channel): void {
    this.channel = channel;
  }

  get transport(): WireTransport {
    return this.channel.transport;
  }

  get sessionId(): string | undefined {
    return this.channel.sticky['Mcp-Session-Id'];
  }

  /** Leaves the session without a goodbye, so that the next `initialize` opens a new one. Returns the way back. */
  forgetSession(): () => void {
    const { channel } = this;
    const { sticky } = channel;
    channel.sticky = {};
    return () => (channel.sticky = sticky);
  }

  allowForStartup(ms: number): void {
    this.startupMs = ms;
  }

  /** Builds steps whose ids belong to this connection. */
  get wire(): Wire {
    return this.wireFor(this.era);
  }

  wireFor(era: WireEra): Wire {
    return createWire(era, this.nextId);
  }

  async exchange(
    step: Step,
    { timeoutMs = this.replyMs, quiet = false, barrier = true }: ExchangeOptions = {},
  ): Promise<Exchange> {
    const pending = this.dispatch(
      step,
      step.expect === 'exit' ? Math.min(timeoutMs, EXIT_MS) : timeoutMs,
      quiet,
    );
    const owedStatus = this.transport === 'http' && step.expect === 'maybe';
    const mayStaySilent = step.expect === 'maybe' || (step.expect === 'stream' && step.ids.length === 0);
    if (step.expect === 'abandon') pending.giveUpIn(this.transport === 'stdio' ? 0 : GRACE_MS);
    else if (barrier && mayStaySilent && !owedStatus) void this.establishSilence(pending);

    const exchange = await pending.done;
    const staysOpen = step.expect === 'stream' && !isAnswered(exchange.reply);
    if (!staysOpen) this.inbox.open.delete(pending);
    if (!staysOpen && exchange.reply.kind === 'silence') this.abandon(pending);
    if (step.method === 'initialize') this.adoptSession(exchange.reply);
    // On Streamable HTTP each reply comes on its own request, so none is a guess.
    const guessed = this.transport !== 'http' && this.inbox.review(pending, exchange);
    return guessed ? { ...exchange, guessed } : exchange;
  }

  /** Listens a little longer for replies to the messages that seemed to be ignored. The pace learns of any. */
  async awaitLateReplies(): Promise<void> {
    const { guesses } = this.inbox;
    const { pace } = this.options;
    while (performance.now() < guesses.listenUntil && !pace.sawLateReply && !this.failure) {
      if (this.error !== undefined) throw this.error as Error;
      await sleep(POLL_MS);
    }
    guesses.clear();
  }

  /** Sends a message that nothing depends on. */
  post(step: Step): Promise<unknown> {
    if (this.transport === 'stdio') return Promise.resolve(this.write(step, IGNORED));
    return new Promise((done) => {
      const timer = setTimeout(done, this.options.timeoutMs).unref();
      const end = () => {
        clearTimeout(timer);
        done(undefined);
      };
      this.hangUps.push(this.write(step, { ...IGNORED, head: end, end }), end);
    });
  }

  /** The reply to the cheapest request that this server answers. Any well-formed one shows that it lives. */
  async probe(): Promise<Reply> {
    const ask = async (step: Step) => {
      const [began, started] = [performance.now(), this.inbox.heard];
      const { reply } = await this.exchange(step, { quiet: true });
      if (started && isAnswered(reply)) this.options.pace.noteRoundTrip(performance.now() - began);
      return reply;
    };
    const list = () => ask(this.wire.request('tools/list'));
    if (this.pingIgnored) return list();
    // A server that ignores ping has a fault of its own, and must not be taken for dead.
    let timer: NodeJS.Timeout | undefined;
    const fallback = new Promise<Reply>((resolve, reject) => {
      timer = setTimeout(
        () => {
          list().then((reply) => {
            this.pingIgnored ||= isAnswered(reply) && timer !== undefined;
            resolve(reply);
          }, reject);
        },
        Math.max(PING_PATIENCE_MS, this.options.pace.graceMs),
      );
    });
    return Promise.race([ask(this.wire.probe()), fallback]).finally(() => {
      clearTimeout(timer);
      timer = undefined;
    });
  }

  /** Closes the streams that are still open, and returns what the server has sent since the last call. */
  endTrace(): Frame[] {
    for (const pending of this.inbox.open) {
      pending.settle({ kind: 'silence' });
      this.inbox.open.delete(pending);
      this.abandon(pending);
    }
    for (const hangUp of this.hangUps.splice(0)) hangUp();
    this.answers = 0;
    return this.inbox.takeFrames();
  }

  close(): Promise<void> {
    this.closed({ detail: 'we closed the connection' });
    return this.channel.close();
  }

  closed(failure: Failure): void {
    this.failure ??= failure;
    for (const pending of this.inbox.open) pending.settle({ kind: 'closed', ...this.failure });
  }

  fatal(error: unknown): void {
    this.error ??= error;
    for (const pending of this.inbox.open) pending.fail(error);
  }

  /** `owner` is the request on whose own HTTP response the frame came. */
  frame(frame: Frame, owner?: Pending): void {
    for (const message of this.inbox.receive(frame, owner)) {
      if (message.id === undefined) this.options.onNotification(String(message.method));
      // A modern client never writes a response.
      else if (this.era === 'legacy' && this.answers++ < MOST_ANSWERS)
        void this.post(answerTo(message, owner?.head?.headers['mcp-session-id']));
    }
  }

  private get replyMs(): number {
    return Math.max(this.options.timeoutMs, this.inbox.heard ? 0 : this.startupMs);
  }

  private dispatch(step: Step, timeoutMs: number, quiet: boolean): Pending {
    if (this.error !== undefined) throw this.error as Error;
    this.options.gate(step);
    const pending = new Pending(step, timeoutMs, quiet);
    const delivery = deliveryFor(pending, this.transport, {
      frame: (frame) => this.frame(frame, pending),
      postponed: (ms) => {
        pending.postponed(ms);
        this.options.onWait(ms);
      },
    });
    this.inbox.expect(pending);
    if (this.failure) this.closed(this.failure);
    else this.hangUps.push((pending.hangUp = this.channel.send(step, delivery)));
    return pending;
  }

  private write(step: Step, delivery: Delivery): () => void {
    this.options.gate(step);
    if (!this.failure) return this.channel.send(step, delivery);
    delivery.end(this.failure);
    return () => undefined;
  }

  /** A message that may go unanswered is followed by a request that may not. */
  private async establishSilence(pending: Pending): Promise<void> {
    try {
      const { pace } = this.options;
      const reply = await this.probe();
      // A status without a response, such as 429, also shows that the server has got this far.
      if (isAnswered(reply) || reply.kind === 'status')
        pending.giveUpIn(this.transport === 'stdio' ? pace.graceMs : pace.longGraceMs);
    } catch {
      // The same error has failed the pending step.
    }
  }

  private abandon(pending: Pending): void {
    const { step, hangUp, quiet } = pending;
    this.inbox.abandon(pending);
    hangUp();
    // Modern HTTP cancels by closing the response. A handshake is never cancelled, nor what was rightly ignored.
    const closedIsEnough = this.transport === 'http' && this.era === 'modern';
    if (
      quiet ||
      closedIsEnough ||
      step.expect === 'maybe' ||
      ['initialize', 'server/discover'].includes(step.method ?? '')
    )
      return;
    for (const requestId of step.ids)
      void this.post(this.wire.notification('notifications/cancelled', { requestId }));
  }

  private adoptSession(reply: Reply): void {
    const result = resultOf(reply);
    if (!result) return;
    const version = asString(result.protocolVersion);
    const session = reply.http?.headers['mcp-session-id'];
    if (session !== undefined) this.channel.sticky['Mcp-Session-Id'] = session;
    if (version !== undefined && /^[!-~]+$/.test(version))
      this.channel.sticky['MCP-Protocol-Version'] = version;
  }
}
