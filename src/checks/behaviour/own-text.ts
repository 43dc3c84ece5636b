// The text in a tool's replies that the server itself wrote, and did not get from us, from a store or from elsewhere.
import { classify } from '../../detect/classify/index.js';
import type { Parameter } from '../../detect/parameters.js';
import { returnsCollection, runsCommands } from '../../detect/purpose.js';
import { MARK } from '../../fuzz/inert-text.js';
import type { Exchange, Reply, Trace } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { isObject } from '../../model/json.js';
import type { DiscoveredServer, Scenario } from '../../model/scenario.js';
import { completed } from '../../protocol/replies.js';
import { jsonIn } from '../../protocol/result-values.js';
import { toolCall } from '../samples.js';
import { argumentsOf, isRefusal, named, stringsIn, toolOf } from './calls.js';
import { structuredOf, textsOf } from '../../protocol/tool-results.js';
import { choicesFor, inputsOf, inventedFor, isIdentifier, isRequired, takes } from './inputs.js';

const READ_LENGTH = 20_000;
const SHORTEST_ECHO = 8;
const MOST_ECHOES = 50;
const OTHER = `${MARK}z`;
const ROW = /^\s{0,20}(?:[|>]|[-*+] |\d{1,6}[.)] )/;

export interface OwnText {
  text: string;
  /** Where it stands, as the subject of a sentence. */
  place: string;
  exchange: Exchange;
}

function selectors(tool: Tool): Parameter[] {
  const { confirmations } = classify(tool);
  return inputsOf(tool).filter((input) => isRequired(input, tool) && !confirmations.includes(input));
}

function otherValue(parameter: Parameter, tool: Tool, value?: unknown): unknown {
  const choices = choicesFor(parameter);
  if (choices) return classify(tool).mayWrite ? undefined : choices.find((choice) => choice !== value);
  if (!takes(parameter, 'integer', 'number')) return inventedFor(parameter, tool, OTHER);
  return classify(tool).mayWrite || isIdentifier(parameter) ? undefined : Number(value ?? 0) + 1;
}

/** Two calls that share no required argument cannot be about the same stored thing. */
const otherArguments: Scenario = {
  name: 'other-arguments',
  calls: 'successful',
  appliesTo: (tool) =>
    !returnsCollection(tool) &&
    !runsCommands(tool) &&
    selectors(tool).some((parameter) => !choicesFor(parameter) && !takes(parameter, 'integer', 'number')) &&
    selectors(tool).every((parameter) => otherValue(parameter, tool) !== undefined),
  steps({ wire, call }) {
    if (!call) return [];
    const { tool, arguments: input } = call;
    const others = selectors(tool).map(
      (each) => [each.name, otherValue(each, tool, input[each.name])] as const,
    );
    return [
      wire.call(tool, input, { name: 'one' }),
      wire.call(tool, { ...input, ...Object.fromEntries(others) }, { name: 'other' }),
    ];
  },
};

export const OWN_TEXT_SCENARIOS = [toolCall, otherArguments];

/** Lists, tables and quotations hold stored things, even in an error or under a confirmation. */
function proseIn(value: unknown): string[] {
  if (isObject(value)) return Object.values(value).flatMap(proseIn);
  if (typeof value !== 'string') return [];
  const json = /^\s*[[{]/.test(value) ? jsonIn(value) : undefined;
  if (json !== undefined) return proseIn(json);
  const [beforePage = ''] = value.slice(0, READ_LENGTH).split(/<!doctype|<html/i, 1);
  return beforePage.split('\n').filter((line) => !ROW.test(line));
}

function linesOf(reply: Reply): string[] {
  return [...textsOf(reply), structuredOf(reply)].flatMap(proseIn);
}

function withoutOurs(text: string, { step }: Exchange): string {
  const echoes = stringsIn(argumentsOf(step)).filter(({ length }) => length >= SHORTEST_ECHO);
  return echoes
    .slice(0, MOST_ECHOES)
    .reduce((rest, echo) => rest.replaceAll(echo, '...'), text)
    .replaceAll(MARK, '...');
}

function sharedText(one: Exchange, other: Exchange): string {
  const sentencesOf = (exchange: Exchange) =>
    linesOf(exchange.reply).flatMap((line) => withoutOurs(line, exchange).split(/(?<=[.!?]) /));
  const others = new Set(sentencesOf(other));
  return [...new Set(sentencesOf(one))].filter((sentence) => others.has(sentence)).join('\n');
}

export function ownTextIn(trace: Trace, server: DiscoveredServer): OwnText[] {
  const errors = trace.exchanges
    .filter(({ step, reply }) => {
      const tool = isRefusal(reply) ? toolOf(step, server) : undefined;
      return tool && !runsCommands(tool);
    })
    .map((exchange) => ({
      text: withoutOurs(linesOf(exchange.reply).join('\n'), exchange),
      place: 'An error of the tool',
      exchange,
    }));
  const [[one], [other]] = [named(trace, 'one'), named(trace, 'other')];
  if (!one || !other || !completed(one.reply) || !completed(other.reply)) return errors;
  const place = 'Text that the tool returns whatever its arguments';
  return [{ text: sharedText(one, other), place, exchange: one }];
}

/** A server's words without the ids and times that would differ in the next run. */
export function withoutNumbers(text: string): string {
  return text.replace(/[\w:-]+/g, (word) => (/\d/.test(word) ? '...' : word));
}
