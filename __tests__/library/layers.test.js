import { Linter } from 'eslint';
import config from '../../eslint.config.js';

function complaints(layer, code) {
  const { rules } = config.find(({ files }) => files?.[0] === `src/${layer}/**`);
  return new Linter().verify(code, { rules }).map(({ ruleId }) => ruleId);
}

describe.each(['app', 'cli', 'action'])('src/%s', (layer) => {
  test.each(['runner', 'results', 'locate', 'eval', 'api'])('may not import src/%s', (other) => {
    expect(complaints(layer, `import '../${other}/a.js'; await import('../../${other}/a.js');`)).toEqual([
      'no-restricted-imports',
      'no-restricted-syntax',
    ]);
  });

  test('may import the public API', () => {
    expect(complaints(layer, "import '../index.js'; await import('../index.js');")).toEqual([]);
  });
});
