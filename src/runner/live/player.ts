import { setTimeout as sleep } from 'node:timers/promises';
import { IncompleteError } from '../../model/errors.js';
import type { Exchange, Reply, Script, Step, Trace, WireEra } from '../../model/exchange.js';
import { describeReply, isAnswered } from '../../protocol/replies.js';
import type { Connection } from '../../transport/connection.js';
import { agreed, greet } from './detect.js';
import type { Link } from './link.js';

/** Gives further steps, or none, from the exchanges so far. */
export type Continuation = (exchanges: Exchange[]) => Step[];

export interface PlayOptions {
  more?: Continuation;
  /** How long to let a late crash happen before looking. */
  settleMs?: number;
  /** Sends no liveness probe unless a step went unanswered. */
  sparing?: boolean;
}

/** A server refused or failed a new connection. */
export class NoConnection extends IncompleteError {}

const GATEWAY_FAILURES = [502, 503, 504];
const HISTORY = 256;

export function scriptOf({ name, era, connection, invalid, call, exchanges }: Trace): Script {
  return { name, era, connection, invalid, call, steps: exchanges.map(({ step }) => step) };
}

async function send(connection: Connection, steps: Step[], more?: Continuation): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (let round = steps; round.length > 0; round = more?.(exchanges) ?? []) {
    const sent: Promise<Exchange>[] = [];
    for (const step of round) {
      const exchange = connection.exchange(step);
      sent.push(exchange);
      // A failure that is not awaited here comes out of the Promise.all below.
      if (step.overlap) exchange.catch(() => undefined);
      else await exchange;
    }
    exchanges.push(...(await Promise.all(sent)));
  }
  return exchanges;
}

/** Sends scripts, each on the kind of connection that it asks for, and notes whether the server lived. */
export class Player {
  /** What the shared connection was sent lately, oldest first. */
  history: Script[] = [];
  private shared?: Connection;

  /** With `handshakeOptional`, the server is known to work although its handshake fails. */
  constructor(
    readonly link: Link,
    private readonly handshakeOptional: boolean,
  ) {}

  get sharedEra(): WireEra | undefined {
    return this.shared?.failure ? undefined : this.shared?.era;
  }

  adopt(connection: Connection): void {
    [this.shared, this.history] = [connection, []];
  }

  async dropShared(): Promise<void> {
    const { shared } = this;
    this.shared = undefined;
    if (shared) await this.link.disconnect(shared);
  }

  /** The shared connection in this era, opened if need be. */
  async ready(era: WireEra): Promise<Connection> {
    // One that died since its last probe is kept, so that the next script notices, and its history is searched.
    if (this.shared?.era === era) return this.shared;
    await this.dropShared();
    const connection = await this.open(era);
    this.adopt(connection);
    return connection;
  }

  /** One attempt. A casualty in its trace is not confirmed yet. */
  async attempt(script: Script, { more, settleMs = 0, sparing = false }: PlayOptions = {}): Promise<Trace> {
    const { steps, ...about } = script;
    const onShared = script.connection !== 'own' && script.connection !== 'bare';
    if (script.connection === 'first') {
      await this.dropShared();
      this.adopt(await this.separate(script));
    }
    if (!onShared && this.link.transport !== 'http') await this.dropShared();
    const connection = await (onShared ? this.ready(script.era) : this.separate(script));
    const exchanges = await send(connection, steps, more);
    if (settleMs > 0) await sleep(settleMs);
    const spared = sparing && exchanges.every(({ reply }) => isAnswered(reply) || reply.kind === 'status');
    const probe = spared ? undefined : await this.probe(script, connection, exchanges);
    const trace: Trace = { ...about, exchanges, frames: connection.endTrace() };
    if (onShared) this.history = [...this.history.slice(1 - HISTORY), scriptOf(trace)];
    else await this.link.disconnect(connection);
    // A server that holds the first script against the connection would fail every later one.
    const spoiled = script.connection === 'first' && probe?.kind === 'error';
    if (script.connection === 'last' || spoiled) await this.dropShared();
    const casualty = probe && !isAnswered(probe) ? await this.casualtyOf(probe, script.era) : undefined;
    return casualty ? { ...trace, casualty } : trace;
  }

  private async open(era: WireEra): Promise<Connection> {
    const { startupMs, timeoutMs } = this.link.config;
    const greeting = await greet(this.link, era, this.link.restartable ? startupMs : timeoutMs);
    const { reply } = greeting.handshake.exchanges[0];
    if (agreed(greeting) || (isAnswered(reply) && (era === 'modern' || this.handshakeOptional)))
      return greeting.connection;
    const failure = new NoConnection(
      this.link.explain(
        `The server took no new connection: its handshake got ${describeReply(reply, { withText: true })}.`,
      ),
    );
    await this.link.disconnect(greeting.connection);
    throw failure;
  }

  private async separate({ connection: kind, era }: Script): Promise<Connection> {
    if (kind === 'own') return this.open(era);
    const connection = await this.link.connect(era);
    connection.allowForStartup(this.link.transport === 'stdio' ? this.link.config.startupMs : 0);
    return connection;
  }

  private async probe(
    script: Script,
    connection: Connection,
    exchanges: Exchange[],
  ): Promise<Reply | undefined> {
    if (script.connection === 'last') return undefined;
    // A script may have ended its own session, so on HTTP the shared one is asked.
    if (this.link.transport === 'http') return (this.shared ?? connection).probe();
    // Without a handshake a server owes no answer to a probe.
    return script.connection === 'bare'
      ? exchanges.find(({ reply }) => reply.kind === 'closed')?.reply
      : connection.probe();
  }

  private async casualtyOf(probe: Reply, era: WireEra): Promise<Trace['casualty']> {
    if (probe.http?.status === 429) return undefined;
    const { history } = this;
    await this.dropShared();
    if (probe.kind === 'silence') return { kind: 'hang', detail: 'it stopped answering' };
    const detail =
      probe.kind === 'closed' ? probe.detail : `the gateway answered HTTP ${probe.http?.status ?? 0}`;
    if (this.link.transport === 'stdio') return { kind: 'crash', detail };
    // Any other status means a lost session, and a reset may be one lost socket. Neither is a lost server.
    if (probe.kind !== 'closed' && !GATEWAY_FAILURES.includes(probe.http?.status ?? 0)) return undefined;
    try {
      await this.ready(era);
      return undefined;
    } catch (error) {
      if (!(error instanceof NoConnection)) throw error;
      this.history = history;
      return { kind: 'crash', detail: 'it stopped taking connections' };
    }
  }
}
