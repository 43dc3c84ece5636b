// The tests' support code stands between every test and the source, so a mistake in it can make them all pass.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { defineCheck, skipped } from '../../src/model/check.js';
import { ROOT } from '../support/cli.js';
import { judge } from '../support/judge.js';
import { scratch } from '../support/scratch.js';
import { reader } from '../support/tools.js';

const SUPPORT = join(ROOT, '__tests__/support');

function typeErrors(files) {
  const program = ts.createProgram([...files, join(SUPPORT, 'jest.d.ts')], {
    allowJs: true,
    checkJs: true,
    strict: false,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  });
  return files.flatMap((file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(
        ({ messageText }) => `${relative(ROOT, file)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
      ),
  );
}

test('the support code fits the types of the source, and a file that does not is caught', () => {
  const helper = JSON.stringify(join(SUPPORT, 'trace.js'));
  const misfit = join(
    scratch({ 'misfit.mjs': `import { serverWith } from ${helper};\nserverWith().peer;` }),
    'misfit.mjs',
  );
  const files = readdirSync(SUPPORT).filter((name) => name.endsWith('.js'));
  expect(typeErrors([...files.map((name) => join(SUPPORT, name)), misfit])).toEqual([
    expect.stringMatching(/misfit\.mjs: Property 'peer' does not exist/),
  ]);
});

test('judge does not pass a skip off as no findings', () => {
  const check = (judgement) => defineCheck({ id: 'any', on: 'tool', judge: () => judgement });
  expect(judge(check([]), [reader('get_menu')])).toEqual([]);
  expect(() => judge(check(skipped('No evidence.')), [reader('get_menu')])).toThrow('any was skipped');
  expect(() => judge(check([]), [])).toThrow('nothing to judge');
});
