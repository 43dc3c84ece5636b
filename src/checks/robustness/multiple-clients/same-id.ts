// Every client counts its request ids from the same number, so two of them often have the same id in flight.
import { classify } from '../../../detect/classify/index.js';
import { skipped, type Judgement } from '../../../model/check.js';
import type { Exchange, Step, Trace } from '../../../model/exchange.js';
import type { Program, Scenario, ScenarioContext, StepOptions } from '../../../model/scenario.js';
import { inconclusive, NO_SECOND_CONNECTION } from '../../../protocol/inconclusive.js';
import { isAnswered, isServerError, resultOf, succeeded } from '../../../protocol/replies.js';
import { unexpected } from '../../judging.js';
import { leaked } from './second-client.js';
import { bySecond, everyday, joined, joining } from './steps.js';

const TOGETHER = { name: 'together', label: 'a request while another client had the same id in flight' };
const APART = { name: 'apart', label: 'the same request by itself' };
const NOT_APART = skipped('The server did not answer the same requests one at a time.');

/** Two requests whose responses cannot be mistaken for each other. */
function pair(context: ScenarioContext, first: StepOptions, second: StepOptions): Step[] {
  const { wire, call } = context;
  return call
    ? [wire.call(call.tool, call.arguments, first), bySecond(everyday(context, second))]
    : [everyday(context, first), bySecond(wire.probe(second))];
}

function isListing({ reply }: Exchange): boolean {
  return resultOf(reply)?.tools !== undefined;
}

function gotOwnReply(exchange: Exchange): boolean {
  const { step, reply } = exchange;
  if (step.method === 'tools/list') return isListing(exchange);
  return isAnswered(reply) && !isServerError(reply) && !isListing(exchange);
}

function isFaulty(exchange: Exchange): boolean {
  return !gotOwnReply(exchange) && !inconclusive(exchange);
}

/** If the overlap goes wrong, the same requests are sent apart, and then together again. */
function* steps(context: ScenarioContext): Program {
  if (context.server.era === 'legacy') {
    const replies = yield [joining(context)];
    if (!replies.every(({ reply }) => succeeded(reply))) return NO_SECOND_CONNECTION;
    yield [joined(context)];
  }
  const together = (id: number) => pair(context, { ...TOGETHER, id, overlap: true }, { ...TOGETHER, id });
  if (!(yield together(context.wire.nextId())).some(isFaulty)) return undefined;
  // A busy server tends to read next from the socket that it served last.
  if ((yield pair(context, APART, APART).toReversed()).every(gotOwnReply))
    yield together(context.wire.nextId());
  return undefined;
}

export const sameId: Scenario = {
  name: 'same-id',
  connection: 'last',
  invalid: true,
  disruptive: true,
  steps,
};

/** A list is often answered too quickly to overlap with anything, and a tool seldom is. */
export const sameIdCall: Scenario = {
  ...sameId,
  name: 'same-id-call',
  calls: 'simplest',
  appliesTo: (tool) => tool.annotations.readOnlyHint === true && !classify(tool).writes,
};

export function judgeSameId({ exchanges }: Trace): Judgement {
  const named = ({ name }: typeof APART) => exchanges.filter(({ step }) => step.name === name);
  if (!named(APART).every(gotOwnReply)) return NOT_APART;
  const together = named(TOGETHER);
  const [first = [], second = []] = [together.slice(0, 2), together.slice(2)].map((round) =>
    round.filter(isFaulty),
  );
  const [fault] = second;
  if (first.length === 0) return [];
  if (!fault) return skipped('Overlapping requests failed once, but not a second time.');
  const crossed = [...first, ...second].find(({ reply }) => succeeded(reply));
  return [crossed ? leaked(crossed) : unexpected(fault, 'its own response')];
}
