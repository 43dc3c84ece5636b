// Judging the reply to one step of a test.
import type { Expectation, TestStep } from '../../model/author-test.js';
import type { Reply } from '../../model/exchange.js';
import { dig, isObject } from '../../model/json.js';
import { describeReply, isAnswered, resultOf } from '../../protocol/replies.js';
import { mismatchOf, textMeets, type Mismatch } from './match.js';
import { asText, fill, type Values } from './placeholders.js';
import { dataOf, findValue, textOf, type Found } from './reply-parts.js';

export interface StepFailure extends Partial<Mismatch> {
  /** Within the step. */
  path: Mismatch['path'];
  /** It goes on from "Step 2, a call of x,". It holds nothing that the server wrote, so it needs no cutting. */
  problem: string;
  fix?: string;
}

const KINDS = { success: 'success', isError: 'a result with isError', error: 'a protocol error' };
type Kind = keyof typeof KINDS;

const FIXES: Partial<Record<`${Kind} ${Kind}`, string>> = {
  'isError error':
    'Return a result with isError, which the model can read. If the protocol error is intended, expect "error" in place of "isError".',
  'error isError': 'If the result with isError is intended, expect "isError: true" in place of "error".',
};

function kindOf(reply: Reply): Kind | undefined {
  if (reply.kind === 'error') return 'error';
  if (reply.kind === 'tool-error') return 'isError';
  return resultOf(reply) && 'success';
}

/** The reply in the terms of `expect`. */
function shown(reply: Reply): unknown {
  if (reply.kind === 'error') return { error: reply.message.error };
  const [text, result] = [textOf(reply), dig(reply, 'result', 'structuredContent')];
  return { isError: reply.kind === 'tool-error', ...(text === '' ? { result } : { text }) };
}

function wrongKind(expect: Expectation, reply: Reply, values: Values): StepFailure | undefined {
  const wanted = expect.error === undefined ? (expect.isError ? 'isError' : 'success') : 'error';
  const got = kindOf(reply);
  if (got === wanted) return undefined;
  const malformed = reply.kind === 'result' && !isObject(reply.result);
  const received = malformed ? 'a result that is no object' : describeReply(reply);
  const failure = {
    path: wanted === 'success' ? ['call'] : ['expect', wanted],
    problem: `expected ${KINDS[wanted]} and got ${got === 'success' ? 'success' : received}`,
  };
  if (reply.kind === 'silence')
    return { ...failure, fix: 'Answer every call. If the tool is slow by design, raise --timeout.' };
  if (!got || !isAnswered(reply)) return failure;
  const expected =
    wanted === 'error' ? { error: fill(expect.error, values) } : { isError: wanted === 'isError' };
  return { ...failure, expected, actual: shown(reply), fix: FIXES[`${wanted} ${got}`] };
}

function wrongPart(part: 'error' | 'result', mismatch: Mismatch | undefined): StepFailure | undefined {
  return (
    mismatch && {
      path: ['expect', part, ...mismatch.path],
      problem: `got another ${part} than it expects`,
      expected: { [part]: mismatch.expected },
      actual: { [part]: mismatch.actual },
    }
  );
}

function wrongResult({ result }: Expectation, reply: Reply, values: Values): StepFailure | undefined {
  if (result === undefined) return undefined;
  const data = dataOf(reply);
  if (data !== undefined) return wrongPart('result', mismatchOf(result, data, values));
  return {
    path: ['expect', 'result'],
    problem: 'expects a result, but got neither structuredContent nor a text that is JSON',
    expected: { result: fill(result, values) },
    actual: { text: textOf(reply) },
    fix: 'Return the data as structuredContent. For a plain text, expect "text" in place of "result".',
  };
}

function wrongText({ text }: Expectation, reply: Reply, values: Values): StepFailure | undefined {
  const actual = textOf(reply);
  const parts = text === undefined ? [] : [text].flat();
  const index = parts.findIndex((part) => !textMeets(part, actual, values));
  if (index === -1) return undefined;
  return {
    path: ['expect', 'text', ...(Array.isArray(text) ? [index] : [])],
    problem: isObject(parts[index])
      ? 'got another text than it expects'
      : 'got a text that lacks what it expects',
    // Two texts are shown as they read, without the escapes of JSON.
    expected: asText(fill(parts[index], values)),
    actual,
  };
}

/** The values that the step saves, or the first thing that is wrong. */
export function judgeStep(
  { expect, save }: TestStep,
  reply: Reply,
  values: Values,
): Map<string, Found> | StepFailure {
  const error = dig(reply, 'message', 'error');
  const failure =
    wrongKind(expect, reply, values) ??
    (expect.error === undefined ? undefined : wrongPart('error', mismatchOf(expect.error, error, values))) ??
    wrongResult(expect, reply, values) ??
    wrongText(expect, reply, values);
  if (failure) return failure;
  const saved = new Map<string, Found>();
  for (const [name, source] of Object.entries(save)) {
    const found = findValue(source, reply, values);
    if (found) {
      saved.set(name, found);
      continue;
    }
    const data = typeof source === 'string' ? dataOf(reply) : undefined;
    return {
      path: ['save', name],
      problem: `found nothing to save as {{${name}}}`,
      expected: { save: { [name]: source } },
      actual: data === undefined ? { text: textOf(reply) } : { result: data },
      fix: 'Return that value, or correct "save". It takes a JSON pointer, or a $pattern for a plain text.',
    };
  }
  return saved;
}
