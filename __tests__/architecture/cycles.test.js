import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

function readSources() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\.[cm]?ts$/.test(file));
  return Object.fromEntries(
    files.sort().map((file) => [file.replaceAll(sep, '/'), readFileSync(join(SOURCE, file), 'utf8')]),
  );
}

/** The project's files that this one names, whether for types or values, statically or not. */
function importsOf(file, text) {
  const imported = new Set();
  const visit = (node) => {
    const isDynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
    const inType = ts.isImportTypeNode(node) ? node.argument.literal : undefined;
    const specifier = (isDynamic ? node.arguments[0] : (inType ?? node.moduleSpecifier))?.text;
    if (specifier?.startsWith('.')) {
      imported.add(posix.join(posix.dirname(file), specifier).replace(/js$/, 'ts'));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return imported;
}

/** At least one cycle from each group of files that import one another. */
function cyclesIn(sources) {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (file in sources && !done.has(file)) {
      for (const imported of importsOf(file, sources[file])) visit(imported, [...path, file]);
      done.add(file);
    }
  };
  for (const file of Object.keys(sources)) visit(file, []);
  return cycles;
}

test('the source has no import cycle', () => {
  const sources = readSources();
  expect(Object.keys(sources)).toContain('index.ts');
  expect(cyclesIn(sources)).toEqual([]);
});

test.each([
  "import { a } from '../a.js';",
  "import type { A } from '../a.js';",
  "import '../a.js';",
  "export { a } from '../a.js';",
  "export * as a from '../a.js';",
  "const load = () => import('../a.js');",
  "type A = import('../a.js').A;",
])('a cycle is found when it is closed by %s', (line) => {
  const sources = { 'a.ts': "import './x/b.js';", 'x/b.ts': "import './c.js';", 'x/c.ts': line };
  expect(cyclesIn(sources)).toEqual(['a.ts > x/b.ts > x/c.ts > a.ts']);
});

test('a shared import, a package and an import in a comment make no cycle', () => {
  const sources = {
    'a.ts': "import './b.js'; import './c.js';",
    'b.ts': "import './c.js';",
    'c.ts': "import 'a.js'; // import './a.js';",
  };
  expect(cyclesIn(sources)).toEqual([]);
});
