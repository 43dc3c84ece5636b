// The tests that a server's author wrote, as docs/tests.md describes them.
import type { JsonObject } from './json.js';

export const TEST_FAILED = 'test-failed';

/** Success is expected unless `isError` or `error` says otherwise. */
export interface Expectation {
  isError?: boolean;
  /** Matches the JSON-RPC error. */
  error?: unknown;
  text?: unknown;
  result?: unknown;
}

/** A JSON pointer into the result, or a pattern for its text. */
export type ValueSource = string | { $pattern: string };

export interface TestStep {
  call: string;
  arguments: JsonObject;
  expect: Expectation;
  save: Record<string, ValueSource>;
}

export interface AuthorTest {
  name: string;
  steps: TestStep[];
}

export interface GivenTest extends AuthorTest {
  /** The server of a fleet that it is for. */
  server?: string;
  /** The line of the value at this path within the test. */
  lineOf(...path: (string | number)[]): number;
  /** "tests.yaml, line 7", to start an error with. */
  where(...path: (string | number)[]): string;
}

export function testsFor(tests: readonly GivenTest[] = [], server?: string): GivenTest[] {
  return tests.filter((test) => test.server === undefined || test.server === server);
}

export function toolsOf(tests: readonly AuthorTest[]): string[] {
  return [...new Set(tests.flatMap(({ steps }) => steps.map(({ call }) => call)))];
}

/** A test's traffic, as findings and baselines name it. */
export function scenarioOfTest(name: string): string {
  return `test:${name}`;
}
