import type { Exchange, HttpReply, Reply, Step } from '../model/exchange.js';
import type { JsonObject } from '../model/json.js';
import { replyFrom } from '../protocol/replies.js';
import { FrameLog } from './frame-log.js';

const PROGRESS_FACTOR = 3;
/** How often a server may stop the clock by telling us to come back later. */
const MOST_POSTPONEMENTS = 5;

/** One step that has been sent: its clock, and what has come for it so far. */
export class Pending {
  readonly log = new FrameLog();
  readonly done: Promise<Exchange>;
  /** The ids that have had no response yet. */
  readonly awaited: Set<unknown>;
  readonly sentAt = performance.now();
  head?: HttpReply;
  settled = false;
  /** Responses that named no open request, and came while it was the only one. */
  readonly strays: JsonObject[] = [];
  /** Closes its own HTTP response. */
  hangUp: () => void = () => undefined;
  private first?: JsonObject;
  private timer?: NodeJS.Timeout;
  /** When its timer runs out, and how far progress may push that. */
  private due = Infinity;
  private latest: number;
  private postponements = 0;
  private dueBeforeStray = Infinity;
  private resolve!: (exchange: Exchange) => void;
  private reject!: (error: unknown) => void;

  /** A `quiet` step is our own housekeeping: it is no evidence, and leaves no frame in a trace. */
  constructor(
    readonly step: Step,
    private readonly timeoutMs: number,
    readonly quiet: boolean,
  ) {
    this.awaited = new Set(step.ids);
    this.done = new Promise((resolve, reject) => ([this.resolve, this.reject] = [resolve, reject]));
    this.latest = performance.now() + PROGRESS_FACTOR * timeoutMs;
    this.giveUpIn(timeoutMs);
  }

  /** Settles with the reply unless something else comes first. It never adds time, however often it is called. */
  giveUpIn(ms: number, reply?: Reply): void {
    if (performance.now() + ms < this.due) this.setClock(ms, reply);
  }

  /** One response under a doubtful id may be its reply. Several are noise, and it gets its full time back. */
  consider(stray: JsonObject, graceMs: number): void {
    if (this.strays.length > 1) return;
    if (this.strays.push(stray) === 1) {
      this.dueBeforeStray = this.due;
      this.giveUpIn(graceMs, replyFrom(stray, this.step.method));
    } else this.setClock(Math.max(0, this.dueBeforeStray - performance.now()));
  }

  progressed(): void {
    const left = this.latest - performance.now();
    if (left > 0) this.setClock(Math.min(this.timeoutMs, left));
  }

  /** A wait that the server asked for is not its time. */
  postponed(ms: number): void {
    if (this.postponements++ >= MOST_POSTPONEMENTS) return;
    this.latest += ms;
    this.setClock(this.due - performance.now() + ms);
  }

  /** A batch is settled by its last response, and described by its first. */
  respond(message: JsonObject): void {
    this.first ??= message;
    if (!this.awaited.delete(message.id) || this.awaited.size === 0) this.settle(this.soFar());
  }

  soFar(otherwise: Reply = { kind: 'silence' }): Reply {
    return this.first ? replyFrom(this.first, this.step.method) : otherwise;
  }

  settle(reply: Reply): void {
    if (this.finish())
      this.resolve({
        step: this.step,
        reply: this.head ? { ...reply, http: this.head } : reply,
        frames: this.log.frames,
      });
  }

  fail(error: unknown): void {
    if (this.finish()) this.reject(error);
  }

  private setClock(ms: number, reply?: Reply): void {
    if (this.settled) return;
    clearTimeout(this.timer);
    this.due = performance.now() + ms;
    // One more turn of the event loop first: the reply may be waiting to be read, if we were the slow ones.
    this.timer = setTimeout(() => setImmediate(() => this.settle(this.soFar(reply))), ms);
  }

  private finish(): boolean {
    if (this.settled) return false;
    clearTimeout(this.timer);
    return (this.settled = true);
  }
}
