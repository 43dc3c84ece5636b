import { defineLiveCheck, skipped, specLink } from '../../model/check.js';
import type { Exchange, Trace } from '../../model/exchange.js';
import { dig } from '../../model/json.js';
import type { Scenario } from '../../model/scenario.js';
import { inconclusive } from '../../protocol/inconclusive.js';
import { describeReply, isAnswered, isResponse, messagesOf, resultOf } from '../../protocol/replies.js';

/** The steps that are sent alone first, to learn how each kind of request is answered. */
const CONTROLS = 2;
/** A burst of longer replies would reach our own limit on what one scenario may hold. */
const LONGEST_REPLY = 2 * 1024 * 1024;

const burst: Scenario = {
  name: 'concurrent-requests',
  disruptive: true,
  *steps({ server, wire }) {
    if (server.concurrency < 2) return skipped('It needs --concurrency 2 or more.', 'needs-option');
    const controls = yield [wire.request('tools/list'), wire.probe({ expect: 'maybe' })];
    const methods = controls
      .filter(
        ({ reply, frames }) => isAnswered(reply) && frames.every(({ text }) => text.length <= LONGEST_REPLY),
      )
      .flatMap(({ step }) => step.method ?? []);
    if (methods.length === 0) return undefined;
    yield Array.from({ length: server.concurrency }, (_, index) =>
      wire.request(methods[index % methods.length] ?? '', undefined, {
        label: 'concurrent requests',
        overlap: index < server.concurrency - 1,
      }),
    );
    return undefined;
  },
};

function isListing({ reply }: Exchange): boolean {
  return dig(resultOf(reply), 'tools') !== undefined;
}

function responseCounts({ frames }: Trace): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  for (const { id } of frames.flatMap(messagesOf).filter(isResponse))
    counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** What went wrong with a request in the burst that did not go wrong when it was sent alone. */
function faultOf(exchange: Exchange, control: Exchange, counts: Map<unknown, number>): string | undefined {
  const { step, reply } = exchange;
  if (inconclusive(exchange)) return undefined;
  if (!isAnswered(reply)) return describeReply(reply);
  const responses = (id: unknown) => counts.get(id) ?? 0;
  const echoedAlone = responses(control.step.ids[0]) === 1;
  const crossed =
    reply.kind === 'result' && control.reply.kind === 'result' && isListing(exchange) !== isListing(control);
  const foreign = echoedAlone && reply.kind === 'result' && reply.message.id !== step.ids[0];
  if (crossed || foreign) return 'the response to another request';
  return echoedAlone && responses(step.ids[0]) > 1 ? 'more than one response' : undefined;
}

export const concurrentRequests = defineLiveCheck({
  id: 'concurrent-requests',
  aliases: ['ROB-007'],
  suite: 'robustness',
  severity: 'high',
  title: 'Concurrent requests do not each get their own response',
  rule:
    'Of --concurrency requests in flight at once, one that is answered when sent alone gets no response, two, ' +
    'or that of another. Any order, serial processing and an error of its own pass, and throttling is waited out.',
  why: "Agents call tools in parallel. A lost response stalls the agent, and a crossed one hands it another call's data.",
  fix: "Keep each request's id and response in its own scope, never in shared state, and handle every message of a chunk that you read.",
  spec: specLink('2026-07-28/basic/index#responses'),
  scenarios: [burst],
  judge({ trace }) {
    const controls = trace.exchanges.slice(0, CONTROLS);
    const sent = trace.exchanges.slice(CONTROLS);
    if (sent.length === 0) return skipped('The server did not answer the same requests one at a time.');
    const counts = responseCounts(trace);
    const faults = sent.flatMap((exchange) => {
      const control = controls.find(({ step }) => step.method === exchange.step.method);
      return (control && faultOf(exchange, control, counts)) ?? [];
    });
    // Which request suffers, and how many do, is a matter of timing: the message must not depend on it.
    const [actual] = faults.sort();
    if (actual === undefined) return [];
    const message = `With ${sent.length} requests in flight, at least one received ${actual}.`;
    return [{ message, expected: 'one response for each request', actual }];
  },
});
