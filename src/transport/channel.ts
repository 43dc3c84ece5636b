import type { IncompleteError } from '../model/errors.js';
import type { Frame, HttpReply, Step, WireTransport } from '../model/exchange.js';

export interface Failure {
  /** A clause with no time, port or path in it: "the process exited with code 1". */
  detail: string;
  code?: string;
}

/** What a channel reports about itself as a whole. */
export interface ChannelEvents {
  frame(frame: Frame): void;
  closed(failure: Failure): void;
  /** A limit was reached: the audit of this server cannot go on. */
  fatal(error: IncompleteError): void;
}

/** What an HTTP channel reports about one request. */
export interface Delivery {
  head(reply: HttpReply): void;
  frame: (frame: Frame) => void;
  /** The response is over: whole, or cut off by the failure. */
  end(failure?: Failure): void;
  /** Whether a response is still awaited, which decides if a stream that closed early is resumed. */
  waiting(): boolean;
  /** The server asked us to wait this long before coming back for the reply. */
  postponed: (ms: number) => void;
}

/** Moves bytes. It knows nothing of ids, eras or timeouts. */
export interface Channel {
  readonly transport: WireTransport;
  /** Headers that go with every later request: the session and the negotiated version. */
  sticky: Record<string, string>;
  /** Returns a function that closes this request's own response, if it has one. */
  send(step: Step, delivery: Delivery): () => void;
  close(): Promise<void>;
}

export function bytesOf(step: Step): Buffer | undefined {
  return step.body === undefined ? undefined : Buffer.from(step.body, step.encoding ?? 'utf8');
}
