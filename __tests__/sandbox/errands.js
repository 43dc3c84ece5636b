import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { cli } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const SOURCE = readFileSync(new URL('errand-server.cjs', import.meta.url), 'utf8');

/** The files of an errand server, to be put in one folder. */
export function serverFiles(plan = {}) {
  return { 'server.cjs': SOURCE, 'plan.json': plan };
}

/** An errand server in a folder of its own. */
export function install(plan, files = {}) {
  const folder = scratch({ ...serverFiles(plan), ...files });
  const script = join(folder, 'server.cjs');
  return { folder, script, command: ['--', process.execPath, script] };
}

export function outcomesIn({ code, stdout, stderr }) {
  if (code !== 0) throw new Error(`Exit ${code}: ${stderr}`);
  return JSON.parse(JSON.parse(stdout).tools.find(({ name }) => name === 'report').description);
}

/** Starts the server, and returns how its errands went. */
export async function outcomes(args, { cwd, env } = {}) {
  return outcomesIn(await cli(['capture', ...args], { cwd, env: { HOME: scratch(), ...env } }));
}

/** A listener on this machine that greets and counts its visitors. It does not keep the tests running. */
export async function listener(address = { host: '127.0.0.1', port: 0 }) {
  const seen = { visits: 0 };
  const server = createServer((socket) => {
    seen.visits++;
    socket.on('error', () => undefined).end('hello');
  });
  await once(server.listen(address).unref(), 'listening');
  return Object.assign(seen, { port: server.address().port, close: () => server.close() });
}
