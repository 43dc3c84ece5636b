// A test as a scenario.
import type { AuthorTest } from '../../model/author-test.js';
import type { Reference } from '../../model/exchange.js';
import type { Tool } from '../../model/inventory.js';
import { asObject, pointerTo } from '../../model/json.js';
import type { Program, Wire } from '../../model/scenario.js';
import { skipped } from '../../model/untested.js';
import { doubtAbout } from './doubt.js';
import { asText, fill, fillText, namesIn, wholeName, type Values } from './placeholders.js';
import { judgeStep } from './step.js';

type Origins = ReadonlyMap<string, Pick<Reference, 'step' | 'from' | 'token'> | undefined>;

/** They let a step be sent again without its test: for another check's finding, or in search of a crash. */
function referencesIn(written: unknown, into: string, origins: Origins, values: Values): Reference[] {
  if (typeof written === 'object' && written !== null) {
    return Object.entries(written).flatMap(([key, item]) =>
      referencesIn(item, pointerTo(into, fillText(key, values)), origins, values),
    );
  }
  return [...new Set(typeof written === 'string' ? namesIn(written) : [])].flatMap((name): Reference[] => {
    const [origin, replaces] = [origins.get(name), asText(values.get(name))];
    if (!origin) return [];
    if (wholeName(written) !== undefined) return [{ ...origin, into }];
    return replaces === '' ? [] : [{ ...origin, into, replaces }];
  });
}

/** Sends a step only if those before it passed, so that no call is made on a state that its author did not foresee. */
export function* testProgram(test: AuthorTest, tools: readonly Tool[], wire: Wire): Program {
  const values = new Map<string, unknown>();
  const origins = new Map<string, ReturnType<Origins['get']>>();
  for (const [index, step] of test.steps.entries()) {
    const tool = tools.find(({ name }) => name === step.call);
    if (!tool) return skipped(`The tool of step ${index + 1} is not listed.`, 'unavailable');
    const name = `step-${index + 1}`;
    const references = referencesIn(step.arguments, '/arguments', origins, values);
    const [exchange] = yield [
      wire.call(tool, asObject(fill(step.arguments, values)), {
        name,
        label: `step ${index + 1} of the test`,
        ...(references.length > 0 && { references }),
      }),
    ];
    const doubt = exchange && doubtAbout(step, exchange, values);
    if (!exchange || doubt) return doubt;
    const saved = judgeStep(step, exchange.reply, values);
    if (!(saved instanceof Map)) return undefined;
    for (const [key, { value, place }] of saved) {
      values.set(key, value);
      origins.set(key, place && { step: name, ...place });
    }
  }
  return undefined;
}
