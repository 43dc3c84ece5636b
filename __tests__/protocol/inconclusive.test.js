import { inconclusive } from '../../src/protocol/inconclusive.js';
import { throttlingOf } from '../../src/protocol/throttling.js';
import { createWire, idsFrom } from '../../src/protocol/wire.js';
import { error, exchangeOf, result, status, text } from '../support/trace.js';

const wire = createWire('legacy', idsFrom(1));
const call = (answer, input = {}, options = {}) =>
  exchangeOf(wire.call({ name: 'get_note' }, input, options), answer);
const failed = (words) => text(words, { isError: true });
const withData = (data) => ({ error: { code: -32000, message: 'No', data } });

test.each([
  ['denied', status(401)],
  ['denied', status(403)],
  ['denied', failed('GitHub answered 401 Unauthorized')],
  ['denied', error(-32001, 'Unauthorized')],
  ['throttled', status(429)],
  ['throttled', status(503, { headers: { 'retry-after': '1' } })],
  ['throttled', status(403, { headers: { 'x-ratelimit-remaining': '0' } })],
  ['throttled', error(429, 'No')],
  ['throttled', error(-32603, 'Rate limit exceeded for this client')],
  ['throttled', error(-32000, 'RATE_LIMITED')],
  ['throttled', error(-32000, 'You have exceeded your daily quota')],
  ['throttled', failed('429 Too Many Requests')],
  ['throttled', withData({ retry_after: 2 })],
  ['unavailable', status(502)],
  ['unavailable', status(503)],
  ['unavailable', status(504)],
  ['unavailable', failed('connect ECONNREFUSED')],
  ['needs-input', result({ resultType: 'input_required', inputRequests: { form: {} } })],
  ['needs-input', error(-32021)],
  ['needs-input', error(-32042)],
  [undefined, status(400)],
  [undefined, status(404)],
  [undefined, status(500)],
  [undefined, text('Rate limit exceeded: this is the title of the note.')],
  [undefined, failed('rate_limit must be a number')],
  [undefined, failed('Too many items in the list')],
  [undefined, failed('No note 401 exists')],
  [undefined, error(-32602, 'The throttled flag must be a boolean')],
])('the reason is %s for %j', (code, answer) => {
  expect(inconclusive(call(answer))?.reasonCode).toBe(code);
});

test('our own words coming back are no refusal', () => {
  expect(
    inconclusive(call(failed('No note is called "too many requests"'), { title: 'too many requests' })),
  ).toBeUndefined();
});

test('a step that asks to be refused can be judged by the refusal, but not by throttling', () => {
  const anonymous = { http: { anonymous: true } };
  const foreign = { http: { headers: { Origin: 'http://other.invalid' } } };
  expect(inconclusive(call(status(401), {}, anonymous))).toBeUndefined();
  expect(inconclusive(call(status(403), {}, foreign))).toBeUndefined();
  expect(inconclusive(call(status(401), {}, foreign)).reasonCode).toBe('denied');
  expect(inconclusive(call(status(429), {}, anonymous)).reasonCode).toBe('throttled');
});

const NOW = 'Thu, 01 Jan 2026 00:00:00 GMT';

test.each([
  [3000, status(429, { headers: { 'retry-after': '3' } })],
  [5000, status(429, { headers: { date: NOW, 'retry-after': 'Thu, 01 Jan 2026 00:00:05 GMT' } })],
  [2000, status(429, { headers: { 'ratelimit-reset': '2' } })],
  [7000, status(429, { headers: { date: NOW, 'x-ratelimit-reset': String(Date.parse(NOW) / 1000 + 7) } })],
  [1500, withData({ retryAfter: 1.5 })],
  [80, withData({ retry_after_ms: 80 })],
  [1000, error(-32000, 'Rate limit exceeded. Retry in 1 second.')],
  [120_000, failed('Too many requests, try again in 2 minutes')],
  [undefined, status(429, { headers: { 'retry-after': 'soon' } })],
])('the wait is %s ms for %j', (waitMs, answer) => {
  expect(throttlingOf(call(answer))).toEqual({ waitMs });
});
