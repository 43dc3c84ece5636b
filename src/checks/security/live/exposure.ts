import { defineLiveCheck, notApplicable, skipped, specLink } from '../../../model/check.js';
import type { Scenario } from '../../../model/scenario.js';
import { completed, isDenied } from '../../../protocol/replies.js';
import { callReply } from '../../traffic.js';
import { ANONYMOUS, cannotDropCredentials, opening } from './scenarios.js';

const NO_CALL = notApplicable('No tool was called.');

const anonymousCall: Scenario = {
  name: 'anonymous-call',
  calls: 'simplest',
  connection: 'bare',
  invalid: true,
  steps(context) {
    const { server, wire, call } = context;
    if (!call) return NO_CALL;
    const options = { label: 'a call without credentials', http: ANONYMOUS };
    return (
      cannotDropCredentials(server) ?? [
        ...opening(context, ANONYMOUS),
        wire.call(call.tool, call.arguments, options),
      ]
    );
  },
};

export const unauthenticatedCall = defineLiveCheck({
  id: 'unauthenticated-call',
  suite: 'security',
  severity: 'medium',
  title: 'A tool runs without the credentials',
  rule:
    'Credentials were given in a header, and an allowed tool also succeeds on a separate connection without ' +
    'them: a 2xx status, no JSON-RPC error and no isError.',
  why: 'Anyone who can reach the server can use the tool, although its clients are set up as if it were protected.',
  fix: 'Check the credentials on every request, before dispatch, and answer HTTP 401 without them. Waive this for a tool that is meant to be public.',
  spec: specLink('2026-07-28/server/tools#security-considerations'),
  scope: { transports: ['http'] },
  scenarios: [anonymousCall],
  judge({ trace }) {
    const reply = callReply(trace);
    if (reply && completed(reply)) {
      const message = 'The tool succeeded on a new connection that sent no credentials.';
      return [{ message, expected: 'HTTP 401', actual: 'a result' }];
    }
    if (trace.exchanges.some((exchange) => isDenied(exchange.reply))) return [];
    return skipped(
      'The call without credentials failed, but not with HTTP 401 or 403, so the cause is unknown.',
    );
  },
});

const probeUrlCall: Scenario = {
  name: 'probe-url',
  calls: 'probe-url',
  steps: ({ wire, call }) =>
    call ? [wire.call(call.tool, call.arguments, { label: 'a call with the probe URL' })] : NO_CALL,
};

export const probeUrlAccepted = defineLiveCheck({
  id: 'probe-url-accepted',
  suite: 'security',
  severity: 'low',
  title: 'A tool accepts the probe URL',
  rule:
    'With --probe-url only: an allowed tool succeeds with that URL in a URL or path parameter. It is a signal, ' +
    'not proof of a fetch: look for the request in the logs of the host that you named.',
  why: 'A tool that fetches whatever address it is given lets an injected instruction reach internal services.',
  fix: 'Accept only the schemes and hosts that the tool needs, and check again after each redirect and DNS lookup.',
  spec: specLink('2026-07-28/server/tools#security-considerations'),
  scenarios: [probeUrlCall],
  judge({ trace }) {
    const reply = callReply(trace);
    if (!reply || !completed(reply)) return [];
    const message =
      'The tool succeeded with the probe URL in its arguments. That does not prove that it was fetched.';
    return [{ message, expected: 'a refusal', actual: 'a result' }];
  },
});
