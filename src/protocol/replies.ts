import type { Frame, Reply } from '../model/exchange.js';
import { asArray, asString, dig, isObject, jsonType, type JsonObject } from '../model/json.js';
import { quote } from '../model/text.js';

/** The JSON objects in a frame: one, or several for a batch. */
export function messagesOf(frame: Frame): JsonObject[] {
  return [frame.value].flat().filter(isObject);
}

export function isResponse(message: JsonObject): boolean {
  return !('method' in message) && ('result' in message || 'error' in message || 'id' in message);
}

export function replyFrom(message: JsonObject, method?: string): Reply {
  const { error, result } = message;
  if (error !== undefined && error !== null) {
    const text = asString(dig(error, 'message')) ?? asString(error) ?? '';
    return { kind: 'error', code: dig(error, 'code'), text, data: dig(error, 'data'), message };
  }
  const failed = method === 'tools/call' && dig(result, 'isError') === true;
  return { kind: failed ? 'tool-error' : 'result', result, message };
}

/** Whether a JSON-RPC response came, of any kind. */
export function isAnswered(reply: Reply): reply is Extract<Reply, { message: JsonObject }> {
  return 'message' in reply;
}

/** Transports without a status count as 200. */
export function statusOf(reply: Reply): number {
  return reply.http?.status ?? 200;
}

export function isClientError(reply: Reply): boolean {
  return statusOf(reply) >= 400 && statusOf(reply) < 500;
}

export function isServerError(reply: Reply): boolean {
  return statusOf(reply) >= 500;
}

/** Turned away at the door, which says nothing about how the message would have been handled. */
export function isDenied(reply: Reply): boolean {
  return [401, 403].includes(statusOf(reply));
}

/** The client is left waiting: it got neither a response nor a status that tells it to give up. */
export function isUnanswered(reply: Reply): boolean {
  return !isAnswered(reply) && statusOf(reply) < 400;
}

/** A 2xx status, no JSON-RPC error and no `isError`. */
export function succeeded(reply: Reply): reply is Extract<Reply, { kind: 'result' }> {
  return reply.kind === 'result' && statusOf(reply) < 300;
}

export function hasCode(reply: Reply, ...codes: number[]): boolean {
  return reply.kind === 'error' && codes.some((code) => code === reply.code);
}

/** The result of a successful reply, when it is an object. */
export function resultOf(reply: Reply | undefined): JsonObject | undefined {
  return reply && succeeded(reply) && isObject(reply.result) ? reply.result : undefined;
}

/** The tool ran to its end and reported no error. Asking for more input is not that yet. */
export function completed(reply: Reply): boolean {
  return succeeded(reply) && dig(reply.result, 'resultType') !== 'input_required';
}

/** What an error says, whether it is a JSON-RPC error or a result with `isError`. */
export function errorTextOf(reply: Reply): string {
  if (reply.kind === 'error') return reply.text;
  const content = reply.kind === 'tool-error' ? asArray(dig(reply.result, 'content')) : [];
  return content.flatMap((block) => asString(dig(block, 'text')) ?? []).join('\n');
}

/** The arguments name nothing that exists, which no schema can prevent. */
export function saysNotFound(reply: Reply): boolean {
  return /\bnot (?:be )?found\b|\bno such\b|\b(?:does ?n[o']t|not) exist|\bENOENT\b/i.test(
    errorTextOf(reply),
  );
}

/** Like `describeReply`, with the start of what an error says. It is masked before it is cut. */
export function describeWithText(reply: Reply, mask: (text: string) => string): string {
  const text = errorTextOf(reply);
  return `${describeReply(reply)}${text === '' ? '' : ` (${quote(mask(text), 200)})`}`;
}

/** A reply as a noun phrase: "error -32601", "HTTP 404 with a result", "no reply". */
export function describeReply(reply: Reply): string {
  const status = reply.http && reply.http.status !== 200 ? `HTTP ${reply.http.status} with ` : '';
  switch (reply.kind) {
    case 'result':
      return `${status}a result`;
    case 'tool-error':
      return `${status}a result with isError`;
    case 'error': {
      const code =
        typeof reply.code === 'number'
          ? `error ${reply.code}`
          : `an error whose code is of type ${jsonType(reply.code)}`;
      return `${status}${code}`;
    }
    case 'status':
      return `HTTP ${reply.http.status} with no JSON-RPC response`;
    case 'garbage':
      return `${status}a body that is not a JSON-RPC response`;
    case 'silence':
      return 'no reply';
    case 'closed':
      return `no reply (${reply.detail})`;
  }
}

/** Like `describeReply`, but it names a status of 200 too. */
export function withStatus(reply: Reply): string {
  const unnamed = reply.http?.status === 200 && reply.kind !== 'status';
  return `${unnamed ? 'HTTP 200 with ' : ''}${describeReply(reply)}`;
}
