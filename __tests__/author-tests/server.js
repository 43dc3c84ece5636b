// A stateful server with new ids in every process. FAULT switches on a bug, LOG names a file of its calls, PORT means HTTP.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

const { FAULT, LOG, PORT, API_KEY } = process.env;
const notes = new Map();
const said = (text, isError = false) => ({ result: { content: [{ type: 'text', text }], isError } });
const data = (value) => said(JSON.stringify(value));

const TOOLS = {
  create_note({ title }) {
    if (typeof title !== 'string') return { error: { code: -32602, message: 'title must be text' } };
    const note = { id: `n-${randomUUID().slice(0, 8)}1`, number: notes.size + 1, title };
    notes.set(note.id, note);
    if (FAULT === 'late-crash' && title === 'Last') setTimeout(() => process.exit(7), 1);
    return { result: { ...said(`Created ${note.id}.`).result, structuredContent: note } };
  },
  get_note({ id }) {
    if (FAULT === 'throttle') return { error: { code: 429, message: 'Slow', data: { retryAfter: 86_400 } } };
    if (FAULT === 'deny') return said('401 Unauthorized', true);
    const note = notes.get(id);
    if (!note) return said('Note not found', true);
    if (FAULT === 'crash') process.exit(7);
    if (FAULT === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    if (FAULT === 'leak') return data({ ...note, title: `${'x '.repeat(990)}${API_KEY}` });
    return data(FAULT === 'title' ? { ...note, title: 'Mlik' } : note);
  },
  echo: (input) => (FAULT === 'series' && notes.size > 0 ? process.exit(7) : data(input)),
};

function answer({ method, params }) {
  if (method === 'ping') return { result: {} };
  if (method === 'initialize') {
    const serverInfo = { name: 'notes', version: '1.0.0' };
    return { result: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo } };
  }
  if (method === 'tools/list') {
    const annotations = { readOnlyHint: false, openWorldHint: false };
    const tools = Object.keys(TOOLS).map((name) => ({ name, inputSchema: { type: 'object' }, annotations }));
    return { result: { tools } };
  }
  if (method !== 'tools/call') return { error: { code: -32601, message: 'No such method' } };
  if (!Object.hasOwn(TOOLS, params?.name)) return { error: { code: -32602, message: 'No such tool' } };
  if (LOG) appendFileSync(LOG, `${JSON.stringify([params.name, params.arguments])}\n`);
  return TOOLS[params.name](params.arguments ?? {});
}

const respond = (message) =>
  message?.id === undefined ? '' : JSON.stringify({ jsonrpc: '2.0', id: message.id, ...answer(message) });

if (PORT) {
  createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const body = respond(await json(request).catch(() => undefined));
    response.writeHead(body ? 200 : 202, { 'content-type': 'application/json' }).end(body);
  }).listen(Number(PORT), '127.0.0.1');
} else {
  for await (const line of createInterface(process.stdin)) {
    try {
      const body = respond(JSON.parse(line));
      if (body) console.log(body);
    } catch {
      console.log(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32700, message: 'Not JSON' } }));
    }
  }
}
