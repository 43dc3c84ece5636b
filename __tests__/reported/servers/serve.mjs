// A small, sound stdio server. Each mock beside it adds one fault, unless it is started with `sound`.
import { createInterface } from 'node:readline';

export const sound = process.argv.includes('sound');

const VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];

export const READS = { readOnlyHint: true };
export const WRITES = { readOnlyHint: false, destructiveHint: false };

export const text = (value) => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
});
export const failure = (message) => ({ ...text(message), isError: true });

/** An input schema of required strings, from their names and descriptions. */
export const strings = (described = {}) => ({
  type: 'object',
  properties: Object.fromEntries(
    Object.entries(described).map(([name, description]) => [name, { type: 'string', description }]),
  ),
  required: Object.keys(described),
});

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const refusal = (code, message) => ({ error: { code, message } });
const send = (id, body) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...body })}\n`);

/** `tools` are definitions with a `run` function. `greet` may change the result of `initialize`. */
export function serve(name, tools, greet = (result) => result) {
  async function call({ name: wanted, arguments: args = {} }) {
    const tool = tools.find((each) => each.name === wanted);
    if (!tool) return refusal(-32602, 'There is no such tool');
    if (!isObject(args)) return refusal(-32602, 'The arguments must be an object');
    const wrong = tool.inputSchema.required.find((key) => typeof args[key] !== 'string');
    return { result: wrong ? failure(`${wrong} is required and must be a string`) : await tool.run(args) };
  }

  function answer(method, params) {
    if (!isObject(params)) return refusal(-32602, 'The params must be an object');
    if (method === 'ping') return { result: {} };
    if (method === 'tools/call') return call(params);
    if (method === 'tools/list') {
      return 'cursor' in params ? refusal(-32602, 'There is no such cursor') : { result: { tools } };
    }
    if (method !== 'initialize') return refusal(-32601, 'There is no such method');
    const protocolVersion = VERSIONS.find((each) => each === params.protocolVersion) ?? VERSIONS[0];
    const serverInfo = { name, version: '1.0.0' };
    return { result: greet({ protocolVersion, capabilities: { tools: {} }, serverInfo }) };
  }

  createInterface({ input: process.stdin }).on('line', async (line) => {
    let message;
    try {
      message = JSON.parse(line);
    } catch {
      return send(null, refusal(-32700, 'The line is not JSON'));
    }
    const { jsonrpc, id, method, params = {} } = isObject(message) ? message : {};
    const hasId = typeof id === 'string' || Number.isInteger(id);
    if (jsonrpc !== '2.0' || typeof method !== 'string' || (id !== undefined && !hasId)) {
      return send(hasId ? id : null, refusal(-32600, 'The message is not a request'));
    }
    if (hasId) send(id, await answer(method, params));
  });
}
