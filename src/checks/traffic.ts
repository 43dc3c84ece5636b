// Views of a trace for the watchers. They run on every fuzz call, so each view is built once.
import { memoize } from '../model/collections.js';
import { everyTry, type Exchange, type Frame, type Reply, type Step, type Trace } from '../model/exchange.js';
import { WHOLE_SERVER, type Subject } from '../model/finding.js';
import { asArray, asString, dig, isObject, type JsonObject } from '../model/json.js';
import { INVENTED_TOOL } from '../protocol/lists.js';
import { messagesOf } from '../protocol/replies.js';

function cached<View>(build: (trace: Trace) => View): (trace: Trace) => View {
  const views = new WeakMap<Trace, View>();
  return (trace) => {
    const view = views.get(trace) ?? build(trace);
    views.set(trace, view);
    return view;
  };
}

/** Whether an object is meant as a JSON-RPC message, however badly. A line of a JSON log is not. */
export function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const answers = 'id' in value && ('result' in value || 'error' in value);
  return 'jsonrpc' in value || answers || asString(value.method)?.startsWith('notifications/') === true;
}

export function messagesIn(frames: readonly Frame[]): JsonObject[] {
  return frames.flatMap(messagesOf).filter(isMessage);
}

export interface Sent {
  method: string;
  params: unknown;
  /** Set for a request. */
  id?: unknown;
}

/** The requests and notifications among the frames. */
export function sentIn(frames: readonly Frame[]): Sent[] {
  return messagesIn(frames).flatMap(({ method, params, id }) =>
    typeof method === 'string' ? [{ method, params, id: id ?? undefined }] : [],
  );
}

export const sentDuring = cached((trace) => sentIn(trace.frames));

export interface Answer extends Exchange {
  method: string;
  result: JsonObject;
}

/** The requests that got a result, `isError` or not. */
export const answersIn = cached((trace) =>
  everyTry(trace).flatMap((exchange): Answer[] => {
    const { step, reply } = exchange;
    const answered = 'result' in reply && step.ids.length === 1 && step.method !== undefined;
    return answered && isObject(reply.result)
      ? [{ ...exchange, method: step.method ?? '', result: reply.result }]
      : [];
  }),
);

/** The answers that hold the method's own result, rather than a request for input or an extension's. */
export const completeAnswersIn = cached((trace) =>
  answersIn(trace).filter(
    ({ result }) => trace.era === 'legacy' || (result.resultType ?? 'complete') === 'complete',
  ),
);

export const paramsOf = memoize((step: Step): unknown => dig(JSON.parse(step.body ?? '{}'), 'params'));

const NAMED: Record<string, { kind: Subject['kind']; key: string } | undefined> = {
  'tools/call': { kind: 'tool', key: 'name' },
  'prompts/get': { kind: 'prompt', key: 'name' },
  'resources/read': { kind: 'resource', key: 'uri' },
};

/** Whether the method names one tool, prompt or resource. Only those may ask the client for input. */
export function namesAnEntry(method: string | undefined): boolean {
  return Object.hasOwn(NAMED, method ?? '');
}

/** The tool, prompt or resource that a step asked for; the server for anything else. */
export function subjectOf(step: Step): Subject {
  const named = namesAnEntry(step.method) ? NAMED[step.method ?? ''] : undefined;
  const name = named && asString(dig(paramsOf(step), named.key));
  return named && name !== undefined && name !== INVENTED_TOOL ? { kind: named.kind, name } : WHOLE_SERVER;
}

/** The content blocks and resource contents of a result, embedded resources included. */
export function contentsOf({ content, contents, messages }: JsonObject): JsonObject[] {
  const blocks = [...asArray(content), ...asArray(messages).map((message) => dig(message, 'content'))];
  return [...blocks, ...blocks.map((block) => dig(block, 'resource')), ...asArray(contents)].filter(isObject);
}

/** The reply to the tool call in a trace. */
export function callReply({ exchanges }: Trace): Reply | undefined {
  return exchanges.find(({ step }) => step.method === 'tools/call')?.reply;
}

/** Whether a reply may follow from something that the sandbox's stand-in made up. */
export function restsOnMadeUpAnswer({ exchanges }: Trace): boolean {
  return exchanges.some(({ activity }) =>
    activity?.requests.some(({ answer, late }) => answer !== 'configured' && !late),
  );
}
