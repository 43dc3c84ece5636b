import { IncompleteError, messageOf, UsageError } from '../../model/errors.js';
import type { InProcessServer, InProcessTarget } from '../../model/target.js';
import type { Channel, ChannelEvents } from '../../transport/channel.js';
import { InProcessChannel } from '../../transport/in-process.js';
import { within } from '../../transport/within.js';
import type { Launcher } from './launcher.js';

function failedStart(error: unknown): never {
  throw new IncompleteError(`The server could not be started: ${messageOf(error)}`, 'unreachable');
}

/** A server object in this process. As on stdio, each channel gets a new one. */
export class InProcessLauncher implements Launcher {
  readonly transport = 'stdio';
  readonly restartable = true;
  running?: InProcessChannel;

  constructor(
    private readonly factory: InProcessTarget['server'],
    private readonly startupMs: number,
    private readonly signal: AbortSignal,
  ) {}

  async open(events: ChannelEvents): Promise<Channel> {
    const starting = this.start(events);
    if (await within(this.startupMs, starting, this.signal)) return (this.running = await starting);
    starting.then((late) => late.close()).catch(() => undefined);
    this.signal.throwIfAborted();
    throw new IncompleteError(
      `The server was not made and connected within ${this.startupMs / 1000} s. Check that its function and its connect() end, or raise --startup-timeout.`,
      'unreachable',
    );
  }

  async stop(): Promise<void> {
    await this.running?.close();
    this.running = undefined;
  }

  private async start(events: ChannelEvents): Promise<InProcessChannel> {
    const server = (await Promise.resolve()
      .then(() => this.factory())
      .catch(failedStart)) as Partial<InProcessServer> | undefined;
    if (typeof server?.connect !== 'function')
      throw new UsageError(
        "The function in a target's server must return a server with a connect(transport) method, such as an McpServer.",
      );
    const channel = new InProcessChannel(server as InProcessServer, events);
    try {
      await server.connect(channel.serverSide);
    } catch (error) {
      await channel.close();
      failedStart(error);
    }
    return channel;
  }
}
