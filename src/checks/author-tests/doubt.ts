// When a reply says nothing about a test's step.
import type { TestStep } from '../../model/author-test.js';
import type { Exchange } from '../../model/exchange.js';
import { asObject } from '../../model/json.js';
import type { Untested } from '../../model/untested.js';
import { inconclusive } from '../../protocol/inconclusive.js';
import type { Values } from './placeholders.js';
import { judgeStep } from './step.js';

/** A denial that the step spells out is what it tests. One that it only takes for some error is not. */
export function doubtAbout(step: TestStep, exchange: Exchange, values: Values): Untested | undefined {
  const doubt = inconclusive(exchange);
  const { text, error } = step.expect;
  const spelledOut = text !== undefined || Object.keys(asObject(error)).length > 0;
  return doubt && spelledOut && judgeStep(step, exchange.reply, values) instanceof Map ? undefined : doubt;
}
