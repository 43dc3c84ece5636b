import type { Step } from '../model/exchange.js';
import type { Pace } from './pace.js';

/** How long after an ignored message a reply is still listened for. Only a faulty server answers a notification. */
const LISTEN_MS = { request: 600, notification: 250 };

interface Guess {
  step: Step;
  sentAt: number;
  silent: boolean;
}

function isNotification({ ids, method }: Step): boolean {
  return ids.length === 0 && method?.startsWith('notifications/') === true;
}

/**
 * The steps on one stream whose reply was a guess. An error without an id does not say which message drew it, so when
 * one comes late, no attempt is made to place it: the pace is told, and the runner sends those steps again.
 */
export class Guesses {
  private guesses: Guess[] = [];

  constructor(private readonly pace: Pace) {}

  add(guess: Guess): void {
    this.guesses.push(guess);
  }

  /** When a late reply need no longer be listened for. */
  get listenUntil(): number {
    const { silent, pace } = this;
    const request = silent.findLast(({ step }) => !isNotification(step));
    const notification = silent.find(({ step }) => isNotification(step));
    const until = (guess: Guess | undefined, ms: number) => (guess ? guess.sentAt + ms + pace.graceMs : 0);
    return Math.max(until(request, LISTEN_MS.request), until(notification, LISTEN_MS.notification));
  }

  clear(): void {
    this.guesses = [];
  }

  /** A response under an id that we had given up on. */
  answeredLate(id: unknown): void {
    const guess = this.guesses.find(({ step }) => step.ids.some((sent) => sent === id));
    if (guess) this.pace.noteLateReply(performance.now() - guess.sentAt);
  }

  /** A response without an id, that no step turned out to be waiting for. It is at least as late as the last request. */
  unclaimed(): void {
    if (this.silent.length === 0) return;
    const guess = this.guesses.findLast(({ step }) => !isNotification(step));
    this.pace.noteLateReply(guess && this.ignoredRequest ? performance.now() - guess.sentAt : 0);
  }

  /** A response without an id was taken by a step, but an earlier one that seemed ignored may have drawn it. */
  claimed(): void {
    if (this.pace.patienceMs === 0 && this.ignoredRequest) this.pace.noteLateReply(0);
  }

  private get silent(): Guess[] {
    return this.guesses.filter(({ silent }) => silent);
  }

  private get ignoredRequest(): boolean {
    return this.silent.some(({ step }) => !isNotification(step));
  }
}
