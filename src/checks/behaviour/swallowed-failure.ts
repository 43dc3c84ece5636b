// Whether a call that reports success depended on a request that failed.
import { checksHealth } from '../../detect/purpose.js';
import { classify } from '../../detect/classify/index.js';
import { lastingChanges, textOfRequest } from '../../detect/effects.js';
import { MARK } from '../../fuzz/inert-text.js';
import { notApplicable, type LiveObservation, type Untested } from '../../model/check.js';
import type { UpstreamRequest } from '../../model/effects.js';
import type { Exchange, Trace } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { MARKERS } from '../../model/sandbox.js';
import { completed } from '../../protocol/replies.js';
import { disguisedError, textsOf } from '../../protocol/tool-results.js';
import { describeRequest, requestsIn } from './probes.js';
import { NO_UPSTREAM } from './upstream-faults.js';

/** "Not found" can be an answer, and so can whatever a server makes of a broken body. */
const FAILURES = ['401', '429', '500'];
const ASIDE =
  /telemetry|analytics|metrics|posthog|segment|mixpanel|amplitude|\/(?:collect|track|envelope|usage)\b|\/latest\b/i;
const SAYS_FAILED =
  /\b(?:401|429|500)\b|unauthori[sz]ed|too many requests|\berrors?\b|\bfail(?:ed|ure)\b|\b(?:unable|could not|couldn't|cannot)\b/i;
const FALLS_BACK =
  /\b(?:cached?|fallback|falling back|offline|stale|built-in|bundled|queued|local copy|saved locally)\b/i;
const CREDENTIALS = /^(?:authorization|[\w-]*(?:api-?key|token)):/im;

function textOf({ reply }: Exchange): string {
  return textsOf(reply).join('\n');
}

/** The request whose failure the result should have shown, if it can be told that there is one. */
function dependedOn(
  failed: Exchange,
  control: Exchange | undefined,
  tool: Tool,
): UpstreamRequest | undefined {
  const request = requestsIn([failed]).findLast(({ late, host, path }) => !late && !ASIDE.test(host + path));
  if (!request) return undefined;
  if (disguisedError(failed.reply) !== undefined) return request;
  const [text, normal] = [textOf(failed), control ? textOf(control) : ''];
  // To a tool that fetches the caller's address, or asks how a service is, the status is the result.
  if (request.host.includes(MARK) || checksHealth(tool) || FALLS_BACK.test(text)) return undefined;
  if (SAYS_FAILED.test(text) && text !== normal) return request;
  if (normal.includes(MARKERS.answer) && !text.includes(MARKERS.answer)) return request;
  // It says the same either way. So the request must be all that it did, and be about this call.
  const { programs = [], files = [] } = failed.activity ?? {};
  const local =
    programs.length > 0 ||
    files.some(({ kind }) => kind === 'read') ||
    (failed.activity && lastingChanges(failed.activity).length > 0);
  const own = textOfRequest(request).includes(MARK) || CREDENTIALS.test(request.headers);
  return own && !local && (request.method !== 'GET') === classify(tool).writes ? request : undefined;
}

export function judgeFailedUpstream(
  { exchanges: [failed, control] }: Trace,
  tool: Tool,
): LiveObservation[] | Untested {
  const status = failed?.step.sandbox?.upstream ?? '';
  if (!failed || requestsIn([failed]).length === 0) return NO_UPSTREAM;
  if (!FAILURES.includes(status)) return notApplicable('Such an answer need not be a failure.');
  const request = completed(failed.reply) ? dependedOn(failed, control, tool) : undefined;
  if (!request) return [];
  const message = `A result has no isError, although ${describeRequest(request)} was answered with ${status}.`;
  return [
    { message, expected: 'a result with isError', actual: 'a result without isError', exchange: failed },
  ];
}
