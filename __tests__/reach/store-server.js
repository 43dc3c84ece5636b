// A stdio server of notes and their comments, kept in a file. Its ids are counters, so a guessed id is a real one.
//
//   node store-server.js STORE.json [--style json|text|structured] [--crash]
//
// With --crash, editing a note that was pinned ends the process.
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { style: { type: 'string', default: 'json' }, crash: { type: 'boolean' } },
});
const [file] = positionals;
const store = JSON.parse(readFileSync(file, 'utf8'));

const ID = { type: 'integer', minimum: 1 };
const TEXT = { type: 'string', maxLength: 40 };

function find(kind, id) {
  if (!store[kind][id]) throw new Error(`The ${kind} was not found.`);
  return store[kind][id];
}

function add(kind, fields) {
  const id = store.next[kind]++;
  store[kind][id] = { id, ...fields };
  return [kind, store[kind][id]];
}

function change(kind, id, fields) {
  store.changed.push(`${kind} ${id}`);
  if (fields) Object.assign(store[kind][id], fields);
  else delete store[kind][id];
}

const TOOLS = {
  add_comment: [
    { note_id: ID, body: TEXT },
    ({ note_id: note, body }) => find('note', note) && add('comment', { note_id: note, body }),
  ],
  create_note: [{ title: TEXT }, ({ title }) => add('note', { title })],
  delete_comment: [{ id: ID }, ({ id }) => find('comment', id) && change('comment', id)],
  delete_note: [{ id: ID }, ({ id }) => find('note', id) && change('note', id)],
  edit_note: [
    { id: ID, title: TEXT },
    ({ id, title }) => {
      if (find('note', id).pinned && values.crash) process.exit(1);
      change('note', id, { title });
    },
  ],
  get_note: [{ id: ID }, ({ id }) => ['note', find('note', id)]],
  list_notes: [{}, () => ['notes', Object.values(store.note)]],
  pin_note: [{ id: ID }, ({ id }) => find('note', id) && change('note', id, { pinned: true })],
};

function resultOf([kind, value] = []) {
  const text = (words) => ({ content: [{ type: 'text', text: words }] });
  if (!kind) return text('Done.');
  if (values.style === 'json') return text(JSON.stringify(value));
  if (values.style === 'structured') return { ...text('Done.'), structuredContent: { [kind]: value } };
  const lines = [value].flat().map(({ id }) => `The ${kind.replace(/s$/, '')} with ID: ${id}`);
  return text(lines.join('\n'));
}

function fits(value, { type }) {
  return type === 'integer'
    ? Number.isInteger(value) && value >= 1
    : typeof value === 'string' && [...value].length <= 40;
}

function call({ name, arguments: input }) {
  if (!Object.hasOwn(TOOLS, name)) return { error: { code: -32602, message: 'Unknown tool' } };
  const [properties, run] = TOOLS[name];
  try {
    for (const [key, schema] of Object.entries(properties))
      if (!fits(input?.[key], schema)) throw new Error(`The argument ${key} does not fit its schema.`);
    const result = resultOf(run(input));
    writeFileSync(file, JSON.stringify(store));
    return { result };
  } catch ({ message }) {
    return { result: { content: [{ type: 'text', text: message }], isError: true } };
  }
}

const tools = Object.entries(TOOLS).map(([name, [properties]]) => ({
  name,
  inputSchema: { type: 'object', properties, required: Object.keys(properties) },
  annotations: { readOnlyHint: /^(?:get|list)/.test(name), openWorldHint: false },
}));
const serverInfo = { name: 'store', version: '1.0.0' };
const METHODS = {
  initialize: () => ({ result: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo } }),
  ping: () => ({ result: {} }),
  'tools/list': () => ({ result: { tools } }),
  'tools/call': call,
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const outcome = METHODS[method]?.(params) ?? { error: { code: -32601, message: 'Method not found' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
}
