import { isUtf8 } from 'node:buffer';
import { FAULTS, SUCCESSES } from '../model/effects.js';
import { UsageError } from '../model/errors.js';
import type { Step } from '../model/exchange.js';
import { asArray, asString, dig, isArray, isObject } from '../model/json.js';
import type { Recording, SavedCase } from '../model/saved.js';
import { mirrorHeaders } from '../protocol/headers.js';
import { META } from '../protocol/versions.js';
import { checkFormatVersion } from './stored.js';
import { targetProblem } from './targets.js';
import { decodeText } from './text-file.js';

const EXPECTATIONS: unknown[] = ['answer', 'maybe', 'stream', 'abandon', 'exit'] satisfies Step['expect'][];

function isStaging(staging: unknown): boolean {
  const decoys = dig(staging, 'decoys') ?? [];
  const isDecoy = (decoy: unknown) =>
    typeof dig(decoy, 'path') === 'string' && typeof (dig(decoy, 'link') ?? '') === 'string';
  const answers: unknown[] = [undefined, ...SUCCESSES, ...FAULTS];
  return answers.includes(dig(staging, 'upstream')) && isArray(decoys) && decoys.every(isDecoy);
}

function isStep(step: unknown): boolean {
  const optionalText = (...keys: string[]) => ['string', 'undefined'].includes(typeof dig(step, ...keys));
  const headers = Object.values(dig(step, 'http', 'headers') ?? {});
  const references = dig(step, 'references') ?? [];
  const isReference = (reference: unknown) =>
    ['step', 'from', 'into'].every((key) => typeof dig(reference, key) === 'string');
  const editable = () => isObject(parsedBody(step as Step));
  return (
    typeof dig(step, 'label') === 'string' &&
    isArray(dig(step, 'ids')) &&
    EXPECTATIONS.includes(dig(step, 'expect')) &&
    [undefined, 'base64'].includes(dig(step, 'encoding') as string) &&
    [undefined, 'GET', 'DELETE'].includes(dig(step, 'http', 'method') as string) &&
    [undefined, 'second'].includes(dig(step, 'client') as string) &&
    optionalText('name') &&
    optionalText('body') &&
    isArray(references) &&
    references.every((reference) => isReference(reference) && editable()) &&
    optionalText('method') &&
    isStaging(dig(step, 'sandbox')) &&
    optionalText('http', 'path') &&
    headers.every((value) => value === null || typeof value === 'string')
  );
}

/** A saved case or recording, checked far enough that replaying it cannot trip over its shape. */
export function readSavedTraffic(value: unknown, label: string): SavedCase | Recording {
  checkFormatVersion(dig(value, 'formatVersion'), label);
  const kind = dig(value, 'kind');
  if (kind !== 'case' && kind !== 'recording') {
    throw new UsageError(
      `${label} is neither a saved case nor a recording. Cases are in .mcp-probe/cases after a run, and "mcp-probe record" makes recordings.`,
    );
  }
  const script = kind === 'case' ? dig(value, 'script') : value;
  const steps =
    kind === 'case'
      ? dig(script, 'steps')
      : asArray(dig(value, 'exchanges')).map((exchange) => dig(exchange, 'sent'));
  const texts = [
    ['check'],
    ['server'],
    ['pointer'],
    ['subject', 'name'],
    ['script', 'name'],
    ['script', 'connection'],
  ];
  const dummies = dig(value, 'sandbox', 'dummies') ?? [];
  const sound =
    ['modern', 'legacy'].includes(dig(script, 'era') as string) &&
    isArray(steps) &&
    steps.every(isStep) &&
    Number.isInteger(dig(script, 'setup') ?? 0) &&
    isArray(dummies) &&
    dummies.every((name) => typeof name === 'string') &&
    targetProblem(dig(value, 'target')) === undefined &&
    (kind === 'case'
      ? texts.every((keys) => typeof dig(value, ...keys) === 'string')
      : isArray(dig(value, 'unprompted')));
  if (!sound)
    throw new UsageError(
      `${label} is damaged: a field of the ${kind} is missing or has the wrong type. Save it again.`,
    );
  return value as SavedCase | Recording;
}

export function parsedBody({ body = '', encoding }: Step): unknown {
  try {
    return encoding ? undefined : JSON.parse(body);
  } catch {
    return undefined;
  }
}

function stepOfLine(line: Buffer, number: number): Step {
  const encoding = isUtf8(line) ? undefined : 'base64';
  const step: Step = {
    label: `line ${number}`,
    body: line.toString(encoding),
    ...(encoding && { encoding }),
    ids: [],
    expect: 'maybe',
  };
  const message = parsedBody(step);
  const requests = [message].flat().filter((each) => typeof dig(each, 'method') === 'string');
  const ids = requests
    .map((each) => dig(each, 'id'))
    .filter((id) => typeof id === 'string' || typeof id === 'number');
  const method = asString(dig(message, 'method'));
  const params = dig(message, 'params');
  const modern = method !== undefined && dig(params, '_meta', META.protocolVersion) !== undefined;
  const owed = ids.length > 0 && isObject(message) && message.jsonrpc === '2.0';
  return {
    ...step,
    method,
    ids,
    expect: owed ? 'answer' : 'maybe',
    ...(modern && { http: { headers: mirrorHeaders(method, params) } }),
  };
}

/** One step for each line that is not blank, byte for byte. Only a file with a BOM is decoded first. */
export function stepsOfLines(content: Uint8Array, label: string): Step[] {
  const raw = Buffer.from(content);
  const marked = /^(efbbbf|fffe|feff)/.test(raw.toString('hex', 0, 3));
  const lines = (marked ? Buffer.from(decodeText(raw, label)) : raw).toString('latin1').split('\n');
  const steps = lines.flatMap((line, index) =>
    /^[ \t\r]*$/.test(line) ? [] : stepOfLine(Buffer.from(line, 'latin1'), index + 1),
  );
  if (steps.length === 0)
    throw new UsageError(`${label} holds no message. Write one JSON-RPC message on each line.`);
  return steps;
}
