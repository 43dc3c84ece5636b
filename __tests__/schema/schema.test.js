import { exceedsDepthLimit } from '../../src/schema/depth.js';
import { dialectOf } from '../../src/schema/dialect.js';
import { resolveRef } from '../../src/schema/refs.js';
import { subschemas } from '../../src/schema/walk.js';

test('the walk visits schemas, not data that looks like one', () => {
  const schema = {
    properties: { 'a/b': { items: true }, properties: { default: { properties: { no: {} } } } },
    anyOf: [{ $ref: '#' }],
  };
  expect(subschemas(schema, '/inputSchema').map((node) => node.pointer)).toEqual([
    '/inputSchema',
    '/inputSchema/properties/a~1b',
    '/inputSchema/properties/properties',
    '/inputSchema/anyOf/0',
    '/inputSchema/properties/a~1b/items',
  ]);
});

describe('a $ref', () => {
  const root = {
    $defs: {
      'a b': { type: 'string' },
      named: { $anchor: 'here' },
      embedded: { $id: 'https://x.invalid/e', $defs: { inner: true } },
    },
  };
  test.each([
    ['#', { kind: 'local', pointer: '' }],
    ['#/$defs/a%20b', { kind: 'local', pointer: '/$defs/a b' }],
    ['#here', { kind: 'local', pointer: '/$defs/named' }],
    ['https://x.invalid/e#/$defs/inner', { kind: 'local', pointer: '/$defs/embedded/$defs/inner' }],
    ['https://x.invalid/other', { kind: 'external' }],
    ['#/$defs/constructor', { kind: 'dangling' }],
    ['other.json', { kind: 'dangling' }],
  ])('%s resolves', (reference, expected) => {
    expect(resolveRef(root, reference)).toMatchObject(expected);
  });
});

test('the dialect defaults to 2020-12', () => {
  expect(dialectOf({})).toBe('2020-12');
  expect(dialectOf({ $schema: 'http://json-schema.org/draft-07/schema#' })).toBe('draft-07');
  expect(dialectOf({ $schema: 'https://x.invalid/mine' })).toBeUndefined();
});

test.each([
  ['properties', (inner) => ({ properties: { a: inner } })],
  ['items', (inner) => ({ items: inner })],
  ['anyOf', (inner) => ({ anyOf: [inner] })],
])('the depth limit counts one level for each schema under %s', (_, wrap) => {
  const nest = (levels) => Array.from({ length: levels - 1 }).reduce(wrap, {});
  expect(exceedsDepthLimit(nest(200))).toBe(false);
  expect(exceedsDepthLimit(nest(201))).toBe(true);
  expect(exceedsDepthLimit(nest(100_000))).toBe(true);
});
