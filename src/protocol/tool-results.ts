// Reading a tool's result. Many tools word a refusal as an ordinary one.
import { errorInText, isErrorEnvelope, isErrorRow } from '../detect/error-text.js';
import type { Reply } from '../model/exchange.js';
import { asArray, asString, dig } from '../model/json.js';
import { completed, resultOf } from './replies.js';
import { jsonIn } from './result-values.js';

/** The message of an error, or the text blocks of a result, with those of its embedded resources. */
export function textsOf(reply: Reply): string[] {
  if (reply.kind === 'error') return [reply.text];
  return asArray(dig(reply, 'result', 'content')).flatMap(
    (block) => asString(dig(block, 'text')) ?? asString(dig(block, 'resource', 'text')) ?? [],
  );
}

export function structuredOf(reply: Reply): unknown {
  return dig(reply, 'result', 'structuredContent') ?? undefined;
}

/** Its only text is a list that holds one error and nothing else. */
export function holdsErrorRow(reply: Reply): boolean {
  const [text = '', ...others] = textsOf(reply);
  return others.length === 0 && /^\s*\[\s*\{\s*"error"/.test(text) && isErrorRow(jsonIn(text));
}

/** How a result that has no `isError` shows that it is one, as it reads after "its text". */
export function disguisedError(reply: Reply): string | undefined {
  const [text = '', ...others] = textsOf(reply);
  const value = /^\s*(?:\{|```)/.test(text) ? jsonIn(text) : undefined;
  if (others.length > 0) return undefined;
  if (holdsErrorRow(reply)) return 'is a list of one error object';
  return isErrorEnvelope(value ?? structuredOf(reply)) ? 'is an error object' : errorInText(text);
}

/** The call succeeded, and does not say otherwise in its text. */
export function worked(reply: Reply): boolean {
  return completed(reply) && disguisedError(reply) === undefined;
}

const OPENS_WITH_ERROR =
  /^\W{0,4}(?:(?:\w+ ){0,3}not found\b|(?:error|failed|exception|invalid)\b(?:"?:| to | while | \w+ing\b| \w+ ?\w*:)|success"?: ?false)/i;

/** The call got past the tool's own refusals. It doubts more than `worked`, since a doubt here accuses no one. */
export function reached(reply: Reply): boolean {
  const opening = asString(dig(resultOf(reply), 'content', '0', 'text'))?.slice(0, 200) ?? '';
  return worked(reply) && !OPENS_WITH_ERROR.test(opening.replace(/^\{\s+/, '{'));
}
