import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, IncompleteError, RequestError, UsageError } from '../../src/index.js';
import { checkAuthorized } from '../../src/runner/open-client.js';
import { referenceTarget, withReference } from '../support/reference.js';
import { scratch } from '../support/scratch.js';
import { compile } from '../support/typescript.js';
import { dualServer, notesServer, text } from './notes-server.js';

const SECRET = 'k3Jq9ZxW7pLm2VbN8rTy';
const clients = [];

async function open(target, options) {
  const client = await connect(target, options);
  clients.push(client);
  return client;
}

const failureOf = (promise) =>
  promise.then(
    () => expect('it').toBe('rejected'),
    (error) => error,
  );

/** A stdio server whose tools/call runs this code, with `reply` and `id` at hand. */
function scripted(onCall) {
  const script = `
    const reply = (id, fields) => console.log(JSON.stringify({ jsonrpc: '2.0', id, ...fields }));
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, method } = JSON.parse(line);
      if (method === 'initialize') reply(id, { result: { protocolVersion: '2025-11-25', capabilities: {} } });
      else if (method === 'tools/list') reply(id, { result: { tools: [{ name: 'a' }] } });
      else if (method === 'tools/call') { ${onCall} }
      else if (id !== undefined) reply(id, { error: { code: -32601, message: 'No' } });
    });`;
  return { command: process.execPath, args: ['-e', script], env: { API_TOKEN: SECRET } };
}

afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

test.each([
  ['stdio', 'modern'],
  ['stdio', 'legacy'],
  ['http', 'modern'],
  ['http', 'legacy'],
  ['sse', 'legacy'],
])('it lists, calls and requests over %s in the %s era', async (transport, era) => {
  const client = await open(await referenceTarget({ transport, era }), { authorized: true });
  expect(client.era).toBe(era);
  expect(client.tools.map(({ name }) => name)).toContain('count_notes');
  expect(await client.callTool('count_notes')).toMatchObject({ content: [{ type: 'text' }] });
  expect(await client.request('resources/read', { uri: 'notes://index' })).toHaveProperty('contents');
  const error = await failureOf(client.request('no/such'));
  expect(error).toBeInstanceOf(RequestError);
  expect(error.code).toBe(-32601);
});

test('it speaks the modern era unless told otherwise, and refuses one that the server lacks', async () => {
  expect((await open({ server: dualServer })).era).toBe('modern');
  expect((await open({ server: dualServer }, { era: 'legacy' })).era).toBe('legacy');
  await expect(connect({ server: notesServer }, { era: 'modern' })).rejects.toThrow(/does not speak 2026/);
  await expect(connect(await referenceTarget({ era: 'modern' }), { era: 'legacy' })).rejects.toThrow(
    /does not speak the legacy era/,
  );
});

test('a write needs no flag, calls may overlap, and the server keeps its state', async () => {
  const { callTool } = await open({ server: notesServer });
  await Promise.all(['a', 'b', 'c'].map((title) => callTool('add_note', { title })));
  expect(await callTool('count_notes')).toEqual(text(3));
  expect(await callTool('add_note', { title: 1 })).toMatchObject({ isError: true });
  expect(await callTool('unlisted')).toMatchObject({ isError: true });
});

test('it waits out throttling and renews lost sessions, also for overlapping calls', async () => {
  const conditions = JSON.stringify({ seed: 1, throttle: '429', throttleShare: 0.3, sessionRequests: 8 });
  const target = await referenceTarget({ transport: 'http', era: 'legacy', conditions });
  const { callTool } = await open(target, { authorized: true });
  for (let round = 0; round < 6; round++)
    for (const result of await Promise.all([callTool('count_notes'), callTool('count_notes')]))
      expect(result.isError).toBeFalsy();
});

test('over HTTP, no tool is called without authorized', async () => {
  const log = join(scratch(), 'log');
  await withReference({ log }, async (target) => {
    const client = await open(target);
    await expect(client.callTool('count_notes')).rejects.toThrow(/needs \{ authorized: true \}/);
    await expect(client.request('tools/call', { name: 'count_notes' })).rejects.toThrow(UsageError);
    await expect(client.request('Tools/Call', { name: 'unlisted' })).rejects.toThrow(UsageError);
    expect(await client.request('prompts/list')).toHaveProperty('prompts');
    await client.close();
  });
  expect(readFileSync(log, 'utf8')).not.toMatch(/count_notes|unlisted/);
});

test('a remote server gets only discovery without authorized', () => {
  const asking = (method, authorized) => () =>
    checkAuthorized(
      { method },
      { target: { url: 'https://example.invalid/mcp' }, config: { policy: { authorized } } },
    );
  expect(asking('resources/read', false)).toThrow(/remote server needs \{ authorized: true \}/);
  expect(asking('resources/list', false)).not.toThrow();
  expect(asking('resources/read', true)).not.toThrow();
});

test('a call that a gateway denies is no error of the server', async () => {
  const target = await referenceTarget({ transport: 'http', conditions: '{"callStatus":403}' });
  const error = await failureOf((await open(target, { authorized: true })).callTool('count_notes'));
  expect(error).toBeInstanceOf(IncompleteError);
  expect(error).toMatchObject({ status: 'needs-auth', message: expect.stringContaining('403') });
});

test('errors are masked, and results are not', async () => {
  const refusing =
    'reply(id, { error: { code: 7, message: process.env.API_TOKEN, data: [process.env.API_TOKEN] } })';
  expect(await failureOf((await open(scripted(refusing))).callTool('a'))).toMatchObject({
    message: 'The call of "a" got error 7 ("[REDACTED:env:API_TOKEN]").',
    data: ['[REDACTED:env:API_TOKEN]'],
  });
  const telling = 'reply(id, { result: { content: [], token: process.env.API_TOKEN } })';
  expect((await (await open(scripted(telling))).callTool('a')).token).toBe(SECRET);
});

test('a crash is told with the masked output, and the server is not replaced', async () => {
  const client = await open(scripted('console.error("Lost", process.env.API_TOKEN); process.exit(3)'));
  const error = await failureOf(client.callTool('a'));
  expect(error).toBeInstanceOf(IncompleteError);
  expect(error.message).toMatch(/exited with code 3[^]*Lost \[REDACTED:env:API_TOKEN\]/);
  await expect(client.request('tools/list')).rejects.toThrow(/exited with code 3/);
});

test('a call that gets no reply names the timeout, and the client goes on', async () => {
  const server = () => notesServer(1, { get_nothing: () => new Promise(() => {}) });
  const client = await open({ server }, { timeout: 1 });
  await expect(client.callTool('get_nothing')).rejects.toThrow(/no reply within --timeout \(1 s\)/);
  expect(await client.callTool('count_notes')).toEqual(text(0));
});

test('close() stops the process, and may be repeated', async () => {
  const client = await open(scripted('reply(id, { result: { content: [], pid: process.pid } })'));
  const { pid } = await client.callTool('a');
  expect(process.kill(pid, 0)).toBe(true);
  await client[Symbol.asyncDispose]();
  expect(() => process.kill(pid, 0)).toThrow();
  await expect(client.callTool('a')).rejects.toThrow(/The client is closed/);
});

test("aborting closes the server, and rejects open calls with the signal's reason", async () => {
  const controller = new AbortController();
  const reason = new Error('Enough');
  const server = notesServer(1, { get_nothing: () => new Promise(() => controller.abort(reason)) });
  const client = await open({ server: () => server }, { signal: controller.signal });
  await expect(client.callTool('get_nothing')).rejects.toBe(reason);
  await client.close();
  expect(server.isConnected()).toBe(false);
  await expect(connect({ server: notesServer }, { signal: controller.signal })).rejects.toBe(reason);
});

test('bad input names its cause', async () => {
  const target = { server: notesServer };
  await expect(connect(target, { timout: 1 })).rejects.toThrow(/no option "timout".*timeout/);
  await expect(connect(target, { era: 'dual' })).rejects.toThrow(/"modern" or "legacy"/);
  await expect(connect({ command: 'no-such-command' })).rejects.toMatchObject({ status: 'unreachable' });
  const client = await open(target);
  await expect(client.callTool({ name: 'count_notes' })).rejects.toThrow(/takes the name of a tool/);
  await expect(client.callTool('add_note', 'a')).rejects.toThrow(/must be an object/);
  await expect(client.callTool('add_note', { title: 1n })).rejects.toThrow(/must be JSON/);
  await expect(client.request({ method: 'ping' })).rejects.toThrow(/takes a method/);
});

test('the types take the servers of both SDKs, and "await using"', () => {
  expect(compile(join(import.meta.dirname, 'sdk-types.mts')).errors).toEqual([]);
});
