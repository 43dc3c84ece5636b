// Scenario programs: making one from a list of steps, and changing a step after it was built.
import type { Exchange, Reference, RequestId, Step } from '../model/exchange.js';
import { asObject, dig, isArray, isObject, pointerKeys, type JsonObject } from '../model/json.js';
import type { Program } from '../model/scenario.js';
import { skipped, type Untested } from '../model/untested.js';
import { resultOf } from './replies.js';
import { valueIn } from './result-values.js';

/** The step with other params. Its body must be one JSON message. */
export function withParams(step: Step, change: (params: JsonObject) => void): Step {
  const message = asObject(JSON.parse(step.body ?? '{}'));
  const params = asObject(message.params);
  change(params);
  return { ...step, body: JSON.stringify({ ...message, params }) };
}

/** The request under another id, and the rest of its text untouched, since that may be malformed on purpose. */
export function withId(step: Step, id: RequestId): Step {
  const [old, other] = step.ids;
  const field = (key: string, value: unknown) => `"${key}":${JSON.stringify(value)}`;
  const own = new RegExp(`^(\\{(?:"jsonrpc":"[\\d.]+",)?)${field('id', old)}(?=[,}])`);
  if (typeof old !== 'number' || other !== undefined || !own.test(step.body ?? '')) return step;
  const body = (step.body ?? '').replace(own, `$1${field('id', id)}`);
  if (step.progressToken !== old) return { ...step, ids: [id], body };
  const token = new RegExp(`${field('progressToken', old)}(?=[,}])`);
  return { ...step, ids: [id], progressToken: id, body: body.replace(token, field('progressToken', id)) };
}

function valueOf(reference: Reference, exchanges: readonly Exchange[]): unknown {
  const source = exchanges.findLast((exchange) => exchange.step.name === reference.step);
  return valueIn(resultOf(source?.reply), reference);
}

/** An id keeps the type that the parameter had, whichever way the result spells it. */
function inPlaceOf(old: unknown, value: unknown, { replaces }: Reference): unknown {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (replaces !== undefined && typeof old === 'string') return old.split(replaces).join(text);
  if (typeof old === 'number' && /^\d+$/.test(text)) return Number(text);
  return typeof old === 'string' && typeof value === 'number' ? text : value;
}

/** The step with what the earlier replies supply now; undefined if one of them does not. */
function resolved(step: Step, exchanges: readonly Exchange[]): Step | undefined {
  const { references = [] } = step;
  if (references.length === 0) return step;
  const values = references.map((reference) => valueOf(reference, exchanges));
  if (values.includes(undefined) || values.includes(null)) return undefined;
  const fresh = withParams(step, (params) => {
    references.forEach((reference, index) => {
      const keys = pointerKeys(reference.into);
      const key = keys.pop() ?? '';
      const holder = dig(params, ...keys);
      if ((isObject(holder) || isArray(holder)) && Object.hasOwn(holder, key))
        Object.defineProperty(holder, key, { value: inPlaceOf(dig(holder, key), values[index], reference) });
    });
  });
  // Sent again, as when a crash is confirmed, it must find the text that it now holds.
  const now = references.map((reference, index) =>
    reference.replaces === undefined
      ? reference
      : {
          ...reference,
          replaces: String(inPlaceOf('', values[index], { ...reference, replaces: undefined })),
        },
  );
  return { ...fresh, references: now };
}

/** Sends steps that were written down before, each with its references looked up afresh. */
export function* sending(steps: readonly Step[], earlier: readonly Exchange[] = []): Program {
  const exchanges = [...earlier];
  for (let start = 0; start < steps.length;) {
    let end = start + 1;
    while (steps[end - 1]?.overlap && end < steps.length) end++;
    const written = steps.slice(start, end);
    const together = written.map((step) => resolved(step, exchanges));
    if (
      written.some(
        ({ references }, index) => !together[index] && !references?.every(({ optional }) => optional),
      )
    )
      return skipped('An earlier step no longer returns the value that a later one needs.');
    exchanges.push(...(yield together.filter((step) => step !== undefined)));
    start = end;
  }
  return undefined;
}

/** Whatever a scenario's `steps` gave, as a program. */
export function* programOf(steps: Program | Step[] | Untested): Program {
  if ('outcome' in steps) return steps;
  if (!Array.isArray(steps)) return yield* steps;
  yield steps;
  return undefined;
}
