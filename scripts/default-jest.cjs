// The test that check-package.js runs beside the installed package, under Jest with no configuration.
/* global test, expect, jest */
const { writeFileSync } = require('node:fs');
const { createServer } = require('node:net');
const { join } = require('node:path');
const library = require('mcp-probe');

const { audit, connect, locate, probe, readClientConfig, render, RequestError, UsageError } = library;
const ROOT = process.env.MCP_PROBE_ROOT;
const { McpServer } = require(join(ROOT, 'node_modules/@modelcontextprotocol/sdk/dist/cjs/server/mcp.js'));

jest.setTimeout(120_000);

const reference = (...flags) => ({
  command: process.execPath,
  args: [join(ROOT, '__tests__/reference/server.js'), ...flags],
});

function greeter() {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });
  const annotations = { readOnlyHint: true, openWorldHint: false };
  server.registerTool('get_greeting', { description: 'Returns a greeting.', annotations }, () => ({
    content: [{ type: 'text', text: 'Hello' }],
  }));
  return server;
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

test('a live probe calls tools, and its report renders in every format', async () => {
  const report = await probe(reference(), { allowReadOnly: true, examples: 2 });
  expect(report.exitCode).toBe(0);
  expect(report.servers[0].tools.some(({ called }) => called)).toBe(true);
  const located = await locate(report);
  for (const format of ['terminal', 'json', 'sarif', 'junit', 'html', 'markdown'])
    expect(await render(located, format)).toContain('mcp-probe');
});

test('a client works over HTTP', async () => {
  const port = await freePort();
  const start = reference('--transport', 'http', '--port', String(port));
  const client = await connect({ url: `http://127.0.0.1:${port}/mcp`, start }, { authorized: true });
  try {
    expect((await client.callTool('count_notes')).isError).toBeFalsy();
    await expect(client.request('no/such')).rejects.toBeInstanceOf(RequestError);
  } finally {
    await client.close();
  }
});

test("an in-process server is probed and called, and results belong to the test's realm", async () => {
  const greets = {
    id: 'own-greeting',
    severity: 'low',
    title: 'It greets',
    why: '',
    fix: '',
    on: 'live',
    judge: async ({ callTool }) => [{ message: (await callTool('get_greeting')).content[0].text }],
  };
  const { findings } = await probe({ server: greeter }, { allowReadOnly: true, checks: [greets] });
  expect(findings).toContainEqual(expect.objectContaining({ check: 'own-greeting', message: 'Hello' }));
  const client = await connect({ server: greeter });
  expect(await client.callTool('get_greeting')).toStrictEqual({ content: [{ type: 'text', text: 'Hello' }] });
  await client.close();
});

test.each([
  ['servers.jsonc', '// A comment.\n{ "mcpServers": { "a": { "command": "node" } } }'],
  ['config.toml', '[mcp_servers.a]\ncommand = "node"\n'],
  ['config.yaml', 'mcpServers:\n  a:\n    command: node\n'],
])('the parser for %s loads', async (name, text) => {
  writeFileSync(join(__dirname, name), text);
  expect((await readClientConfig(join(__dirname, name))).targets).toMatchObject([{ command: 'node' }]);
});

test("errors are the package's own, also those that Node caused", async () => {
  expect(() => audit([], { baseline: 'missing.json' })).toThrow(UsageError);
  await expect(connect({ command: 'no-such-command' })).rejects.toBeInstanceOf(library.IncompleteError);
});
