import Ajv from 'ajv';
import Ajv2019 from 'ajv/dist/2019.js';
import Ajv2020 from 'ajv/dist/2020.js';
import { createRequire } from 'node:module';
import { keywordFaults } from '../../src/schema/meta.js';
import { KEYWORDS, VALUES } from './mutations.js';

const draft06 = createRequire(import.meta.url)('ajv/dist/refs/json-schema-draft-06.json');

// Ajv's copies make a MUST of these drafts' advice that an enum be non-empty and without repeats.
const isAdviceOnly = (dialect, keyword, value) =>
  dialect.startsWith('draft') && keyword === 'enum' && Array.isArray(value);

test.each([
  ['draft-06', () => new Ajv().addMetaSchema(draft06).getSchema(draft06.$id)],
  ['draft-07', () => new Ajv().getSchema('http://json-schema.org/draft-07/schema')],
  ['2019-09', () => new Ajv2019().getSchema('https://json-schema.org/draft/2019-09/schema')],
  ['2020-12', () => new Ajv2020().getSchema('https://json-schema.org/draft/2020-12/schema')],
])('the %s table agrees with the meta-schema on every keyword and value', (dialect, compile) => {
  const isValid = compile();
  const disagreements = KEYWORDS.flatMap((keyword) =>
    VALUES.filter((value) => !isAdviceOnly(dialect, keyword, value))
      .map((value) => ({ [keyword]: value }))
      .filter((schema) => isValid(schema) !== (keywordFaults(schema, dialect).length === 0)),
  );
  expect(disagreements).toEqual([]);
});

test('draft-04 has boolean exclusive bounds, and neither boolean schemas nor an empty "required"', () => {
  const schema = {
    exclusiveMinimum: true,
    exclusiveMaximum: 1,
    required: [],
    not: true,
    additionalProperties: false,
  };
  expect(keywordFaults(schema, 'draft-04').map(({ pointer }) => pointer)).toEqual([
    '/exclusiveMaximum',
    '/required',
    '/not',
  ]);
});
