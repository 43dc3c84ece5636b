import fc from 'fast-check';
import { visit } from 'jsonc-parser';
import { InvalidJsonError, parseJson, parseJsonSync } from '../../src/config/parse.js';

test.each([
  ['[1, /* a */ ] // b', [1]],
  ['{"a": "// \\" /* ,]", // b\n}', { a: '// " /* ,]' }],
  ['/* " \u{1F600} */ null', null],
  ['[[1,],{"a":2,},]', [[1], { a: 2 }]],
])('%j is read', async (text, value) => {
  expect([parseJsonSync(text, 'f'), await parseJson(text, 'f')]).toEqual([value, value]);
});

test.each(['', '[,]', '{,}', '[1,,]', '1 /*', '1/**/2', '// a', '"a'])('%j is refused', async (text) => {
  expect(() => parseJsonSync(text, 'f')).toThrow(InvalidJsonError);
  await expect(parseJson(text, 'f')).rejects.toThrow(/^f is (empty|not valid JSON: .* at line 1)/);
});

test('it accepts exactly what jsonc-parser does', () => {
  const piece = fc.constantFrom(
    '[',
    ']',
    '[1',
    ',]',
    '{"a":',
    '}',
    ',',
    '1',
    '"',
    '\\',
    '/',
    '//',
    '/*',
    '*/',
    '\n',
    ' ',
  );
  const agrees = (pieces) => {
    const text = pieces.join('');
    let [theirs, ours] = [true, true];
    visit(text, { onError: () => (theirs = false) }, { allowTrailingComma: true });
    try {
      parseJsonSync(text, 'f');
    } catch {
      ours = false;
    }
    return ours === theirs;
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 7 }), agrees), { seed: 1, numRuns: 20_000 });
});
