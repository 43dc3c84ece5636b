import { setTimeout as sleep } from 'node:timers/promises';
import { IncompleteError } from '../model/errors.js';
import type { Exchange, TraceHeader, WireEra } from '../model/exchange.js';
import { asArray, dig, type JsonObject } from '../model/json.js';
import { describeWithText, isAnswered, resultOf } from '../protocol/replies.js';
import { inconclusive } from '../protocol/inconclusive.js';
import type { Client } from './client.js';
import { crowdingOf, type Crowding } from './crowding.js';
import { agreed, openConnection } from './handshake.js';
import type { ServerInstance } from './instance.js';

/** How long a fresh process gets to load the tools that an earlier one listed, and how often it is asked. */
export const LOADING = { mostMs: 3000, pollMs: 100 };

/** A server refused or failed a new connection. */
export class NoConnection extends IncompleteError {
  constructor(
    message: string,
    readonly opening: Exchange,
  ) {
    super(message);
  }
}

/** On HTTP+SSE a refusal comes on the GET that opens the stream, and a step sees only a closed connection. */
export function withStreamRefusal({ transport, launcher }: ServerInstance, exchange: Exchange): Exchange {
  const http = transport === 'sse' ? launcher.sseOpening : undefined;
  return http && http.status >= 400 ? { ...exchange, reply: { kind: 'status', http } } : exchange;
}

function toolNamesOn(page: JsonObject | undefined): unknown[] {
  return asArray(page?.tools).map((tool) => dig(tool, 'name'));
}

/** Hands each scenario the kind of connection that it asks for. Most share one, since a start takes most of a run. */
export class Connections {
  /** The shared connection, if one is open. */
  current?: Client;
  /** For a server whose tools may change: the first page of them in each era, which a fresh process must catch up with. */
  readonly firstPages = new Map<WireEra, JsonObject | undefined>();
  /** Told of every exchange of every scenario. */
  onExchange?: (exchange: Exchange) => void;
  /** How the server takes a second client, once that is known. */
  crowding?: Crowding;
  private readonly loaded = new WeakSet<object>();

  /** With `handshakeOptional`, the server is known to work although its handshake fails. */
  constructor(
    readonly instance: ServerInstance,
    private readonly handshakeOptional: boolean,
  ) {}

  /** The era of the shared connection, while it lives. */
  get sharedEra(): WireEra | undefined {
    const connection = this.current?.connection;
    return connection?.failure ? undefined : connection?.era;
  }

  /** For another instance of the same server. */
  forCopy(instance: ServerInstance): Connections {
    const copy = new Connections(instance, this.handshakeOptional);
    for (const [era, page] of this.firstPages) copy.firstPages.set(era, page);
    return copy;
  }

  share(client: Client): Client {
    client.renewsSession = true;
    return (this.current = client);
  }

  async dropShared(): Promise<void> {
    const { current } = this;
    this.current = undefined;
    if (current) await this.instance.disconnect(current);
  }

  /** The next connection is to a fresh server, if it is ours to start. */
  async restart(): Promise<void> {
    await this.dropShared();
    await this.instance.reset();
  }

  /** The shared connection in this era, opened if need be. */
  async shared(era: WireEra): Promise<Client> {
    let client = this.current;
    // A process that died since its last probe is kept, so that the next scenario notices and the cause is sought.
    if (client?.connection.era !== era) {
      await this.makeWay();
      client = this.share(await this.openOrRestart(era));
    }
    await this.awaitTools(client);
    return client;
  }

  async take({ connection: kind, era }: TraceHeader): Promise<Client> {
    if (kind === 'shared' || kind === 'last') return this.shared(era);
    const { instance } = this;
    if (kind === 'first' || (await this.sharedMustLeave())) await this.makeWay();
    if (kind === 'own') return this.open(era);
    const client = await instance.connect(era);
    client.connection.allowForStartup(instance.transport === 'stdio' ? instance.config.startupMs : 0);
    return kind === 'first' ? this.share(client) : client;
  }

  async giveBack(client: Client, { connection: kind }: TraceHeader): Promise<void> {
    if (kind === 'last' && this.instance.transport === 'stdio') await this.dropShared();
    else if (kind === 'own' || kind === 'bare') await this.instance.disconnect(client);
  }

  /** Whether a second client would be refused, or would harm the shared one. The first to ask finds out. */
  async isCrowded(): Promise<boolean> {
    if (!this.crowding && this.current && this.sharedEra === 'legacy') {
      const crowding = await crowdingOf(this.instance, this.current);
      this.crowding = crowding;
      if (crowding?.crowded && !crowding.refusal) await this.dropShared();
    }
    return this.crowding?.crowded ?? false;
  }

  /** Whether the server is up and turned a handshake down, so that a fresh one may take it. */
  needsRestart({ opening }: NoConnection): boolean {
    return this.instance.launcher.restartable && opening.reply.http !== undefined && !inconclusive(opening);
  }

  /** Notes that the running process has listed its tools. */
  markLoaded(): void {
    const { process, running = process } = this.instance.launcher;
    if (running) this.loaded.add(running);
  }

  /** A new connection after a normal handshake. */
  async open(era: WireEra): Promise<Client> {
    const { instance } = this;
    const { startupMs, timeoutMs } = instance.config;
    const handshake = await openConnection(
      instance,
      era,
      instance.launcher.restartable ? startupMs : timeoutMs,
    );
    const { client, opening } = handshake;
    const tolerated = era === 'modern' || (this.handshakeOptional && !inconclusive(opening));
    if (agreed(handshake) || (isAnswered(opening.reply) && tolerated)) return client;
    const refusal = withStreamRefusal(instance, opening);
    const got = describeWithText(refusal.reply, instance.mask);
    const message = instance.explain(`The server took no new connection: its handshake got ${got}.`);
    await instance.disconnect(client);
    throw new NoConnection(message, refusal);
  }

  /** Whether another connection needs the server to itself. */
  private async sharedMustLeave(): Promise<boolean> {
    const { transport, launcher } = this.instance;
    if (transport !== 'http') return true;
    // A server that refuses a second session may never take another, so it keeps its first unless we can restart it.
    return (await this.isCrowded()) && (launcher.restartable || !this.crowding?.refusal);
  }

  /** Leaves the server to the next client. One that takes a single client may not notice that the last has left. */
  private async makeWay(): Promise<void> {
    await this.dropShared();
    if (this.crowding?.crowded && this.instance.launcher.restartable) await this.instance.reset();
  }

  /** Some HTTP servers take one session in their whole life. */
  private async openOrRestart(era: WireEra): Promise<Client> {
    try {
      return await this.open(era);
    } catch (error) {
      if (!(error instanceof NoConnection) || !this.needsRestart(error)) throw error;
      await this.instance.reset();
      return this.open(era);
    }
  }

  /** A server that loads its tools after it has started would otherwise be blamed for not knowing them. */
  private async awaitTools(client: Client): Promise<void> {
    const { era, wire } = client.connection;
    const { process, running = process } = this.instance.launcher;
    const expected = toolNamesOn(this.firstPages.get(era));
    if (!running || this.loaded.has(running) || expected.length === 0) return;
    this.loaded.add(running);
    for (const deadline = performance.now() + LOADING.mostMs; ; await sleep(LOADING.pollMs)) {
      const page = resultOf((await client.send(wire.request('tools/list'), { quiet: true })).reply);
      if (!page || toolNamesOn(page).length >= expected.length) break;
      if (performance.now() < deadline) continue;
      // Waiting does not help, so no later process is waited for.
      this.firstPages.delete(era);
      break;
    }
  }
}
