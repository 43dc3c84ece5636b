import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const TYPED_KEY = ['Tw5k', '+', 'Pd3', 'Gy8L'].join('');

const servers = [];

afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

function credentialsOf({ url, headers: { authorization = '', cookie = '' } }) {
  const key = new URL(url, 'http://localhost').searchParams.get('api_key');
  const pair = Buffer.from(authorization.replace('Basic ', ''), 'base64');
  return [url, key, pair, cookie.split('=').at(-1)].join(' ');
}

/** The address of an HTTP server that shakes hands, and answers all else with the credentials that it was sent. */
export async function startRefuser() {
  const server = createServer(async (request, response) => {
    const { id, method } = (await json(request).catch(() => undefined)) ?? {};
    if (id === undefined) return response.writeHead(request.method === 'POST' ? 202 : 405).end();
    const serverInfo = { name: 'refuser', version: '1.0.0' };
    const reply =
      method === 'initialize'
        ? { result: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo } }
        : { error: { code: -32603, message: `Refused ${credentialsOf(request)}` } };
    response.writeHead(200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/mcp`;
}
