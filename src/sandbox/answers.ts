// What the stand-in answers: the user's rule, a fault, or a made-up success. Pure.
import type { Fault, Success, UpstreamRequest, UpstreamRule } from '../model/effects.js';
import { isFault } from '../model/effects.js';
import type { JsonObject } from '../model/json.js';
import { MARKERS } from '../model/sandbox.js';
import { matchesWildcard } from '../model/text.js';
import { graphqlData } from './graphql.js';

export type Question = Omit<UpstreamRequest, 'answer'>;

export interface Answer {
  kind: UpstreamRequest['answer'];
  status: number;
  headers: Record<string, string>;
  body: string;
}

const WORD = MARKERS.answer;
const ADDRESS = `https://${WORD}.invalid/`;
const MOMENT = '2020-01-01T00:00:00Z';
const JSON_TYPE = { 'content-type': 'application/json' };
const LOGIN =
  /(?:^|[/._-])(?:oauth2?|auth|authenticate|login|signin|(?:access_?)?tokens?|sessions?)(?:$|[/._-])/i;
const LATER_PAGE =
  /[?&](?:page(?:_?number)?=(?![01](?:&|$))\d|(?:offset|skip|start(?:_?at)?)=[1-9]|(?:cursor|after|page_?token)=[^&])/i;
const LIST_KEYS = ['data', 'items', 'results', 'values', 'value', 'records', 'entries'];
const STATUS_TEXTS: Record<string, string> = {
  401: 'Unauthorized',
  404: 'Not Found',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
};

function fields(names: string, value: unknown): JsonObject {
  return Object.fromEntries(names.split(' ').map((name) => [name, value]));
}

/** A thing with the fields that most things have. */
const THING: JsonObject = {
  ...fields('id gid key uuid sha', '1'),
  ...fields('name title description text content summary slug login username', WORD),
  ...fields('url html_url web_url', ADDRESS),
  ...fields('created_at updated_at createdAt updatedAt', MOMENT),
  email: `${WORD}@${WORD}.invalid`,
  number: 1,
};

const TOKENS: JsonObject = {
  ...fields('access_token accessToken token refresh_token', `${WORD}-token`),
  token_type: 'Bearer',
  expires_in: 3600,
};

function madeUp({ method, path }: Question, form: Success, exhausted: boolean): unknown {
  const [route = ''] = path.split('?');
  if (method === 'POST' && LOGIN.test(route)) return { ...THING, ...TOKENS, ok: true, data: TOKENS };
  if (form === 'empty') return {};
  // A caller that pages until a page is empty must come to an end.
  const things = exhausted || LATER_PAGE.test(path) ? [] : [THING];
  const words = route
    .replace(/\.json$/, '')
    .split(/[/.]/)
    .filter(Boolean);
  const last = words.at(-1) ?? '';
  const plural = /^[a-z_-]+s$|^(?:list|search|all)$/i.test(last);
  if (form === 'list' && method === 'GET' && plural) return things;
  const lists = fields([...LIST_KEYS, ...words.filter((word) => /^[a-z_]+s$/i.test(word))].join(' '), things);
  const counts = { ...fields('total count total_count', things.length), has_more: false };
  const success = { ok: true, success: true, status: 'OK' };
  if (form === 'envelope') return { ...lists, ...THING, ...counts, ...success };
  const singulars = words.filter((word) => /^[a-z_]+$/i.test(word)).map((word) => word.replace(/s$/, ''));
  return {
    ...fields(['data', 'result', ...singulars].join(' '), THING),
    ...THING,
    ...success,
    status: 'completed',
  };
}

function success(question: Question, form: Success, exhausted: boolean): Answer {
  const accepted = /^accept: (.*)$/im.exec(question.headers)?.[1] ?? '';
  if (accepted.includes('text/html') && !accepted.includes('json')) {
    const body = `<!doctype html><html><head><title>${WORD}</title></head><body><p>${WORD}</p></body></html>`;
    return { kind: form, status: 200, headers: { 'content-type': 'text/html' }, body };
  }
  const data = form === 'empty' ? undefined : graphqlData(question.body, THING);
  const body = JSON.stringify(data ? { data } : madeUp(question, form, exhausted));
  return { kind: form, status: 200, headers: JSON_TYPE, body };
}

function failure(fault: Fault): Answer {
  const text = STATUS_TEXTS[fault];
  if (text === undefined) return { kind: fault, status: 200, headers: JSON_TYPE, body: '{"data": [{"id' };
  const error = { message: text, code: Number(fault) };
  return {
    kind: fault,
    status: Number(fault),
    // Clients that heed these give up or come again at once.
    headers: { ...JSON_TYPE, 'retry-after': '0', 'x-should-retry': 'false' },
    body: JSON.stringify({ ok: false, message: text, error, errors: [error] }),
  };
}

function matches({ host, method, path }: UpstreamRule, question: Question): boolean {
  return (
    matchesWildcard(host, host?.includes(':') ? question.host : question.host.replace(/:\d+$/, '')) &&
    matchesWildcard(method, question.method) &&
    matchesWildcard(path, question.path.replace(/\?.*/s, ''))
  );
}

/** A staged fault comes before the user's rules. `exhausted`: the call has made so many requests that lists are now empty. */
export function answerFor(
  question: Question,
  rules: readonly UpstreamRule[],
  staged: Success | Fault,
  exhausted: boolean,
): Answer {
  if (isFault(staged)) return failure(staged);
  const rule = rules.find((each) => matches(each, question));
  if (!rule) return success(question, staged, exhausted);
  const { fault, status = 200, headers, json = {}, body } = rule;
  if (fault) return failure(fault);
  const type = body === undefined ? JSON_TYPE : { 'content-type': 'text/plain' };
  return { kind: 'configured', status, headers: { ...type, ...headers }, body: body ?? JSON.stringify(json) };
}
