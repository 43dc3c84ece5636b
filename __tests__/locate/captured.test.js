import { join } from 'node:path';
import { scratch } from '../support/scratch.js';
import { lineOf, locate } from './support.js';

const tools = [
  {
    name: 'first',
    description: 'Says "name": "add_note" } ] // and more',
    inputSchema: { properties: { name: {} } },
  },
  {
    description: 'Adds a note',
    name: 'add_note',
    inputSchema: { properties: { 'a/b': { enum: ['one', 'two'] } } },
  },
];
const declared = {
  instructions: 'Be brief',
  tools,
  prompts: [{ name: 'first', title: 'A prompt' }],
  resourceTemplates: [{ name: 'note', uriTemplate: 'notes://{id}' }],
};
const pretty = (value) => JSON.stringify(value, null, 2);
const inFile = (content, subject, pointer) =>
  locate(scratch({ 'tools.json': content }), subject, { pointer, server: { file: 'tools.json' } });

test.each([
  ['add_note', '', '"name": "add_note"'],
  ['add_note', '/description', 'Adds a note'],
  ['add_note', '/inputSchema/properties/a~1b/enum/1', '"two"'],
  ['add_note', '/inputSchema/properties/a~1b/maxLength', '"a/b"'],
  ['add_note', '/annotations', '"name": "add_note"'],
  [['prompt', 'first'], '/title', 'A prompt'],
  [['resource-template', 'notes://{id}'], '', 'notes://'],
  [['instructions', ''], '', 'Be brief'],
  ['removed', '/tools', '{'],
])('%j at %j', async (subject, pointer, part) => {
  expect(await inFile(declared, subject, pointer)).toBe(`tools.json:${lineOf(pretty(declared), part)}`);
});

test.each([
  ['a bare array', pretty(tools)],
  ['a response', pretty({ jsonrpc: '2.0', id: 1, result: declared })],
  ['comments', `/* { "tools": [\n*/ // "\n${pretty(declared).replace('"tools": [', '"tools": /* ] */ [')}`],
  ['one line', JSON.stringify(declared)],
])('reads %s in any encoding', async (_, text) => {
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const content of [text, windows, Buffer.from(windows, 'utf16le')]) {
    expect(await inFile(content, 'add_note', '/description')).toBe(
      `tools.json:${lineOf(text, 'Adds a note')}`,
    );
  }
});

test('picks the server out of a fleet', async () => {
  const servers = [
    { name: 'other', tools },
    { name: 'server', tools: [{ name: 'add_note', description: 'Ours' }] },
  ];
  expect(await inFile({ servers }, 'add_note', '/description')).toBe(
    `tools.json:${lineOf(pretty({ servers }), 'Ours')}`,
  );
});

test('paths start at the root, and a file outside it falls back', async () => {
  const outer = scratch({ 'repo/sub/tools.json': '[]', 'tools.json': '[]' });
  const options = { cwd: join(outer, 'repo/sub'), workflowFile: 'ci.yml' };
  const at = (file) => locate(join(outer, 'repo'), 'add_note', { ...options, server: { file } });
  expect(await at('tools.json')).toBe('sub/tools.json:1');
  expect(await at('../../tools.json')).toBe('ci.yml:1');
  expect(await at('-')).toBe('ci.yml:1');
});
