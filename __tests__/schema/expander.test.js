import { Budget, TooComplex } from '../../src/schema/budget.js';
import { Expander } from '../../src/schema/expander.js';

/** Each branch as the pointers of its parts. */
function expand(schema, settings) {
  const root = { schema, pointer: '#' };
  const expander = new Expander(root, { partOf: ({ pointer }) => pointer, ...settings });
  return expander.of(root).map((branch) => branch.join(' '));
}

const BESIDE = { $ref: '#/$defs/a', allOf: [{}], $defs: { a: {} } };
const NESTED = { allOf: [{ allOf: [{}] }] };

test.each([
  ['true allows anything', true, {}, ['']],
  ['false allows nothing', { allOf: [false] }, {}, []],
  ['an empty union allows nothing', { anyOf: [] }, {}, []],
  ['both are passed over when lenient', { allOf: [false], anyOf: [] }, { lenient: true }, ['#']],
  ['a reference comes before allOf', BESIDE, {}, ['# #/$defs/a #/allOf/0']],
  ['the order can be chosen', BESIDE, { order: ['allOf', '$ref'] }, ['# #/allOf/0 #/$defs/a']],
  ['a dangling reference adds nothing', { $ref: '#/none' }, {}, ['#']],
  ['a cycle ends', { anyOf: [{ $ref: '#' }] }, {}, ['# #/anyOf/0']],
  [
    'unions multiply',
    { anyOf: [{}, {}], oneOf: [{}, true] },
    {},
    ['# #/anyOf/0 #/oneOf/0', '# #/anyOf/0', '# #/anyOf/1 #/oneOf/0', '# #/anyOf/1'],
  ],
  ['a branch at the depth limit is kept', NESTED, { mostDepth: 3 }, ['# #/allOf/0 #/allOf/0/allOf/0']],
  ['a deeper one is dropped', NESTED, { mostDepth: 2 }, []],
  ['visits run out', { anyOf: [{}, {}, {}] }, { mostVisits: 3 }, ['# #/anyOf/0', '# #/anyOf/1']],
])('%s', (_, schema, settings, branches) => {
  expect(expand(schema, settings)).toEqual(branches);
});

test('with a budget, too much depth or fan-out throws', () => {
  const wide = { allOf: Array.from({ length: 40 }, () => ({ anyOf: [{}, {}] })) };
  expect(() => expand(wide, { budget: new Budget(0) })).toThrow(TooComplex);
  expect(() => expand(NESTED, { mostDepth: 2, budget: new Budget(0) })).toThrow(TooComplex);
});
