// Reading a --tests file. schemas/tests.schema.json describes the same format to editors.
import { isValueName } from '../checks/author-tests/placeholders.js';
import type { AuthorTest, Expectation, GivenTest, TestStep, ValueSource } from '../model/author-test.js';
import { UsageError } from '../model/errors.js';
import { deeperThan, isArray, isObject, type JsonObject } from '../model/json.js';
import { quote } from '../model/text.js';
import { readLinedFile, type Path } from './lined-file.js';
import { checkFormatVersion } from './stored.js';
import {
  checkData,
  checkKeys,
  checkMatcher,
  checkPattern,
  checkText,
  inside,
  type Place,
} from './test-values.js';

const FILE_KEYS = ['tests', 'server', 'formatVersion', '$schema'];
const TEST_KEYS = ['name', 'steps', 'server'];
const STEP_KEYS = ['call', 'arguments', 'expect', 'save'];
const EXPECT_KEYS = ['result', 'text', 'isError', 'error'];
const DEEPEST = 100;

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

/** A key with nothing after it is as good as left out. */
function mappingAt(holder: JsonObject, key: string, example: string, { complain }: Place): JsonObject {
  const value = holder[key] ?? {};
  if (isObject(value)) return value;
  throw complain([key], `"${key}" takes a mapping, such as ${example}.`);
}

function readExpectation(expect: JsonObject, place: Place): Expectation {
  checkKeys(expect, EXPECT_KEYS, place);
  const { isError, error, result, text } = expect;
  if (isError !== undefined && typeof isError !== 'boolean')
    throw place.complain(['isError'], '"isError" takes true or false.');
  if (error !== undefined && !isObject(error))
    throw place.complain(
      ['error'],
      '"error" takes a part of the JSON-RPC error, such as { code: -32602 }. For a tool\'s own error, write "isError: true".',
    );
  if (error !== undefined && (isError !== undefined || result !== undefined))
    throw place.complain(
      ['error'],
      'a protocol error has no "isError" or "result". Expect one or the other.',
    );
  checkMatcher(error, inside(place, 'error'));
  checkMatcher(result, inside(place, 'result'));
  if (text !== undefined) checkText(text, inside(place, 'text'));
  return { isError, error, result, text };
}

function readSource(name: string, source: unknown, place: Place): ValueSource {
  if (!isValueName(name))
    throw place.complain([], `${quote(name)} cannot name a value. Start with a letter, and use no spaces.`);
  if (typeof source === 'string' && source.startsWith('/')) return source;
  if (!isObject(source))
    throw place.complain(
      [],
      'a value is saved from a JSON pointer, such as /id or /items/0/id, or from { $pattern: "id (\\\\w+)" }.',
    );
  checkKeys(source, ['$pattern'], place);
  checkPattern(source.$pattern, inside(place, '$pattern'));
  return { $pattern: String(source.$pattern) };
}

function readStep(step: unknown, place: Place): TestStep {
  if (!isObject(step)) throw place.complain([], 'a step must be a mapping with "call".');
  checkKeys(step, STEP_KEYS, place);
  if (!isText(step.call)) throw place.complain(['call'], 'a step needs "call": the name of a tool.');
  const given = mappingAt(step, 'arguments', '{ title: Milk }', place);
  checkData(given, inside(place, 'arguments'));
  const expect = readExpectation(
    mappingAt(step, 'expect', '{ text: Saved }', place),
    inside(place, 'expect'),
  );
  const save = Object.entries(mappingAt(step, 'save', '{ id: /id }', place)).map(
    ([name, source]) => [name, readSource(name, source, inside(place, 'save', name))] as const,
  );
  return { call: step.call, arguments: given, expect, save: Object.fromEntries(save) };
}

export function readTest(test: unknown, complain: Place['complain']): AuthorTest {
  const saved = new Set<string>();
  const place = { complain, saved };
  if (!isObject(test)) throw complain([], 'a test must be a mapping with "name" and "steps".');
  if (deeperThan(test, DEEPEST))
    throw complain([], 'this test nests too deeply, or holds an alias of itself.');
  checkKeys(test, TEST_KEYS, place);
  const { name, steps } = test;
  if (!isText(name)) throw complain(['name'], 'a test needs a "name", as text. Findings are filed by it.');
  if (!isArray(steps) || steps.length === 0)
    throw complain(['steps'], 'a test needs a list of "steps", each with "call".');
  return {
    name: name.trim(),
    steps: steps.map((value, index) => {
      const step = readStep(value, inside(place, 'steps', index));
      for (const key of Object.keys(step.save)) saved.add(key);
      return step;
    }),
  };
}

export async function readTestsFile(path: string): Promise<GivenTest[]> {
  const file = await readLinedFile(path);
  const { content } = file;
  const where = (keys: Path) => `${path}, line ${file.lineOf(keys)}`;
  const complain = (keys: Path, problem: string) => new UsageError(`${where(keys)}: ${problem}`);
  const serverIn = (holder: unknown, keys: Path) => {
    const server = isObject(holder) ? holder.server : undefined;
    if (server === undefined || isText(server)) return server;
    throw complain([...keys, 'server'], '"server" takes the name of a server.');
  };
  if (isObject(content)) {
    checkFormatVersion(content.formatVersion, path);
    checkKeys(content, FILE_KEYS, { complain, saved: new Set() });
  }
  const [list, base] = isObject(content) ? [content.tests, ['tests']] : [content, []];
  if (!isArray(list) || list.length === 0)
    throw complain(base, 'there is no test. Write a list under "tests", each with a "name" and "steps".');
  const tests: GivenTest[] = [];
  for (const [index, value] of list.entries()) {
    const at = (keys: Path) => [...base, index, ...keys];
    const test = readTest(value, (keys, problem) => complain(at(keys), problem));
    const twin = tests.find(({ name }) => name === test.name);
    if (twin)
      throw complain(
        at(['name']),
        `the name ${quote(test.name)} is taken, on line ${twin.lineOf('name')}. Give each test its own.`,
      );
    tests.push({
      ...test,
      server: serverIn(value, at([])) ?? serverIn(content, []),
      lineOf: (...keys) => file.lineOf(at(keys)),
      where: (...keys) => where(at(keys)),
    });
  }
  return tests;
}
