// A second client joins, listens and leaves, and at each stage both must be served.
import { notApplicable, skipped, type Judgement, type LiveObservation } from '../../../model/check.js';
import { everyTry, type Exchange, type Step, type Trace } from '../../../model/exchange.js';
import type { Scenario, ScenarioContext } from '../../../model/scenario.js';
import { inconclusive } from '../../../protocol/inconclusive.js';
import { isResponse, succeeded } from '../../../protocol/replies.js';
import { bodiless, isStream } from '../../conformance/endpoint.js';
import { unexpected } from '../../judging.js';
import { messagesIn } from '../../traffic.js';
import { bySecond, everyday, joined, joining, JOINING } from './steps.js';

type Stage = Generator<Step[], boolean, Exchange[]>;

const ALONE = { name: 'alone', label: 'a request from the only client' };
const FIRST = { name: 'first', label: "the first client's request after a second client connected" };
const SECOND = { name: 'second', label: "the second client's request" };
const STREAMING = { name: 'streaming', label: 'a POST while a GET stream is open' };
const OVERHEARD = { name: 'overheard', label: "a POST while another client's GET stream is open" };
const LEFT = {
  name: 'left',
  label: "the first client's request after a second client ended its own session",
};
const TURNS = { name: 'turns', label: 'requests from two clients in turn' };

/** How often each client must lose its session to the other. Sessions also expire, but not in this pattern. */
const EVICTIONS = 3;

/** Sends a request, and once more if it fails at once. Returns whether it was served. */
function* served(request: () => Step): Stage {
  const [first] = yield [request()];
  if (!first || succeeded(first.reply)) return true;
  if (first.reply.kind === 'silence' || inconclusive(first)) return false;
  return (yield [request()]).every(({ reply }) => succeeded(reply));
}

function wasRenewed({ earlier = [] }: Exchange): boolean {
  return earlier.some(({ sessionLost }) => sessionLost);
}

/** In each round a client finds its session gone, keeps the new one, and has thereby ended the other's. */
function showsEviction(turns: Exchange[]): boolean {
  return turns.length > 0 && turns.every((turn, index) => wasRenewed(turn) === (index % 3 !== 1));
}

function* bothServed(context: ScenarioContext): Stage {
  const ask = (options: typeof FIRST) => everyday(context, options);
  const replies = yield [ask(FIRST)];
  if (replies.some(wasRenewed)) {
    yield [bySecond(ask(SECOND))];
    for (let round = 0; round < EVICTIONS; round++)
      if (!showsEviction(yield [ask(TURNS), ask(TURNS), bySecond(ask(TURNS))])) return true;
    return false;
  }
  if (replies.some(({ reply }) => reply.kind === 'silence')) return false;
  return (yield* served(() => ask(FIRST))) && (yield* served(() => bySecond(ask(SECOND))));
}

function* servedBesideStream(context: ScenarioContext): Stage {
  const gets = yield [bySecond(bodiless('GET'))];
  // A server may hold back the headers of a stream until it has something to send.
  if (!gets.some((get) => isStream(get) || get.reply.kind === 'silence')) return true;
  return (
    (yield* served(() => bySecond(everyday(context, STREAMING)))) &&
    (yield* served(() => everyday(context, OVERHEARD)))
  );
}

export const secondClient: Scenario = {
  name: 'second-client',
  connection: 'last',
  invalid: true,
  *steps(context) {
    const { server } = context;
    if (server.era === 'modern') return notApplicable('The modern era has no sessions or GET streams.');
    if (!(yield* served(() => everyday(context, ALONE)))) return undefined;
    if (!(yield* served(() => joining(context)))) return undefined;
    yield [joined(context)];
    if (!(yield* bothServed(context)) || server.transport !== 'http') return undefined;
    if (!(yield* servedBesideStream(context)) || !server.session) return undefined;
    yield [bySecond(bodiless('DELETE'))];
    yield* served(() => everyday(context, LEFT));
    return undefined;
  },
};

/** The first client's request whose response came to the second. */
function misdelivered({ exchanges, secondFrames = [] }: Trace): Exchange | undefined {
  const own = everyTry({ exchanges }).flatMap(({ step }) => (step.client === 'second' ? step.ids : []));
  const received = new Set(
    messagesIn(secondFrames).flatMap((message) => (isResponse(message) ? [message.id] : [])),
  );
  return exchanges.find(({ step }) => step.ids.some((id) => received.has(id) && !own.includes(id)));
}

export function leaked(exchange: Exchange): LiveObservation {
  const message = "The response to one client's request was sent to another client.";
  return { message, expected: 'each response to its own client', actual: 'one to another client', exchange };
}

export function judgeSecondClient(trace: Trace): Judgement {
  const named = ({ name }: typeof FIRST) => trace.exchanges.filter(({ step }) => step.name === name);
  if (!named(ALONE).some(({ reply }) => succeeded(reply)))
    return skipped('The server did not answer a single client.');
  const leak = misdelivered(trace);
  if (leak) return [leaked(leak)];
  for (const stage of [JOINING, FIRST, SECOND, STREAMING, OVERHEARD, LEFT]) {
    const last = named(stage).at(-1);
    if (last && !succeeded(last.reply))
      return [{ ...unexpected(last, 'a result'), severity: stage === JOINING ? 'medium' : 'high' }];
  }
  const turns = named(TURNS);
  if (turns.length < 3 * EVICTIONS || !showsEviction(turns)) return [];
  const message = 'Each new session ends the one before it, so two clients keep throwing each other out.';
  return [{ message, severity: 'medium', expected: 'two sessions side by side', actual: 'one at a time' }];
}
