import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { readTestsFile } from '../../src/config/tests-file.js';
import { ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const inRoot = (path) => readFileSync(join(ROOT, path), 'utf8');
const EXAMPLE = inRoot('examples/notes-tests.yaml');
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(inRoot('schemas/tests.schema.json')),
);
const read = (content, name = 'tests.yaml') => readTestsFile(join(scratch({ [name]: content }), name));
const withLine = (line) => `tests:\n  - name: one\n    steps:\n      - call: a\n        ${line}\n`;
const summary = (tests) =>
  tests.map(({ name, steps, lineOf }) => [name, steps, lineOf('steps', 1, 'expect')]);

test.each([
  ['a BOM and CRLF', `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le')],
  ['a formatVersion', `${EXAMPLE}formatVersion: 1\n`],
])('a file with %s has the same tests on the same lines', async (_, content) => {
  expect(summary(await read(content))).toEqual(summary(await read(EXAMPLE)));
});

test('JSON may have tabs, comments and a $schema', async () => {
  const json = JSON.stringify({ $schema: 'x', ...parse(EXAMPLE) }, null, '\t');
  const [first] = await read(`// Notes\n${json}`, 'tests.json');
  expect(first.steps).toEqual((await read(EXAMPLE))[0].steps);
  expect(first.lineOf('name')).toBe(6);
});

test.each([
  ['expects: {}', 'Did you mean "expect"?'],
  ['expect: { iserror: true }', 'Did you mean "isError"?'],
  ['expect: { isError: yes }', 'true or false'],
  ['expect: { error: true }', 'isError: true'],
  ['expect: { error: {}, isError: true }', 'one or the other'],
  ['expect: { result: { a: { $patern: x } } }', 'Did you mean "$pattern"?'],
  ['expect: { result: { $type: text } }', '"string"'],
  ['expect: { text: "" }', 'the text to look for'],
  ['arguments: [1]', 'a mapping'],
  ['save: { id: id }', 'JSON pointer'],
])('%s is refused with its line, and by the schema', async (line, advice) => {
  await expect(read(withLine(line))).rejects.toThrow(/tests\.yaml, line 5: /);
  await expect(read(withLine(line))).rejects.toThrow(advice);
  expect(fitsSchema(parse(withLine(line)))).toBe(false);
});

test.each([
  [
    withLine("arguments: { id: 'a {{id}}' }\n        save: { id: /id }"),
    /line 5: no earlier step .* \{\{id\}\}/,
  ],
  [withLine('arguments: { id: {{id}} }'), /line 5: a placeholder needs quotes/],
  [withLine('arguments: { id: 12345678901234567890 }'), /line 5: .*quotes/],
  [withLine('arguments: &a { id: *a }'), /line 2: .*alias/],
  [withLine("expect: { text: { $pattern: '(?=a)' } }"), /line 5: .*RE2/],
  [withLine('save:\n  - name: one\n    steps: [{ call: b }]'), /line 6: the name "one" is taken, on line 2/],
  ['tests:\n\t- name: one', /line 2.*Tabs/],
  ['', /there is no test/],
  [`formatVersion: 2\n${withLine('')}`, /Upgrade/],
])('%j is refused', (content, message) => expect(read(content)).rejects.toThrow(message));

test.each([
  EXAMPLE,
  /```yaml\n([^`]+)/.exec(inRoot('docs/tests.md'))[1],
  '- { name: bare, server: notes, steps: [{ call: a, arguments: null }] }',
  withLine("arguments: { $ref: '{{{{id}}}}' }"),
  withLine('expect: { error: { code: 1 }, text: [404, { $not: x }] }'),
  withLine('expect: { result: { $$ref: { $type: "null" }, a: { $exact: { $b: 1 } } } }'),
])('the reader and the schema both take sound file %#', async (content) => {
  expect(await read(content)).not.toEqual([]);
  expect(fitsSchema(parse(content))).toBe(true);
});
