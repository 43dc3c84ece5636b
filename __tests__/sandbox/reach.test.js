import { join } from 'node:path';
import { ROOT } from '../support/cli.js';
import { scratch } from '../support/scratch.js';
import { describeSandbox, runSandboxed } from './support.js';

const SERVER = `
import { createInterface } from 'node:readline';
const text = { type: 'string' };
const { SHOP_API_KEY: key, SHOP_API_URL: base = 'https://api.shop.invalid' } = process.env;
const ask = async (path) => {
  if (!key) throw new Error('Set SHOP_API_KEY, or SHOP_API_URL for a shop of your own.');
  return (await fetch(base + path)).json();
};
const tools = {
  get_order: [{ order_id: text, order_url: text }, ({ order_id: id }) => id ? ask('/orders/' + encodeURIComponent(id)) : Promise.reject(new Error('Give one of the two.'))],
  list_tags: [{}, async () => (await ask('/tags')).map(({ name }) => name)],
  get_report: [{}, async () => {
    while ((await ask('/report')).state !== 'ready') await new Promise((done) => setTimeout(done, 200));
  }],
};
const methods = {
  initialize: () => ({ protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'shop', version: '1' } }),
  ping: () => ({}),
  'tools/list': () => ({ tools: Object.entries(tools).map(([name, [properties]]) => ({ name, inputSchema: { type: 'object', properties } })) }),
  'tools/call': ({ name, arguments: input }) =>
    tools[name][1](input).then(
      (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] }),
      ({ message }) => ({ isError: true, content: [{ type: 'text', text: message }] }),
    ),
};
createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = methods[method] ? { result: await methods[method](params) } : { error: { code: -32601, message: 'No' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
`;

describeSandbox('reaching tools with no configuration', () => {
  let report;
  const tool = (name) => report.servers[0].tools.find((each) => each.name === name);
  beforeAll(async () => {
    const flags = ['--suites', 'fuzz', '--examples', '0', '--timeout', '3'];
    ({ report } = await runSandboxed([...flags, '--', 'node', 'shop.mjs'], {
      cwd: scratch({ 'shop.mjs': SERVER }),
    }));
  });

  test('a key that a call asks for gets a dummy, and the address offered in its place does not', () => {
    expect(report.servers[0].limitations).toContain('In the sandbox it got a dummy value for SHOP_API_KEY.');
    expect(tool('list_tags').effects.hosts).toEqual(['api.shop.invalid']);
  });

  test.each(['list_tags', 'get_order'])('%s succeeds', (name) => {
    expect(tool(name).calls.succeeded).toBeGreaterThan(0);
  });

  test('a tool that waits for an answer which the stand-in never gives is untested, and not at fault', () => {
    expect(report.findings.filter(({ check }) => check === 'fuzz-crash')).toEqual([]);
    const { untested } = report.servers[0].checks.find(({ id }) => id === 'fuzz-crash');
    expect(untested.flatMap(({ tools }) => tools)).toContain('get_report');
  });
});

describeSandbox('server-filesystem', () => {
  const entry = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
  const only = [
    '--suites',
    'behaviour',
    '--examples',
    '0',
    '--allow-tool',
    'read_text_file',
    '--max-tools',
    '1',
  ];

  test.each([
    ['data', true],
    ['/', false],
  ])('has no path-escape with the root %s, which can be tested: %s', async (root, tested) => {
    const { report } = await runSandboxed([...only, '--', 'node', entry, root], {
      cwd: scratch({ 'data/a.txt': 'A' }),
    });
    const [{ checks }] = report.servers;
    expect(report.findings).toEqual([]);
    expect(checks.find(({ id }) => id === 'path-escape').outcome === 'passed').toBe(tested);
  });
});
