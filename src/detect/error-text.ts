// Whether a text or a JSON value reports a failure.
import { asArray, asString, isArray, isObject } from '../model/json.js';

const READ_LENGTH = 400;
const DECORATION = /^[^\p{L}\p{N}"'`]{0,12}/u;

/** Each names its form in fixed words, since the server's own may hold an id or a time. */
const OPENINGS: [RegExp, string][] = [
  [
    /^(?:(?:mcp|api|http|tool|database|validation|unexpected|internal(?: server)?|fatal) )?error\b[*\]]{0,2}(?: ?\(?-?\d{1,6}\)?)?(?::| - |[.!]?$)/i,
    'begins with "Error"',
  ],
  [/^\[error\]/i, 'begins with "Error"'],
  [
    /^error (?:(?!handling|tracking|reporting|logging|monitoring|warning|string)[a-z]{2,20}ing|while|during|in|from|occurred)\b[^\n:]{0,120}:/i,
    'begins with "Error"',
  ],
  [/^an? (?:\w{1,20} )?(?:error|exception) (?:has )?occurred\b/i, 'says that an error occurred'],
  [/^(?:failed|unable) to [a-z]/i, 'says that something could not be done'],
  [/^[A-Z][A-Za-z]{1,40}(?:Error|Exception): /, 'is an exception'],
  [/^Traceback \(most recent call last\)/, 'is an exception'],
];

const NOT_FOUND = /^[^\n]{1,120} (?:not found|does not exist)(?:[.!]?$|: \S{1,120}$)|^no such [^\n]{1,120}$/i;

/** The fields of an envelope. With any other, the object is a record, and its error is that record's. */
const ENVELOPE =
  /^(?:errors?|error_?(?:code|type|message|details?)|success|ok|status|status_?code|is_?error|message|msg|code|details?|reason|hint|suggestions?|tool|timestamp|request_?id)$/i;

function isFilled(value: unknown): boolean {
  if (isArray(value)) return value.length > 0;
  return isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** How the text shows that it is an error, as it reads after "its text"; undefined if it does not. */
export function errorInText(text: string): string | undefined {
  const start = text.trimStart().slice(0, READ_LENGTH).trimEnd();
  const bare = start.replace(DECORATION, '');
  return OPENINGS.find(([opening]) => opening.test(bare) || opening.test(start))?.[1];
}

/** The whole text is one sentence that says that a thing does not exist. An empty search is not that. */
export function isNotFoundText(text: string): boolean {
  return text.length < READ_LENGTH && NOT_FOUND.test(text.trim());
}

/** The value says that the call failed, and holds nothing else. */
export function isErrorEnvelope(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (!Object.entries(value).every(([key, field]) => ENVELOPE.test(key) || !isFilled(field))) return false;
  const { success = value.ok, error, status, isError } = value;
  if (success === true) return false;
  const state = asString(status)?.toLowerCase();
  // "failed" is what a job's status says, in a call that worked.
  if (state !== undefined) return state === 'error' && (isFilled(error) || isFilled(value.message));
  const hasError = error === true || (typeof error !== 'number' && isFilled(error));
  return hasError || isError === true || (success === false && isFilled(value.message ?? value.errors));
}

/** The value is `[{ "error": "…" }]`, which is how a tool that returns rows often says that it failed. */
export function isErrorRow(value: unknown): boolean {
  const [row, ...others] = asArray(value);
  return (
    others.length === 0 && isObject(row) && Object.keys(row).length === 1 && Boolean(asString(row.error))
  );
}
