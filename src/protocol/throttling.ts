// The forms in which a server, or a gateway in front of it, says "not now".
import { isFault } from '../model/effects.js';
import type { Exchange, HttpReply, Reply } from '../model/exchange.js';
import { asObject, dig } from '../model/json.js';
import { errorTextOf, hasCode } from './replies.js';
import { CODES } from './versions.js';

export interface Throttling {
  /** How long it asks us to wait, if it says. */
  waitMs?: number;
}

const THROTTLED =
  /\brate[ _-]?limit(?:ed|ing|[ _-](?:error|(?:(?:was|is|has been) )?(?:exceeded|reached|hit)))|\b(?:exceeded|reached|hit|over) (?:\w+ ){0,3}(?:rate[ _-]?limit|quota)|^(?:error: )?rate[ _-]?limit[.!]?$|\btoo[ _-]?many[ _-]?(?:concurrent )?(?:requests|calls)|\bthrottl(?:ed|ing)\b|\b(?:quota|request limit)[ _-](?:exceeded|exhausted|reached)|\bresource[ _]exhausted|\bslow down\b|\b(?:server|service) (?:is )?(?:too )?(?:busy|overloaded)/i;
const WAIT_IN_TEXT =
  /\b(?:retry|try again|wait)\D{0,20}?(\d+(?:\.\d+)?) ?(ms|milli\w*|s|sec\w*|m|min\w*|h|hours?)\b/i;
const RESET_HEADERS = ['ratelimit-reset', 'x-ratelimit-reset-after', 'x-ratelimit-reset'];
/** A reset past this many seconds is a point in time, not a duration. */
const EPOCH_SECONDS = 1e9;
const READ_LENGTH = 2000;

/** Whether an error says this, unless that is our own text or our own fault coming back, or the error blames the arguments. */
export function errorPhrase({ step, reply }: Pick<Exchange, 'step' | 'reply'>, pattern: RegExp): boolean {
  if (hasCode(reply, CODES.invalidParams, CODES.methodNotFound) || isFault(step.sandbox?.upstream))
    return false;
  const text = errorTextOf(reply).slice(0, READ_LENGTH);
  const phrase = pattern.exec(text)?.[0];
  // The TypeScript SDK puts the code of a failed validation into the text of a result.
  return phrase !== undefined && !text.includes(String(CODES.invalidParams)) && !step.body?.includes(phrase);
}

function secondsIn(value: unknown): number | undefined {
  const readable = typeof value === 'number' || (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value));
  return readable && Number(value) >= 0 ? Number(value) : undefined;
}

function waitInHeaders({ headers }: HttpReply): number | undefined {
  const now = Date.parse(headers.date ?? '') || Date.now();
  const until = (time: number) => (Number.isNaN(time) ? undefined : Math.max(0, time - now));
  const seconds = secondsIn(headers['retry-after']);
  const asked = seconds === undefined ? until(Date.parse(headers['retry-after'] ?? '')) : seconds * 1000;
  const reset = RESET_HEADERS.map((name) => secondsIn(headers[name])).find((value) => value !== undefined);
  if (asked !== undefined || reset === undefined) return asked;
  if (reset < EPOCH_SECONDS) return reset * 1000;
  return until(reset < EPOCH_SECONDS * 1000 ? reset * 1000 : reset);
}

function waitInData(reply: Reply): number | undefined {
  for (const [key, value] of Object.entries(asObject(dig(reply, 'data')))) {
    const unit = /^retry[_-]?after[_-]?(ms|millis\w*|s|sec\w*)?$/i.exec(key);
    const amount = secondsIn(value);
    if (unit && amount !== undefined) return /^m/i.test(unit[1] ?? '') ? amount : amount * 1000;
  }
  return undefined;
}

function waitInText(reply: Reply): number | undefined {
  const [, amount, unit = ''] = WAIT_IN_TEXT.exec(errorTextOf(reply).slice(0, READ_LENGTH)) ?? [];
  if (amount === undefined) return undefined;
  if (/^(?:ms|milli)/i.test(unit)) return Number(amount);
  return Number(amount) * (/^s/i.test(unit) ? 1000 : /^m/i.test(unit) ? 60_000 : 3_600_000);
}

/** Some APIs throttle with 403, and are known by their headers. */
export function throttlingByStatus(http: HttpReply): Throttling | undefined {
  const { status, headers } = http;
  const limited = 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0';
  return status === 429 || (limited && [403, 503].includes(status))
    ? { waitMs: waitInHeaders(http) }
    : undefined;
}

/** Whether the reply turns the request away for now: by its status, its error code, its data or its words. */
export function throttlingOf(exchange: Pick<Exchange, 'step' | 'reply'>): Throttling | undefined {
  const { step, reply } = exchange;
  if (step.sandbox?.upstream === '429') return undefined;
  const byStatus = reply.http && throttlingByStatus(reply.http);
  const inData = waitInData(reply);
  const throttled =
    byStatus !== undefined || inData !== undefined || hasCode(reply, 429) || errorPhrase(exchange, THROTTLED);
  return throttled ? { waitMs: byStatus?.waitMs ?? inData ?? waitInText(reply) } : undefined;
}
