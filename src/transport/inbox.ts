import type { Exchange, Frame } from '../model/exchange.js';
import { dig, type JsonObject } from '../model/json.js';
import { isAnswered, isResponse, messagesOf } from '../protocol/replies.js';
import { META } from '../protocol/versions.js';
import { Allowance, FrameLog } from './frame-log.js';
import { Guesses } from './guesses.js';
import { GRACE_MS, type Pace } from './pace.js';
import type { Pending } from './pending.js';

const TOO_MUCH = "The server's replies to one list or scenario go";

/** A JSON log line may well have an `id` or an `error`. Off its own HTTP response, a reply must show more. */
function isReply(message: JsonObject, owner?: Pending): boolean {
  const evident = 'jsonrpc' in message || ('id' in message && ('result' in message || 'error' in message));
  return isResponse(message) && (evident || owner !== undefined);
}

function hasNoId({ id }: JsonObject): boolean {
  return id === null || id === undefined;
}

/** Sorts what a server sends: each response to the step that awaits it, and every frame to the logs that show it. */
export class Inbox {
  /** Unsettled steps and open streams. */
  readonly open = new Set<Pending>();
  /** Whether any step has had a response, which shows that the process is up. */
  heard = false;
  /** Ids and progress tokens that we gave up on. What comes for them late is no evidence. */
  private readonly abandoned = new Set<unknown>();
  private log = new FrameLog();
  private allowance = new Allowance(TOO_MUCH);

  readonly guesses: Guesses;

  constructor(private readonly pace: Pace) {
    this.guesses = new Guesses(pace);
  }

  /** Looks back on a step on a shared stream. Returns whether its reply is a guess, which a late one may prove wrong. */
  review({ step, sentAt, strays }: Pending, { reply }: Exchange): boolean {
    const taken = isAnswered(reply) ? reply.message : undefined;
    if (strays.some((stray) => stray !== taken && hasNoId(stray))) this.guesses.unclaimed();
    if (taken && hasNoId(taken)) this.guesses.claimed();
    const silent = reply.kind === 'silence' && step.expect === 'maybe';
    const guessed = silent || (taken !== undefined && hasNoId(taken));
    if (guessed) this.guesses.add({ step, sentAt, silent });
    return guessed;
  }

  expect(pending: Pending): void {
    for (const id of pending.step.ids) this.abandoned.delete(id);
    this.open.add(pending);
  }

  abandon({ step }: Pending): void {
    for (const key of [...step.ids, step.progressToken]) if (key !== undefined) this.abandoned.add(key);
  }

  /** What the server has sent since the last call. */
  takeFrames(): Frame[] {
    const { frames } = this.log;
    [this.log, this.allowance] = [new FrameLog(), new Allowance(TOO_MUCH)];
    return frames;
  }

  /** Returns the server's own requests and notifications in the frame. `owner` is the step on whose HTTP response it came. */
  receive(frame: Frame, owner?: Pending): JsonObject[] {
    const messages = messagesOf(frame);
    if (messages.length > 0 && messages.every((message) => this.isLate(message))) {
      for (const { id } of messages.filter(isResponse)) this.guesses.answeredLate(id);
      return [];
    }
    const replies = messages.filter((message) => isReply(message, owner));
    const addressee = replies[0] && this.addressee(replies[0], owner);
    this.heard ||= addressee !== undefined;
    if (addressee?.quiet !== true || frame.prefix !== undefined) this.keep(frame, addressee, owner);
    for (const reply of replies) {
      const pending = this.addressee(reply, owner);
      if (pending) pending.respond(reply);
      else if ('jsonrpc' in reply) this.stray(reply);
    }
    const calls = messages.filter(({ method }) => typeof method === 'string');
    for (const call of calls) this.notice(call, owner);
    return calls;
  }

  private keep(frame: Frame, addressee?: Pending, owner?: Pending): void {
    const witness = owner ?? addressee;
    let kept = false;
    for (const { log } of [{ log: this.log }, ...(witness ? [witness] : this.open)])
      kept = log.add(frame, addressee !== undefined) || kept;
    if (kept) this.allowance.spend(frame);
  }

  private get waiting(): Pending[] {
    return [...this.open].filter((pending) => !pending.settled);
  }

  private isLate(message: JsonObject): boolean {
    const key = isResponse(message)
      ? message.id
      : (dig(message, 'params', 'progressToken') ?? dig(message, 'params', '_meta', META.subscriptionId));
    return this.abandoned.has(key);
  }

  private addressee({ id, jsonrpc }: JsonObject, owner?: Pending): Pending | undefined {
    if (owner && !owner.settled) return owner;
    const { waiting } = this;
    const sameText = (sent: unknown) =>
      (typeof id === 'string' || typeof id === 'number') && String(sent) === String(id);
    const byId =
      waiting.find(({ awaited }) => awaited.has(id)) ??
      waiting.find(({ awaited }) => [...awaited].some(sameText));
    if (byId || jsonrpc === undefined || owner) return byId;
    return waiting.find(
      ({ step }) => step.expect === 'maybe' && (id === null || id === undefined || step.ids.length === 0),
    );
  }

  /** A response under an id that nobody awaits may be meant for the one open request, unless a better one follows. */
  private stray(message: JsonObject): void {
    const [only, other] = this.waiting.filter(({ awaited }) => awaited.size > 0);
    const repeated =
      typeof message.id === 'number' &&
      message.id > 0 &&
      !only?.step.ids.some((id) => typeof id === 'string');
    if (only && !other && !repeated) only.consider(message, this.pace.longGraceMs);
    else if (hasNoId(message)) this.guesses.unclaimed();
  }

  /** Progress buys its request more time, and any message shows that a subscription has opened. */
  private notice(message: JsonObject, owner?: Pending): void {
    const token =
      message.method === 'notifications/progress' ? dig(message, 'params', 'progressToken') : undefined;
    for (const pending of this.open) {
      if (token !== undefined && pending.step.progressToken === token) pending.progressed();
      const subscription = pending.step.expect === 'stream' && (owner ?? pending) === pending;
      if (subscription) pending.giveUpIn(GRACE_MS, pending.head && { kind: 'status', http: pending.head });
    }
  }
}
