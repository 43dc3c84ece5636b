import { abridge } from '../../src/checks/author-tests/abridge.js';
import { mismatchOf, textMeets } from '../../src/checks/author-tests/match.js';
import { fill } from '../../src/checks/author-tests/placeholders.js';
import { judgeStep } from '../../src/checks/author-tests/step.js';
import { replyFrom } from '../../src/protocol/replies.js';

const VALUES = new Map(Object.entries({ n: 7, id: 'a.b', odd: { $type: 'string' } }));
const text = (words, rest) =>
  replyFrom({ result: { content: [{ type: 'text', text: words }], ...rest } }, 'tools/call');
const judged = (step, reply) => judgeStep({ expect: {}, save: {}, ...step }, reply, VALUES);

test.each([
  [{ a: 1 }, { a: 1, b: 2 }, { a: '1' }],
  [{ a: null }, { a: null }, {}],
  [{ a: { b: 1 } }, { a: '{"b":1}' }, { a: 'b: 1' }],
  [
    [2, 1],
    [1, 2, 3],
    [1, 3],
  ],
  [
    [1, 1],
    [1, 1],
    [1, 2],
  ],
  [[{}, { a: 1 }], [{ a: 1 }, { a: 2 }], [{ a: 1 }]],
  [[], [], [1]],
  [{ $exact: [1, 2] }, [1, 2], [2, 1]],
  [{ $exact: { a: 1 } }, { a: 1 }, { a: 1, b: 2 }],
  [{ $pattern: '^\\d+$' }, 12, ['12']],
  [{ $pattern: '^{{id}}$' }, 'a.b', 'axb'],
  [{ $pattern: '^(a+)+$' }, 'aaa', `${'a'.repeat(5000)}!`],
  [{ a: { $type: 'absent' } }, {}, { a: null }],
  [{ $type: 'array', $not: [{ id: '{{id}}' }] }, [{ id: 'c' }], [{ id: 'a.b', more: 1 }]],
  [{ $$ref: 'x' }, { $ref: 'x' }, { $$ref: 'x' }],
  ['{{n}}', 7, '7'],
  ['{{odd}}', { $type: 'string' }, 'text'],
  [{ '{{id}}': 'no. {{n}}' }, { 'a.b': 'no. 7' }, { 'a.b': 'no. 8' }],
  [{ constructor: { $not: { $type: 'absent' } } }, { constructor: 1 }, {}],
])('%j matches %j, and not its neighbour', (expected, good, bad) => {
  expect(mismatchOf(expected, good, VALUES)).toBeUndefined();
  expect(mismatchOf(expected, bad, VALUES)).toBeDefined();
});

test.each([
  ['not found', 'It was not found.', 'Not Found'],
  [['a', '{{n}}'], '7 a', 'a'],
  [{ $exact: 3 }, '3', '33'],
  [{ $pattern: '(?i)^saved' }, 'SAVED', 'unsaved'],
  [{ $not: ['a', 'b'] }, 'c', 'b'],
])('the text %j is met by %j, and not by %j', (expected, good, bad) => {
  expect([good, bad].map((each) => textMeets(expected, each, VALUES))).toEqual([true, false]);
});

test('a diff holds only what the test asks about, and other keys where one is missing', () => {
  expect(mismatchOf({ l: [{ a: 1, b: 2 }] }, { l: [{ a: 1, b: 3, c: 4 }], z: 0 }, VALUES)).toEqual({
    path: ['l', 0, 'b'],
    expected: { l: [{ a: 1, b: 2 }] },
    actual: { l: [{ a: 1, b: 3 }] },
  });
  expect(mismatchOf({ title: 'x' }, { name: 'x' }, VALUES).actual).toEqual({ name: 'x' });
});

test('a placeholder keeps its type as a whole value, and doubled braces are text', () => {
  expect(fill(['{{n}}', '{{ n }}!', '{{{{n}}}}', '{{#each}}'], VALUES)).toEqual([
    7,
    '7!',
    '{{n}}',
    '{{#each}}',
  ]);
});

test('success, isError and a protocol error each meet only their own expectation', () => {
  const replies = [
    text('no'),
    text('no', { isError: true }),
    replyFrom({ error: { code: 1, message: 'no' } }),
  ];
  [{}, { isError: true }, { error: { code: 1 } }].forEach((wanted, index) =>
    expect(
      replies.map((reply) => judged({ expect: { ...wanted, text: 'no' } }, reply) instanceof Map),
    ).toEqual(replies.map((_, other) => other === index)),
  );
  expect(judged({ expect: { error: { code: 2 } } }, replies[2]).path).toEqual(['expect', 'error', 'code']);
  expect(judged({}, { kind: 'silence' }).fix).toContain('--timeout');
});

test('structuredContent outranks the text, and plain text is no result', () => {
  const step = { expect: { result: { a: 1 } } };
  expect(judged(step, text('{"a":1}'))).toEqual(new Map());
  expect(judged(step, text('{"a":1}', { structuredContent: { a: 2 } })).actual).toEqual({ result: { a: 2 } });
  expect(judged({ expect: { result: { $not: 1 } } }, text('Done')).problem).toContain('neither');
});

test('of a list of texts, the one that is missing is shown', () => {
  expect(judged({ expect: { text: ['a', '{{n}}'] } }, text('a\nb'))).toMatchObject({
    path: ['expect', 'text', 1],
    expected: '7',
    actual: 'a\nb',
  });
});

test('a value is saved from JSON or by a pattern, and one that is not there fails the step', () => {
  const saved = (source, reply) => judged({ save: { id: source } }, reply);
  expect(saved('/0/id', text('Found: [{"id":0}]')).get('id')).toEqual({
    value: 0,
    place: { from: '/content/0/text/0/id' },
  });
  expect(saved({ $pattern: 'as (\\w+)' }, text('Saved 2 as x9.')).get('id')).toEqual({
    value: 'x9',
    place: { from: '/content/0/text', token: 1 },
  });
  expect(saved('/id', text('{"key":1}'))).toMatchObject({
    path: ['save', 'id'],
    actual: { result: { key: 1 } },
  });
});

test('a large value is cut, and a small one is not', () => {
  const same = (words) => words;
  expect(abridge(Array(1000).fill(1), same).at(-1)).toBe('... 970 more');
  expect(abridge({ a: [1, 'b'] }, same)).toEqual({ a: [1, 'b'] });
});
