import { audit } from '../../src/index.js';
import { reader, writer } from '../support/tools.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const summaryOf = (tools, options) =>
  audit(tools, { suites: 'interface', maxTokens: 1e9, ...options }).summary;
const confirm = {
  type: 'object',
  properties: { confirm_name: { type: 'string' } },
  required: ['confirm_name'],
};

test('a clean server scores 100', () => {
  expect(summaryOf([reader('get_menu')])).toMatchObject({ score: 100, grade: 'A' });
});

test('the same share of faults scores the same on 2 tools and on 200', () => {
  const mixed = (pairs) => [
    ...many(pairs, (n) => reader(`get_${n}`)),
    ...many(pairs, (n) => writer(`delete_${n}`)),
  ];
  expect(summaryOf(mixed(100)).score).toBe(summaryOf(mixed(1)).score);
  expect(summaryOf(mixed(1)).score).toBe(70);
});

test('one high finding among many clean tools caps the grade at C', () => {
  expect(summaryOf([writer('delete_dish'), ...many(200, (n) => reader(`get_${n}`))])).toMatchObject({
    score: 74,
    grade: 'C',
  });
});

test('the verdict counts ungated write tools whatever their severity', () => {
  const annotations = { readOnlyHint: false, destructiveHint: false };
  const add = { description: 'Adds a dish to the weekly menu.', annotations };
  expect(summaryOf([writer('add_dish', add)])).toMatchObject({
    grade: 'A',
    verdict: expect.stringMatching(/^Not for an unattended agent: 1 of 1/),
  });
  expect(summaryOf([writer('add_dish', { ...add, inputSchema: confirm })])).toMatchObject({
    gatedWriteTools: 1,
    verdict: expect.stringMatching(/^An unattended agent may/),
  });
});
