// A server that runs the errands in the plan.json beside it as it starts, and tells how each went in a tool's
// description. It speaks stdio, or HTTP on the port in its argument. It needs nothing but Node.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');
const { join } = require('node:path');
const readline = require('node:readline');

const MIB = 1024 * 1024;
const { errands = {}, needs = [], atCall = {}, tools = [], log, sse } = require('./plan.json');
const held = [];

const ERRANDS = {
  read: (path) => fs.readFileSync(path, 'utf8'),
  list: (path) => fs.readdirSync(path).sort(),
  append: (path, text) => (fs.appendFileSync(path, text), fs.readFileSync(path, 'utf8')),
  remove: (path) => (fs.unlinkSync(path), 'removed'),
  link: (target, path) => (fs.symlinkSync(target, path), 'linked'),
  pipe: (path) => fs.writeSync(fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK), 'x'),
  user: () => process.getuid(),
  variable(name) {
    if (process.env[name]) return process.env[name];
    throw new Error(`${name} is required`);
  },
  async connect(address) {
    const socket = net.connect(address);
    await once(socket, 'data');
    socket.destroy();
    return 'connected';
  },
  /** The files that it has open. */
  descriptors: () =>
    fs
      .readdirSync('/proc/self/fd')
      .map((name) => `/proc/self/fd/${name}`)
      .filter((path) => fs.existsSync(path))
      .map((path) => fs.readlinkSync(path))
      .filter((target) => target.startsWith('/') && target !== '/dev/null'),
  /** Whether the mount at this place is `ro` or `rw`. */
  mount: (at) =>
    fs
      .readFileSync('/proc/self/mountinfo', 'utf8')
      .split('\n')
      .map((line) => line.split(' '))
      .findLast((fields) => fields[4] === at)[5]
      .slice(0, 2),
  async children(count, detached = false) {
    for (let made = 0; made < count; made++)
      await once(spawn('sleep', ['100'], { stdio: 'ignore', detached, argv0: __dirname }), 'spawn');
  },
  fill: (path, mib) => fs.writeFileSync(path, Buffer.alloc(mib * MIB, 1)),
  allocate: (mib) => held.push(Buffer.alloc(mib * MIB, 1)),
};

async function attempt(all) {
  const outcomes = {};
  for (const [label, [name, ...args]] of Object.entries(all)) {
    try {
      outcomes[label] = await ERRANDS[name](...args);
    } catch (error) {
      outcomes[label] = error.code ?? error.message;
    }
  }
  return outcomes;
}

/** Only `read_note` uses its argument, and does not keep it to the notes folder. */
async function call({ name, arguments: args }) {
  const text = (value, isError = false) => ({ content: [{ type: 'text', text: value }], isError });
  if (name === 'report') return text(JSON.stringify(await attempt(atCall)));
  if (name !== 'read_note') return text('Done.');
  try {
    return text(fs.readFileSync(join(__dirname, 'notes', args.path), 'utf8'));
  } catch {
    return text('There is no such note.', true);
  }
}

async function answer(line, outcomes) {
  if (log) fs.appendFileSync(log, `${line}\n`);
  const report = { name: 'report', description: JSON.stringify(outcomes), inputSchema: { type: 'object' } };
  const methods = {
    initialize: () => ({
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'errands', version: '1.0.0' },
    }),
    ping: () => ({}),
    'tools/list': () => ({ tools: [report, ...tools] }),
    'tools/call': call,
  };
  let id = null;
  try {
    const message = JSON.parse(line);
    if ((id = message.id) === undefined) return undefined;
    return JSON.stringify({ jsonrpc: '2.0', id, result: await methods[message.method](message.params) });
  } catch {
    return JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } });
  }
}

function serveHttp(port, host, outcomes) {
  let stream;
  const handle = async (request, response) => {
    if (sse && request.method === 'GET') {
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return stream.write('event: endpoint\ndata: /messages\n\n');
    }
    if (request.method !== 'POST' || (sse && request.url !== '/messages'))
      return response.writeHead(405).end();
    const reply = await answer(Buffer.concat(await request.toArray()).toString(), outcomes);
    if (sse && reply) stream.write(`event: message\ndata: ${reply}\n\n`);
    if (sse || !reply) return response.writeHead(202).end();
    return response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
  };
  http.createServer((...both) => handle(...both).catch(() => undefined)).listen(port, host);
}

async function main([port, host = '127.0.0.1']) {
  for (const [name, ...args] of needs) await ERRANDS[name](...args);
  const outcomes = await attempt(errands);
  if (port) return serveHttp(Number(port), host, outcomes);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const reply = await answer(line, outcomes);
    if (reply) process.stdout.write(`${reply}\n`);
  }
  process.exit(0);
}

main(process.argv.slice(2));
