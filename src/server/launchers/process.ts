import { IncompleteError } from '../../model/errors.js';
import type { StdioTarget } from '../../model/target.js';
import type { SandboxedServer } from '../../sandbox/sandboxed-server.js';
import type { Channel, ChannelEvents } from '../../transport/channel.js';
import { ServerProcess } from '../../transport/server-process.js';
import { stdioChannel } from '../../transport/stdio.js';
import type { Launcher } from './launcher.js';

/** A command that speaks MCP on stdio. */
export class ProcessLauncher implements Launcher {
  readonly transport = 'stdio';
  readonly restartable = true;
  process?: ServerProcess;

  constructor(
    private readonly target: StdioTarget,
    private readonly sandbox?: SandboxedServer,
  ) {}

  async open(events: ChannelEvents): Promise<Channel> {
    const started = await (this.sandbox?.start() ?? ServerProcess.start(this.target));
    if (!(started instanceof ServerProcess))
      throw new IncompleteError(`The server could not be started: ${started.detail}.`, 'unreachable');
    this.process = started;
    return stdioChannel(started, events);
  }

  async stop(): Promise<void> {
    await this.process?.stop();
    this.process = undefined;
  }
}
