import { compileSchema } from '../../src/schema/validator.js';

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';

const check = (schema, value, options) => compileSchema(schema, options).check(value);
const UNDECIDED = { undecided: expect.any(String) };

/** A list whose items another document may define. */
const CRATE = { $id: 'crate', items: { $dynamicRef: '#cargo' }, $defs: { any: { $dynamicAnchor: 'cargo' } } };
const crateOf = (type) => ({ $id: type, $ref: 'crate', $defs: { own: { $dynamicAnchor: 'cargo', type } } });

describe('compileSchema', () => {
  test('points at each violation', () => {
    const schema = { properties: { a: { type: 'string' } }, required: ['b'], additionalProperties: false };
    expect(check(schema, { a: 1, 'c/\n': 2 })).toEqual([
      { pointer: '/b', keyword: 'required', message: "must have required property 'b'" },
      {
        pointer: '/c~1\n',
        keyword: 'additionalProperties',
        message: 'must not have the undeclared property "c/\\n"',
      },
      { pointer: '/a', keyword: 'type', message: 'must be string' },
    ]);
  });

  test.each([
    [
      'draft-07 tuples',
      { $schema: DRAFT_7, items: [{ type: 'string' }], additionalItems: false },
      ['a'],
      ['a', 1],
    ],
    ['2020-12 tuples', { prefixItems: [{ type: 'string' }], items: false }, ['a'], [1]],
    ['no prefixItems in draft-07', { $schema: DRAFT_7, type: 'array', prefixItems: [false] }, [1], 1],
    ['dependencies', { $schema: DRAFT_7, dependencies: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
    [
      'siblings of a draft-07 $ref',
      { $schema: DRAFT_7, $ref: '#/definitions/n', maximum: 1, definitions: { n: { type: 'number' } } },
      5,
      'a',
    ],
    ['siblings of a 2020-12 $ref', { $ref: '#/$defs/n', maximum: 1, $defs: { n: { type: 'number' } } }, 1, 5],
    ['$recursiveRef', { $schema: DRAFT_2019, type: 'array', items: { $recursiveRef: '#' } }, [[]], [[1]]],
    [
      'unevaluatedProperties',
      { allOf: [{ properties: { a: {} } }], unevaluatedProperties: false },
      { a: 1 },
      { b: 1 },
    ],
    [
      'a $dynamicRef that an outer document redirects',
      { $ref: 'crate', $defs: { crate: CRATE, fruit: { $dynamicAnchor: 'cargo', enum: ['pear'] } } },
      ['pear'],
      ['nail'],
    ],
    [
      'one $dynamicRef that is reached in two ways',
      { properties: { a: crateOf('string'), b: crateOf('number') }, $defs: { crate: CRATE } },
      { a: ['x'], b: [1] },
      { a: ['x'], b: ['x'] },
    ],
    [
      'a $dynamicRef to a plain anchor',
      {
        $ref: 'crate',
        $defs: {
          crate: { ...CRATE, $defs: { own: { $anchor: 'cargo', type: 'number' } } },
          unused: { $dynamicAnchor: 'cargo', type: 'string' },
        },
      },
      [1],
      ['x'],
    ],
    [
      '$ref beside $dynamicRef',
      { $ref: '#/$defs/a', $dynamicRef: '#/$defs/b', $defs: { a: { minimum: 1 }, b: { maximum: 2 } } },
      2,
      3,
    ],
    [
      'a $recursiveRef that an outer document redirects',
      {
        $schema: DRAFT_2019,
        $recursiveAnchor: true,
        $ref: 'nest',
        maxItems: 1,
        $defs: { nest: { $id: 'nest', $recursiveAnchor: true, items: { $recursiveRef: '#' } } },
      },
      [[1]],
      [[1, 2]],
    ],
    [
      'a draft-07 $id beside a $ref',
      {
        $schema: DRAFT_7,
        items: { $id: 'deep/', $ref: 'unit' },
        definitions: { a: { $id: 'unit', const: 'kg' }, b: { $id: 'deep/unit', const: 'lb' } },
      },
      ['kg'],
      ['lb'],
    ],
    [
      'a draft-07 $ref that resolves only through the $id beside it',
      { $schema: DRAFT_7, items: { $id: 'unit', $ref: '#/definitions/a', definitions: { a: { const: 1 } } } },
      [1],
      [2],
    ],
    [
      'an embedded document in its own dialect',
      { items: { $id: 'old', $schema: DRAFT_7, type: 'array', prefixItems: [false] } },
      [[1]],
      [1],
    ],
    [
      'properties that a lone if evaluates',
      { if: { properties: { gift: { const: true } } }, unevaluatedProperties: false },
      { gift: true },
      { gift: false },
    ],
    [
      'properties that only a failed branch evaluates',
      {
        properties: {
          'a/%20 b': {
            anyOf: [{ properties: { n: { type: 'number' } } }, true],
            unevaluatedProperties: false,
          },
        },
      },
      { 'a/%20 b': { n: 1 } },
      { 'a/%20 b': { n: 'x' } },
    ],
    [
      'unevaluatedProperties in a recursive schema',
      {
        $ref: '#/$defs/n',
        $defs: {
          n: { oneOf: [{ properties: { next: { $ref: '#/$defs/n' } } }], unevaluatedProperties: false },
        },
      },
      { next: { next: {} } },
      { next: { last: {} } },
    ],
    ['items that contains evaluates', { contains: { const: 0 }, unevaluatedItems: false }, [0, 0], [0, 1]],
    [
      'items that one branch evaluates',
      { anyOf: [{ items: { const: 0 } }, true], unevaluatedItems: { const: 1 } },
      [0, 0],
      [0, 1],
    ],
    [
      'contains beside a tuple that is not filled',
      { not: { prefixItems: [{ const: 1 }], contains: true } },
      [],
      [1],
    ],
    [
      'patternProperties beside a branch that fails',
      { anyOf: [{ additionalProperties: false }, true], patternProperties: { a: { const: 1 } } },
      { a: 1 },
      { a: 2 },
    ],
    ['a draft-04 exclusive bound', { minimum: 1, exclusiveMinimum: true }, 2, 1],
    ['nullable', { type: 'string', nullable: true }, null, 1],
    ['nullable without a type', { enum: ['a'], nullable: true }, null, 'b'],
    ['$async', { $async: true, type: 'string' }, 'a', 1],
    ['unknown keywords', { type: 'string', id: 'x', discriminator: 1, required: null }, 'a', 1],
    [
      'a repeated $id',
      {
        prefixItems: [
          { $id: 'a', type: 'string' },
          { $id: 'a', type: 'number' },
        ],
      },
      ['a', 1],
      [1],
    ],
    ['two patterns', { prefixItems: [{ pattern: '^a$' }, { pattern: '^b$' }] }, ['a', 'b'], ['a', 'a']],
    ['lookahead', { pattern: '^(?!a)\\w$' }, 'b', 'a'],
    ['inline flags', { pattern: '(?i)^a$' }, 'A', 'b'],
    ['Unicode spaces', { pattern: '^\\s$' }, '\u00A0', 'a'],
    ['a catastrophic pattern', { pattern: '^(a+)+$' }, 'aa', `${'a'.repeat(5000)}!`],
    ['decimal multiples', { multipleOf: 0.1 }, 0.3, 0.35],
    [
      'unique objects',
      { uniqueItems: true },
      [{ a: 1 }, { a: 2 }],
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
    ['inherited names', { required: ['constructor'] }, { constructor: 1 }, {}],
    [
      '__proto__',
      JSON.parse('{"properties":{"__proto__":{"type":"string"}},"additionalProperties":false}'),
      JSON.parse('{"__proto__":"a"}'),
      JSON.parse('{"__proto__":1}'),
    ],
  ])('reads %s', (_, schema, good, bad) => {
    expect(check(schema, good)).toEqual([]);
    expect(check(schema, bad)[0]).toHaveProperty('keyword');
  });

  test('points at what is unevaluated', () => {
    const properties = {
      closed: { unevaluatedProperties: false },
      list: { prefixItems: [true], unevaluatedItems: false },
      typed: { unevaluatedProperties: { items: { type: 'string' } } },
    };
    expect(check({ properties }, { closed: { a: 1 }, list: [1, 2], typed: { b: [1] } })).toMatchObject([
      { pointer: '/closed/a', message: 'must not have the undeclared property "a"' },
      { pointer: '/list/1', keyword: 'unevaluatedItems' },
      { pointer: '/typed/b/0', message: 'must be string' },
    ]);
  });

  test('gives up on dynamic scopes that multiply', () => {
    const names = Array.from({ length: 12 }, (_, index) => `d${index}`);
    const anyOf = () => names.map(($ref) => ({ $ref }));
    const $defs = Object.fromEntries(
      names.map((name) => [name, { $id: name, $dynamicAnchor: name, anyOf: anyOf() }]),
    );
    expect(compileSchema({ anyOf: anyOf(), $defs }).problem).toContain('subschemas');
  });

  test('asserts known formats only when asked', () => {
    expect(check({ format: 'date' }, 'soon')).toEqual([]);
    expect(check({ format: 'date' }, 'soon', { formats: true })).toHaveLength(1);
    expect(check({ format: 'email' }, 'a'.repeat(500), { formats: true })).toHaveLength(1);
    expect(check({ format: 'int32' }, 2 ** 31, { formats: true })).toHaveLength(1);
    expect(check({ format: 'shoe-size' }, 'soon', { formats: true })).toEqual([]);
  });

  test.each([
    [undefined, 'not a JSON Schema'],
    [{ $ref: 'https://schemas.invalid/a.json' }, 'never fetched'],
    [{ $ref: '#/$defs/gone' }, 'leads nowhere'],
    [{ $schema: 'https://schemas.invalid/mine' }, 'unknown dialect'],
    [{ $schema: DRAFT_2019, contains: {}, unevaluatedItems: false }, '2019-09'],
    [{ type: 'text' }, 'does not compile'],
    [{ anyOf: Array(30_000).fill({}) }, 'subschemas'],
  ])('says what is wrong with unusable schema %#', (schema, problem) => {
    expect(compileSchema(schema).problem).toContain(problem);
  });

  test('leaves the schema as it was', () => {
    const schema = { items: { $ref: '#/$defs/a' }, $defs: { a: { nullable: true, type: 'string' } } };
    const before = JSON.stringify(schema);
    compileSchema(schema);
    expect(JSON.stringify(schema)).toBe(before);
  });

  test('is undecided on a fan-out bomb, and usable afterwards', () => {
    const $defs = { d40: { type: 'string' } };
    for (let n = 0; n < 40; n++) $defs[`d${n}`] = { allOf: Array(2).fill({ $ref: `#/$defs/d${n + 1}` }) };
    const validator = compileSchema({ properties: { a: { $ref: '#/$defs/d0' } }, $defs });
    expect(validator.check({ a: 1 })).toEqual(UNDECIDED);
    expect(validator.check({})).toEqual([]);
  });

  test('is undecided on an endless $ref, a very deep value and a pattern that cannot finish or run', () => {
    let deep = [];
    for (let n = 0; n < 100_000; n++) deep = [deep];
    expect(check({ $ref: '#' }, 1)).toEqual(UNDECIDED);
    expect(check({ items: { $ref: '#' } }, deep)).toEqual(UNDECIDED);
    expect(check({ pattern: '^(?=a)(a+)+$' }, `${'a'.repeat(60)}!`)).toEqual(UNDECIDED);
    expect(check({ pattern: '(' }, 'a')).toEqual(UNDECIDED);
  });
});
