import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { parsers } from 'prettier/plugins/markdown';
import { REPORT_FORMATS } from '../../src/model/report.js';
import { render, reportHolding } from './fixtures.js';

const FRAGMENTS = [
  ...[
    '::error::x',
    '::',
    ':',
    '##[error]',
    '##',
    '#',
    '##vso[task.complete]',
    '##teamcity[x]',
    '[[ATTACHMENT|x]]',
  ],
  ...[
    '\n',
    '\r',
    '\r\n',
    '\t',
    ' ',
    '    ',
    '\u2028',
    '\u0085',
    '\u00a0',
    '\u2003',
    'x'.repeat(37),
    'word '.repeat(9),
  ],
  ...[
    '\x1b[2J',
    '\x1b]0;t\x07',
    '\x9b',
    '\0',
    '\x7f',
    '\u202e',
    '\u200b',
    '\ud800',
    '\udc00',
    '\uffff',
    '\u{e0041}',
  ],
  ...[
    '<script>',
    '</script>',
    '<img src=x onerror=y>',
    '</details>',
    '<!--',
    '-->',
    ']]>',
    '"',
    "'",
    '&',
    '&lt;',
    '<',
  ],
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '*',
    '**',
    '_',
    '__',
    '~~',
    '|',
    '\\',
    '\\|',
    '[',
    ']',
    '(',
    ')',
    '![a](b)',
    '[a](b)',
  ],
  ...[
    '[^1]',
    '> ',
    '- ',
    '1. ',
    '2) ',
    '# ',
    '---',
    '===',
    '$x$',
    '{0}',
    '{',
    '}',
    '.',
    '!',
    '\u00e9',
    '\u{1f600}',
  ],
  ...[
    '@octocat',
    '#12',
    'GH-12',
    'a/b#1',
    ':tada:',
    'www.a.invalid',
    'https://a.invalid',
    'a@b.invalid',
    'deadbeef1',
  ],
  ...['javascript:x', '__proto__', 'x.constructor', 'SARIF_BUILDER_INVALID'],
];
const hostile = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...FRAGMENTS), weight: 9 }, fc.string({ unit: 'binary' })), {
    maxLength: 8,
  })
  .map((parts) => parts.join(''));

/** Holds for each fragment alone, and for random strings of them. */
function holds(assertion) {
  const examples = FRAGMENTS.map((fragment) => [fragment]);
  return fc.assert(fc.asyncProperty(hostile, assertion), {
    seed: 7,
    numRuns: examples.length + 100,
    examples,
  });
}

function expectInert(output) {
  expect(output).not.toMatch(/^\s*::|##(vso|teamcity)?\[/m);
  expect(output.replaceAll('\n', '')).not.toMatch(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/u,
  );
}

test.each(REPORT_FORMATS)('%s holds no runner command and no invisible character', (format) =>
  holds(async (text) => expectInert(await render(reportHolding(text), format, { verbose: true }))),
);

test('the terminal report is ASCII without colour, and has only our own escapes with it', () =>
  holds(async (text) => {
    const width = 40 + (text.length % 30);
    const plain = await render(reportHolding(text), 'terminal', { width });
    expect(plain).toMatch(/^[ -~\n]*$/);
    expectInert(plain);
    const colored = await render(reportHolding(text), 'terminal', { width, color: true });
    const stripped = stripVTControlCharacters(colored);
    expect(stripped).toBe(
      colored
        .split('\x1b')
        .map((part, index) => (index ? part.replace(/^\[[\d;]+m/, '') : part))
        .join(''),
    );
    expectInert(stripped);
  }));

test('wrapping cannot bring a command to the start of a line', async () => {
  const output = await render(reportHolding(`${'x'.repeat(60)} ::error::boom`), 'terminal', { width: 60 });
  expect(output).toMatch(/^ +:\\u\{3A\}error::boom$/m);
  expectInert(output);
});

test('JSON parses to the report itself', () =>
  holds(async (text) => {
    const original = reportHolding(text);
    expect(JSON.stringify(JSON.parse(await render(original, 'json')))).toBe(JSON.stringify(original));
  }));

test('a SARIF message has no placeholder and no link', () =>
  holds(async (text) => {
    const [run] = JSON.parse(await render(reportHolding(text), 'sarif')).runs;
    expect(run.results).toHaveLength(3);
    for (const { message } of run.results) {
      expect(message.text.replace(/\\[\\[\]]|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]/);
    }
  }));

/** The names of the elements and attributes. Fails on anything that is not a plain tag or well-escaped text. */
function vocabulary(markup) {
  const names = new Set();
  const text = markup.replace(/<\/?([a-z][\w-]*)((?: [\w-]+(?:="[^"<>]*")?)*)\/?>/g, (_, tag, attributes) => {
    names.add(tag);
    for (const [, name] of attributes.matchAll(/ ([\w-]+)(?:="[^"]*")?/g)) names.add(`${tag} ${name}`);
    return '';
  });
  expect(text).not.toMatch(/[<>"]/);
  expect(markup).not.toMatch(/&(?!(?:amp|lt|gt|quot|#\d+);)/);
  return [...names];
}

test.each([
  ['junit', /^<\?xml[^>]*>/],
  ['html', /^<!doctype html>|(?<=<style>)[^]*?(?=<\/style>)|(?<=<script>)[^]*?(?=<\/script>)/g],
])('server text adds no element or attribute to %s', async (format, ours) => {
  const usual = vocabulary((await render(reportHolding('https://a.invalid'), format)).replace(ours, ''));
  await holds(async (text) => {
    const output = await render(reportHolding(text), format);
    expect(usual).toEqual(expect.arrayContaining(vocabulary(output.replace(ours, ''))));
    expect(output.match(/<script/g) ?? []).toHaveLength(format === 'html' ? 1 : 0);
    expect(output).not.toMatch(format === 'html' ? /href="(?!#findings"|https:)/ : /\[\[ATTACHMENT/);
  });
});

function nodesOf(node) {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

async function markdownNodes(text) {
  const holding = reportHolding(text);
  for (const finding of holding.findings) delete finding.spec;
  return nodesOf(await parsers.markdown.parse(await render(holding, 'markdown')));
}

test('server text adds no markup, mention, reference or emoji to Markdown', async () => {
  const structure = (nodes) =>
    nodes.map(({ type }) => type).filter((type) => type !== 'text' && type !== 'inlineCode');
  const usual = structure(await markdownNodes('plain'));
  await holds(async (text) => {
    const nodes = await markdownNodes(text);
    // A blank text leaves some lines out.
    if (text.trim() !== '') expect(structure(nodes)).toEqual(usual);
    for (const { type, value } of nodes) {
      if (type === 'text')
        expect(value).not.toMatch(/[@#$<]|:[\w+-]+:|:\/\/|www\.|GH-\d|(?<![a-z])[\da-f]{7}/i);
    }
  });
});
