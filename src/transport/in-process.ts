import { setImmediate as nextTurn } from 'node:timers/promises';
import { IncompleteError, messageOf } from '../model/errors.js';
import type { Step } from '../model/exchange.js';
import { isObject, type JsonObject } from '../model/json.js';
import type { InProcessServer, InProcessTransport } from '../model/target.js';
import { lineSplitter } from './bytes.js';
import type { Channel, ChannelEvents, Failure } from './channel.js';
import { frameOf } from './frames.js';
import { within } from './within.js';

const CLOSE_MS = 2000;

function messageIn({ body = '', encoding }: Step): JsonObject | undefined {
  try {
    const value: unknown = encoding ? undefined : JSON.parse(body);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Hands messages to a server object and back. Each passes through JSON and waits for a turn of the event loop, so
 * that the two sides share no object and neither can starve the timers.
 */
export class InProcessChannel implements Channel {
  readonly transport = 'stdio';
  sticky = {};
  private ended = false;
  private closing?: Promise<void>;

  /** What the server's `connect` is given. */
  readonly serverSide: InProcessTransport = {
    start: () => Promise.resolve(),
    send: async (message) => {
      const line = Buffer.from(`${JSON.stringify(message)}\n`);
      await nextTurn();
      if (!this.ended) this.receive(line);
    },
    close: async () => {
      // What it sent before it closed still arrives.
      await nextTurn();
      this.end({ detail: 'the server closed its transport' });
    },
  };

  constructor(
    private readonly server: InProcessServer,
    private readonly events: ChannelEvents,
  ) {}

  send(step: Step): () => void {
    const message = messageIn(step);
    if (message) void this.deliver(message);
    else
      this.events.fatal(
        new IncompleteError(
          `An in-process server takes only JSON objects, so it cannot be sent ${step.label}. Name a command or a URL as the target.`,
        ),
      );
    return () => undefined;
  }

  close(): Promise<void> {
    return (this.closing ??= this.shutDown());
  }

  private async shutDown(): Promise<void> {
    const closeServer = async () => {
      this.end({ detail: 'we closed the connection' });
      await this.server.close?.();
    };
    // As with a process that is stopped, how it ends is not judged.
    await within(CLOSE_MS, closeServer()).catch(() => undefined);
  }

  private async deliver(message: JsonObject): Promise<void> {
    await nextTurn();
    try {
      if (!this.ended) await this.serverSide.onmessage?.(message);
    } catch (error) {
      this.end({ detail: `its message handler threw: ${messageOf(error)}` });
    }
  }

  private receive(line: Buffer): void {
    try {
      lineSplitter((bytes) => this.events.frame(frameOf(bytes)))(line);
    } catch (error) {
      this.events.fatal(error as IncompleteError);
    }
  }

  private end(failure: Failure): void {
    if (this.ended) return;
    this.ended = true;
    this.events.closed(failure);
    try {
      this.serverSide.onclose?.();
    } catch {
      // The connection is over either way.
    }
  }
}
