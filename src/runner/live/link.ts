import type { Config } from '../../config/resolve.js';
import { IncompleteError } from '../../model/errors.js';
import type { HttpReply, WireEra, WireTransport } from '../../model/exchange.js';
import type { HttpTarget, StdioTarget, Target } from '../../model/target.js';
import type { Channel } from '../../transport/channel.js';
import { Connection } from '../../transport/connection.js';
import { Allowance } from '../../transport/frame-log.js';
import { ServerProcess, withOutput } from '../../transport/server-process.js';
import { stdioChannel } from '../../transport/stdio.js';
import { within } from '../../transport/within.js';
import { CallGate } from '../call-gate.js';

/** The way to one target: it opens connections, and owns every process that was started for them. */
export class Link {
  transport: WireTransport;
  readonly gate = new CallGate();
  /** Every list of every era is held until the audit ends. */
  readonly listed = new Allowance("The server's lists go");
  /** The response to the last GET that tried to open HTTP+SSE. */
  sseOpening?: HttpReply;
  private process?: ServerProcess;
  private readonly connections = new Set<Connection>();

  constructor(
    readonly target: Target,
    readonly config: Config,
    readonly signal: AbortSignal,
  ) {
    this.transport = 'url' in target ? 'http' : 'stdio';
    signal.addEventListener('abort', this.onAbort);
  }

  /** Whether a crash can be followed by a new process. */
  get restartable(): boolean {
    return !('url' in this.target) || this.target.start !== undefined;
  }

  /** A connection with no handshake yet. Except on Streamable HTTP it is the only one: many servers allow no second. */
  async connect(era: WireEra): Promise<Connection> {
    if (this.transport !== 'http') await this.disconnect(...this.connections);
    this.signal.throwIfAborted();
    const { target } = this;
    const connection = new Connection({ era, timeoutMs: this.config.timeoutMs, gate: this.gate.check });
    connection.attach(
      await ('url' in target ? this.overHttp(target, connection) : this.overStdio(target, connection)),
    );
    this.connections.add(connection);
    this.signal.throwIfAborted();
    return connection;
  }

  async disconnect(...connections: Connection[]): Promise<void> {
    await Promise.all(
      connections
        .filter((connection) => this.connections.delete(connection))
        .map((connection) => connection.close()),
    );
  }

  /** Ends every connection and process. The next `connect` starts afresh. */
  async reset(): Promise<void> {
    await this.disconnect(...this.connections);
    await this.process?.stop();
    this.process = undefined;
  }

  async close(): Promise<void> {
    this.signal.removeEventListener('abort', this.onAbort);
    await this.reset();
  }

  /** The message, with what the server last wrote to stderr. */
  explain(message: string): string {
    return withOutput(message, this.process);
  }

  private readonly onAbort = (): void => {
    for (const connection of this.connections) connection.fatal(this.signal.reason);
  };

  private async overStdio(target: StdioTarget, connection: Connection): Promise<Channel> {
    const started = await ServerProcess.start(target);
    if (!(started instanceof ServerProcess))
      throw new IncompleteError(`The server could not be started: ${started.detail}.`, 'unreachable');
    this.process = started;
    return stdioChannel(started, connection);
  }

  /** The HTTP code is loaded only for HTTP targets. */
  private async overHttp(target: HttpTarget, connection: Connection): Promise<Channel> {
    if (target.start && !this.process) {
      const { startServer } = await import('../../transport/started-server.js');
      this.process = await startServer(target.start, new URL(target.url), this.config.startupMs, this.signal);
    }
    const { LegacySseChannel, StreamableHttpChannel } = await import('../../transport/http.js');
    if (this.transport === 'http') return new StreamableHttpChannel(target, connection);
    const channel = new LegacySseChannel(target, connection);
    if (!(await within(this.config.timeoutMs, channel.connect(), this.signal)))
      connection.closed({ detail: 'the event stream announced no endpoint' });
    this.sseOpening = channel.opening;
    return channel;
  }
}
