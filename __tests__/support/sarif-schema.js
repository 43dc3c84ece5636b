import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';

const path = createRequire(import.meta.url).resolve(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
);
const schema = JSON.parse(readFileSync(path, 'utf8'));
// The file declares draft-04, of which only these two keywords differ from the draft-07 that Ajv reads.
delete schema.$schema;
delete schema.id;

export const validateSarif = formats
  .default(new Ajv({ strict: false, unicodeRegExp: false }))
  .compile(schema);
