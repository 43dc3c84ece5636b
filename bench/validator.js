// npm run bench:validator -- DIR, after a build. DIR is a checkout of json-schema-org/JSON-Schema-Test-Suite.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileSchema } from '../lib/schema/validator.js';

/** The suite's folders, with the `$schema` that their tests take for granted. */
const DIALECTS = {
  'draft2020-12': 'https://json-schema.org/draft/2020-12/schema',
  'draft2019-09': 'https://json-schema.org/draft/2019-09/schema',
  draft7: 'http://json-schema.org/draft-07/schema#',
  draft6: 'http://json-schema.org/draft-06/schema#',
  draft4: 'http://json-schema.org/draft-04/schema#',
};

/** The required tests. Those of refRemote.json all need another document, which is never fetched. */
function groupsIn(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json') && file !== 'refRemote.json')
    .flatMap((file) =>
      JSON.parse(readFileSync(join(folder, file), 'utf8')).map((group) => ({ file, ...group })),
    );
}

function verdictsOn({ file, description, schema, tests }, $schema) {
  const validator = compileSchema(typeof schema === 'boolean' ? schema : { $schema, ...schema });
  return tests.map((test) => {
    const result = 'problem' in validator ? { undecided: validator.problem } : validator.check(test.data);
    if ('undecided' in result) return { kind: 'not judged', note: `${file}: ${result.undecided}` };
    if ((result.length === 0) === test.valid) return { kind: 'right' };
    const mistake = test.valid ? 'refuses valid data' : 'accepts invalid data';
    return { kind: 'wrong', note: `${mistake}: ${file}: ${description}: ${test.description}` };
  });
}

const [directory] = process.argv.slice(2);
if (!directory || !existsSync(join(directory, 'tests'))) {
  console.error('Name a checkout of JSON-Schema-Test-Suite: the folder that holds tests/.');
  process.exit(3);
}

for (const [name, $schema] of Object.entries(DIALECTS)) {
  const verdicts = groupsIn(join(directory, 'tests', name)).flatMap((group) => verdictsOn(group, $schema));
  const counts = ['right', 'wrong', 'not judged'].map(
    (kind) => `${verdicts.filter((verdict) => verdict.kind === kind).length} ${kind}`,
  );
  console.log(`${name}, ${verdicts.length} tests: ${counts.join(', ')}`);
  for (const line of new Set(verdicts.flatMap(({ kind, note }) => (note ? `${kind}: ${note}` : []))))
    console.log(`  ${line}`);
  if (verdicts.some(({ kind }) => kind === 'wrong')) process.exitCode = 1;
}
