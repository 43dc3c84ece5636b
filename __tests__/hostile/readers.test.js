import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { kebab, OPTION_NAMES } from '../../src/model/option-table.js';
import { resolveOptions } from '../../src/config/resolve.js';
import { loadJob } from '../../src/app/job.js';
import { audit, UsageError } from '../../src/index.js';
import { scratch } from '../support/scratch.js';

const SEEDED = { seed: 1, numRuns: 600 };
const words = (list) => fc.constantFrom(...list.split(' '));

/** Runs each input, which must be read or refused as bad usage. Both must happen, or the inputs prove little. */
async function expectReadOrRefused(inputs, read) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      outcomes.add('refused');
    }
  });
  await fc.assert(property, SEEDED);
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}

describe('audit() reads or refuses', () => {
  const key = words(
    'tools prompts resources resourceTemplates result servers formatVersion partial instructions identity serverInfo ' +
      'capabilities name uri title description annotations readOnlyHint inputSchema outputSchema arguments type properties ' +
      'items required anyOf allOf $ref $defs $schema $id enum const default pattern format __proto__ toString length',
  );
  const leaf = fc.oneof(
    words('object array string # #/$defs/a delete_file ( __proto__'),
    fc.jsonValue({ maxDepth: 0 }),
  );
  const { value, table } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      leaf,
      fc.array(tie('value'), { maxLength: 3 }),
      tie('table'),
      tie('table'),
    ),
    table: fc.dictionary(key, tie('value'), { maxKeys: 5 }),
  }));
  const entry = fc
    .tuple(fc.record({ name: fc.string(), inputSchema: table }), table)
    .map(([a, b]) => ({ ...a, ...b }));
  const capture = fc
    .tuple(fc.array(entry), table)
    .map(([tools, rest]) => ({ tools, prompts: tools, ...rest }));

  test.each([
    ['any JSON', fc.oneof(fc.jsonValue(), value)],
    ['anything shaped like a capture', capture],
  ])('%s, and no check fails on it', (_, inputs) =>
    expectReadOrRefused(inputs, (input) => {
      const { servers } = audit(JSON.parse(JSON.stringify(input)));
      expect(servers.flatMap(({ checks }) => checks).filter(({ outcome }) => outcome === 'errored')).toEqual(
        [],
      );
    }),
  );
});

describe('mcp-probe.toml is read or refused', () => {
  const config = join(scratch(), 'mcp-probe.toml');
  const key = fc.oneof(
    fc.constantFrom(...OPTION_NAMES.map(kebab)),
    words(
      'severity waivers check reason subject expires unguarded-write format-version __proto__ toString a.b',
    ),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      words(
        'true 1 -1 0.5 1e99 nan inf 2026-01-01 07:30:00 "" "high" "1/2" "unguarded-write" "${X}" "${" "a=b" "\\u0000"',
      ),
      fc.string().map((each) => JSON.stringify(each)),
      fc.array(tie('value'), { maxLength: 2 }).map((items) => `[${items.join(', ')}]`),
      fc.tuple(key, tie('value')).map((pair) => `{ ${pair.join(' = ')} }`),
    ),
  }));
  const setting = fc.tuple(key, value).map((pair) => pair.join(' = '));
  const heading = fc.constantFrom(
    '[severity]',
    '[[waivers]]',
    '[[waivers]]\ncheck = "unguarded-write"\nreason = "a"',
  );
  const settings = fc
    .array(fc.oneof(setting, setting, heading), { maxLength: 3 })
    .map((lines) => lines.join('\n'));

  test.each([
    ['any bytes', fc.oneof(fc.uint8Array(), fc.string())],
    ['any settings', settings],
  ])('with %s', (_, inputs) =>
    expectReadOrRefused(inputs, async (content) => {
      writeFileSync(config, content);
      resolveOptions((await loadJob({ values: {}, config }, {})).options);
    }),
  );
});
