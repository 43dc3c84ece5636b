// A stdio server with many tools, each with texts of its own. Its arguments are their number and the size of a page.
import { createInterface } from 'node:readline';

const [count, pageSize] = process.argv.slice(2).map(Number);
const VERBS = ['get', 'list', 'search', 'create', 'update', 'delete', 'send'];
const NOUNS = ['invoice', 'ticket', 'file', 'message', 'customer', 'page', 'event', 'order', 'note'];

function toolAt(index) {
  const [verb, noun] = [VERBS[index % VERBS.length], NOUNS[index % NOUNS.length]];
  return {
    name: `${verb}_${noun}_${index}`,
    description:
      `Use this to ${verb} a ${noun} in workspace ${index}. Always pass the id that list_${noun}_${index + 1} ` +
      'returned. Archived items are left out unless the filter asks for them, and the newest come first.',
    inputSchema: {
      type: 'object',
      properties: {
        id: { type: 'string', maxLength: 64, description: `The id of the ${noun} in workspace ${index}.` },
        filter: { enum: ['open', 'archived'], description: 'Which items count.' },
        limit: { type: ['integer', 'null'], minimum: 1, maximum: 100 },
      },
      required: ['id'],
    },
  };
}

function page(start) {
  const end = Math.min(start + pageSize, count);
  const tools = Array.from({ length: end - start }, (_, offset) => toolAt(start + offset));
  return { tools, ...(end < count && { nextCursor: String(end) }) };
}

const RESULTS = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'large', version: '1' },
  }),
  ping: () => ({}),
  'tools/list': (params) => page(Number(params?.cursor) || 0),
};

function parse(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = parse(line);
  const result = RESULTS[method]?.(params);
  const outcome = result ? { result } : { error: { code: -32601, message: 'No' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
}
